format: 1
values:
  - id: age.years_old
    description: Someone's age.
    means: age
    phrases: ["<number> year (old | of age | male | female | man | woman | m | f)"]
    examples: [62-year-old, 7 yo]
    near_misses: [62 years ago]
  - id: total.pack_years
    description: A number of pack-years.
    means: total
    phrases:
      - <number> [total | cumulative | lifelong | cigarette] pack [/ | x] year
      - <number> pack (per | a) year (history | smoking | smoker | tobacco)
      - <number> year pack history
    examples: [35 pack-years, 20 pk/yr]
    near_misses: [2 packs a year]
  - id: total.named_first
    description: Pack-years named before the number.
    means: total
    phrases:
      - >-
        pack [/] year [history | total | smoked | exposure | estimate] [( is | was | are | of | = | : | - | at)]
        [@hedge | recorded | calculated] [at | as] <number>
    not_before: (pack | ppd | year | cigarette | month)
    examples: [total pack years 48]
    near_misses: [pack years unknown]
  - id: total.put_right
    description: Pack-years in a correction.
    means: total
    phrases: [<number>]
    only_after: pack year should (be | read)
    examples: [pack-years should be 52]
    near_misses: [pack-years should be checked]
  - id: rate.named_first
    description: Packs a day named before the number.
    means: rate
    phrases: ["pack (/ | per) day [=] <number>"]
    not_after: (<number> | a | <noise>)
    not_before: (pack | ppd | year | cigarette | month)
    examples: [LCS PACKS/DAY 1.5]
    near_misses: [1 pack/day 30 years]
  - id: duration.named_first
    description: Years smoked named before the number.
    means: duration
    phrases: ["year smoked [=] <number>"]
    not_after: (<number> | pack)
    not_before: (pack | ppd | cigarette | a | per)
    examples: [LCS YEARS SMOKED 25]
    near_misses: [for 20 years smoked 2 ppd]
  - id: quantity.packs
    description: A count of packs, cartons or cigarettes.
    means: packs
    phrases:
      - <number> [of] [a] [full | whole | cigarette] (pack | carton) [and <number>] [of [tobacco] cigarette | cigarette | / cigarette]
      - a [full | whole | fresh | daily] (pack | carton) [and <number>] [of cigarette]
      - pack and <number>
      - <number> [of] [a] (ppd | cpd)
      - a ppd
      - (<number> | @vague_count) [of] [filtered | unfiltered | menthol | regular | combustible | tobacco | hand rolled] cigarette
      - a cigarette
    not_before: (pack | ppd)
    examples: [a pack and a half, 15 cigarettes, 2ppd]
    near_misses: [the referral packet]
  - id: rate.period
    description: The period of a rate.
    means: period
    phrases:
      - (per | a | / | each | every | q) [other | single] (day | night | morning | evening | week | month)
      - (every | q) <number> (day | week)
      - (daily | weekly | monthly | nightly | everyday)
    not_before: (ago | and <number>)
    examples: [per day, weekly]
    near_misses: [a month ago]
  - id: quantity.range
    description: Two amounts that bound a range, each with its unit.
    means: value_range
    phrases: ["(<packs> | <number>) (- | to | or) <packs>", "between (<packs> | <number>) and <packs>"]
    examples: [half a pack to a pack]
    near_misses: [two packs to one pack]
  - id: quantity.restated
    description: An amount said again in other units, which is no hedge and no second amount.
    means: restated
    phrases:
      - (<packs> | <count>) \( [@hedge | between] (<packs> | <count>) [or more | or less] \)
    examples: [half a pack (about 10 cigarettes) a day]
    near_misses: [half a pack a day]
  - id: rate.per_period
    description: An amount for each day, week or month.
    means: rate
    phrases:
      - (<packs> | <count>) [or so] [of tobacco | of them | smoked | consumption | use] <per> [of cigarette]
      - <number> [of them] <per>
      - a (few | couple | handful) <per>
    examples: [2 packs a week, ten a day]
    near_misses: [2 beers a day]
  - id: rate.pack_a_day
    description: '"Pack a day" with no number, after a word for smoking.'
    means: rate
    phrases: [pack <per>]
    only_after: (smokes | smoked | smoking | smoker | tobacco | former | was | about | ~ | the | his | her)
    examples: [smokes pack a day]
    near_misses: [pill packs weekly]
  - id: rate.pack_a_day_habit
    description: '"Pack a day" with no number, before a word for smoking.'
    means: rate
    phrases: [pack <per>]
    not_after: (many | of | several | multiple | <noise>)
    only_before: (smoker | smoking | habit | cigarette | for | x | from | since | , | until)
    examples: [pack-a-day smoker]
    near_misses: [packs per day]
  - id: rate.period_first
    description: A period named before the amount.
    means: rate
    phrases:
      - <per> (amount | quantity | consumption | intake | total | count | use) [is | was | of | has been] [@hedge] (<packs> | <count> | <number>)
    not_before: (@time_unit | <per>)
    examples: [the weekly amount is two packs]
    near_misses: [daily use for 2 years]
  - id: rate.restated
    description: A rate said again in other units.
    means: restated
    phrases:
      - (<rate> | <packs> | <count>) \( [@hedge | i.e. | or] (<rate> | <count> | <packs>) \) [<per>]
      - (<rate> | <packs> | <count>) (, | or | , or | =) [@hedge | i.e.] <rate>
    examples: ["half a pack, about ten cigarettes a day"]
    near_misses: ["1 ppd, 2 ppd"]
  - id: rate.some_days
    description: A daily amount on only some days of the week.
    means: rate_on_some_days
    phrases:
      - (<rate> | <count>) [,] [on | x] [@hedge] <number> (day | night) <per>
      - <rate> [only] on [the] weekend
    examples: ["10 cigarettes a day, 3 days a week"]
    near_misses: [10 cigarettes a day]
  - id: rate.packs_alone
    description: A count of packs with no period, which is per day.
    means: rate
    phrases: [<packs>]
    not_before: (a | per | /) year
    examples: [1 pack x 20 years]
    near_misses: [2 packs a year]
  - id: rate.cut_to
    description: The count that someone cut down to, which is a daily one.
    means: rate
    phrases: [<count>]
    only_after: down to
    examples: [cut down to 8 cigarettes]
    near_misses: [had 8 cigarettes]
  - id: duration.count
    description: A length of time.
    means: duration
    phrases:
      - <number> [a | of a] [more | additional | further | full | straight | consecutive | continuous | total | solid] @time_unit [and <number>]
      - <number> of (those | these | the) year
      - a [full | whole | single] @time_unit [and <number>]
    not_after: age
    examples: [25 years, a decade]
    near_misses: [this year]
  - id: duration.unit_left_out
    description: A number of years after a rate, with the unit left to the period before.
    means: bare_years
    phrases: ["for [the | a] [next | final | last | first | another | remaining | following | further] <number> [more]"]
    only_after: <rate>
    only_before: (, | . | ; | and | then | before | until)
    examples: ["1 ppd for 10 years and 2 ppd for 15."]
    near_misses: [1 ppd for 2 weeks]
  - id: duration.part_of_years
    description: Some of the years, with the unit left out.
    means: bare_years
    phrases: [the (first | next | last | final | remaining | other) <number>]
    only_before: at <rate>
    examples: ["40 years, the first 20 at 1 ppd"]
    near_misses: [the first 20 cigarettes]
  - id: duration.one_unit
    description: '"A month" or "a week" as a length of time.'
    means: one_unit
    phrases: [<per>]
    not_after: (<rate> | day | times | x | twice | once | <duration>)
    examples: [quit for a month]
    near_misses: [smokes daily]
  - id: rate.lasting
    description: How long a pack or a carton lasts.
    means: rate_lasting
    phrases: ["<rate> [will | would | used to] (last | lasts | lasted) (him | her | me) [@hedge] <duration>"]
    examples: [a pack of cigarettes lasts him 3 days]
    near_misses: [a pack a day lasted him 20 years]
  - id: duration.vague
    description: A length of time with no number.
    means: vague_duration
    phrases:
      - "[a] (@vague_count | some | number) [of] [more] (decade | year | month | week)"
      - (a | some) [long | short | little | brief] (while | time)
    examples: [many years, a while]
    near_misses: [5 years]
  - id: duration.up_to_now
    description: A length of time that ends at the visit.
    means: up_to_now
    phrases: ["(past | last) [@hedge] <duration>", "(past | the last) (year | month | week)"]
    examples: [for the past 12 years]
    near_misses: [for 12 years]
  - id: bound.at_least
    description: A lower bound on an amount or a duration.
    means: lower_bound
    phrases:
      - >-
        (at least | (more | greater) than [or equal to] | > | >= | in excess of | upwards of | exceeds | exceeding | exceeded |
        (no | not) (less | fewer) than | [a] minimum [of] | north of) [@hedge] (<total> | <rate> | <duration> | <number>)
      - (<total> | <rate> | <duration>) (+ | plus | or (more | greater | longer) | [,] (maybe | possibly | probably | if not) more | minimum | [,] at [a | the] [very] (least | minimum))
    not_before: (<total> | <rate> | <duration> | <number>)
    examples: [at least 30 pack-years, ">40 py"]
    near_misses: [30 pack-years]
  - id: bound.over
    description: '"Over" as a lower bound. After an amount it only introduces the years.'
    means: lower_bound
    phrases: ["[well] over (<total> | <rate> | <duration>)"]
    not_after: (<rate> | <total> | accumulated | spread)
    not_before: (period | span)
    examples: [for over 35 years]
    near_misses: [1 ppd over 35 years]
  - id: bound.ceiling
    description: An upper bound alone, which is a range from zero.
    means: ceiling
    phrases:
      - ((less | fewer) than | < | <= | under | at most | (no | not) more than) (<total> | <rate> | <duration> | <count> | <number>)
      - (<total> | <rate>) (or (less | fewer) | at most)
    not_after: just
    examples: [under 10 pack-years]
    near_misses: [10 pack-years]
  - id: bound.up_to
    description: '"Up to" as an upper bound. After a verb of change it only introduces the new amount.'
    means: ceiling
    phrases: [up to (<total> | <rate>)]
    not_after: (increased | went | back | built | worked | go | gone | added | adds | add | adding | is | now | crept)
    examples: [smokes up to 2 ppd]
    near_misses: [increased up to 2 ppd]
  - id: hedge.amount
    description: A hedge on an amount or a duration.
    means: hedged
    phrases:
      - >-
        (@hedge | close to | just under | the better part of | some | something like | in the (region | neighborhood | order) of | on the order of) [at | to be | as | of]
        [a | an] [total of] (<total> | <rate> | <duration> | <number>)
      - estimated [lifelong | cumulative | total] (exposure | total | history | burden) (is | was | of) <total>
      - (<total> | <rate> | <duration>) [,] (or so | ish | give or take | more or less | or thereabouts)
      - (<total> | <rate> | <duration>) \( @hedge \)
    examples: [about 20 years, ~30 pk-yr]
    near_misses: [an average of 1 ppd]
