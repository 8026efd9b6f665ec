# Value rules run by `order`, across all files, and within one order as written. `means` names the builder.
format: 1
values:
  - id: year.spoken
    description: A year as it is spoken.
    means: spoken_year
    order: 10
    phrases:
      - nineteen @tens [@ones]
      - twenty (@teens | twenty [@ones] | oh @ones)
    not_before: (@unit | year | @period)
    examples: [in nineteen ninety-five]
    near_misses: [twenty twelve days]
  - id: year.spoken_thousand
    description: A year of this century as it is spoken.
    means: spoken_year
    order: 10
    gives: 2000
    not_before: (@unit | year | @period)
    phrases:
      - 'two thousand [and] [@teens | twenty [@ones] | @ones]'
    examples: [in two thousand and four]
    near_misses: [two thousand days]
  - id: number.ordinal_words
    description: An ordinal in words, before a birthday or a month.
    means: ordinal_word
    order: 10
    only_before: '(birthday | [day] of (@month | last month))'
    phrases:
      - '[@tens] @ordinal'
    examples: [on his sixtieth birthday]
    near_misses: [his first visit]
  - id: number.day_in_words
    description: A day of the month in words, after the month.
    means: ordinal_word
    order: 10
    only_after: '@month'
    phrases:
      - '[@tens] @ordinal'
    examples: [November thirtieth]
    near_misses: [her thirtieth year]
  - id: number.day_after_article
    description: A day of the month in words, after "the".
    means: ordinal_word
    order: 10
    only_after: '@month the'
    phrases: ['[@tens] @ordinal']
    examples: [November the thirtieth]
    near_misses: [the thirtieth time]
  - id: number.hundreds
    description: A number in words of a hundred or more.
    means: long_number
    order: 10
    phrases:
      - '[a | @ones] hundred [[and] (@tens [@ones] | @teens | @ones)]'
    examples: [one hundred and ten years]
    near_misses: [ninety-nine years]
  - id: number.words
    description: A whole number in words.
    means: number_word
    order: 10
    phrases:
      - "@tens [@ones]"
      - a dozen
      - "@teens"
      - "@ones"
    examples: [thirty-five years]
    near_misses: [a tenth]
  - id: number.zero
    description: Zero of something. Elsewhere the word is a denial.
    means: number_word
    order: 10
    gives: 0
    phrases: [zero]
    only_before: (@unit | point)
    examples: [zero point five]
    near_misses: [use is zero]
  - id: number.decimal_words
    description: A decimal as it is spoken.
    means: decimal
    order: 10
    not_after: (this | that | some | any)
    phrases:
      - '[<number>] point <number> [<number>]'
    examples: [one point five]
    near_misses: [at one point]
  - id: number.fraction_words
    description: A fraction in words.
    means: fraction_word
    order: 10
    phrases: ["(<number> | a) @denominator", "half", "quarter"]
    examples: [three-quarters of a year]
    near_misses: [the third attempt]
  - id: number.mixed
    description: A fraction, with the whole number before it if there is one.
    means: plain_number
    order: 10
    phrases: ["<number> [and | -] <fraction>", "<fraction>"]
    examples: [2-1/2 years, one and a half years]
    near_misses: [2 years]
  - id: number.look_alike
    description: Doses, measurements and times of day.
    means: noise
    order: 12
    phrases:
      - >-
        <number> (mg | mcg | g | gram | grams | oz | mm | cm | ml | lb | lbs | kg | % | min | minutes | hours | hour |
        am | pm | units)
    examples: [21 mg]
    near_misses: [21 years]
  - id: number.bounded
    description: A range given by its two bounds.
    means: value_range
    order: 14
    phrases: [(more than | over | at least) <number> (but | and) ((less | fewer) than | under) <number>]
    examples: [more than 40 but less than 50]
    near_misses: [more than 40]
  - id: number.range
    description: Two numbers that bound a range.
    means: value_range
    order: 14
    phrases: ["between <number> and <number>", "<number> (- | ~ | [-] to | or) [about] <number>"]
    examples: [1-2 years, between 10 and 15 years]
    near_misses: [from 20 to 10]
  - id: number.plus
    description: A number followed by a plus.
    means: lower_bound
    order: 14
    phrases: ["<number> (+ | plus | or more)"]
    examples: [30+ years]
    near_misses: [30 years]
  - id: number.ish
    description: A number with a hedge after it.
    means: hedged
    order: 14
    phrases: ["<number> (ish | odd | some | or so)"]
    only_before: (@unit | @time_unit | a | per)
    examples: [40-odd years]
    near_misses: [40 years]
  - id: age.person_of
    description: An age given as "a man of 62 years".
    means: age
    order: 14
    only_after: (man | woman | gentleman | lady | male | female | patient) of
    phrases:
      - <number> year
    examples: [a gentleman of 62 years]
    near_misses: [a gap of 62 years]
  - id: age.years_old
    description: Someone's age.
    means: age
    order: 14
    phrases: ["<number> year (old | of age | male | female | man | woman | m | f)"]
    examples: [62-year-old, 7 yo]
    near_misses: [62 years ago]
