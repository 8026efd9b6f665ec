# Value rules run in the order written, here and then in quantities.yaml and times.yaml. `means` names the builder.
format: 1
values:
  - id: year.spoken
    description: A year as it is spoken.
    means: spoken_year
    phrases:
      - nineteen @tens [@ones]
      - twenty (@teens | twenty [@ones] | oh @ones)
      - two thousand [and] [@teens | twenty [@ones] | @ones]
    not_before: (cigarette | pack | year | @period)
    examples: [quit in nineteen ninety-five, quit in two thousand and four]
    near_misses: [twenty cigarettes]
  - id: time.birthday_in_words
    description: A birthday with its ordinal in words.
    means: at_age
    phrases: ["[@tens] @ordinal birthday"]
    examples: [on his sixtieth birthday]
    near_misses: [his first visit]
  - id: number.words
    description: A whole number in words.
    means: number_word
    phrases:
      - "[a | @ones] hundred [[and] (@tens [@ones] | @teens | @ones)]"
      - "@tens [@ones]"
      - a dozen
      - "@teens"
      - "@ones"
    examples: [thirty-five years, one hundred and ten pack-years]
    near_misses: [a tenth]
  - id: number.zero
    description: Zero of something. Elsewhere the word is a denial.
    means: number_word
    phrases: [zero]
    only_before: (pack | cigarette | ppd)
    examples: [zero pack-years]
    near_misses: [tobacco use zero]
  - id: number.fraction_words
    description: A fraction in words.
    means: fraction_word
    phrases: ["(<number> | a) @denominator", "half", "quarter"]
    examples: [three-quarters of a pack, half a pack]
    near_misses: [the third attempt]
  - id: number.mixed
    description: A fraction, with the whole number before it if there is one.
    means: plain_number
    phrases: ["<number> [and | -] <fraction>", "<fraction>"]
    examples: [2-1/2 packs, one and a half packs]
    near_misses: [2 packs]
  - id: number.look_alike
    description: Doses, measurements and counts of other things.
    means: noise
    phrases:
      - <number> (mg | mcg | mm | cm | ml | lb | lbs | kg | % | min | minutes | hours | hour | am | pm | units)
      - (ppd | tst) <number> mm
      - <number> step ppd
      - "[<number> | a] (ice | z | cold | hot | heat | gel | dose | blister | starter) pack"
    examples: [21 mg, PPD 12 mm]
    near_misses: [2 ppd]
  - id: number.range
    description: Two numbers that bound a range.
    means: value_range
    phrases: ["between <number> and <number>", "<number> (- | to | or) [about] <number>"]
    examples: [1-2 ppd, between 10 and 15 years]
    near_misses: [from 20 to 10]
  - id: number.plus
    description: A number followed by a plus.
    means: lower_bound
    phrases: ["<number> (+ | plus | or more)"]
    examples: [30+ pack-years]
    near_misses: [30 pack-years]
  - id: number.ish
    description: A number with a hedge after it.
    means: hedged
    phrases: ["<number> (ish | odd | some | or so)"]
    only_before: (pack | year | month | week | cigarette | ppd | a | per)
    examples: [40-odd years]
    near_misses: [40 years]
