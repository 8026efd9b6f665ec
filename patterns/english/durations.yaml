format: 1
values:
  - id: rate.period
    description: The period of a rate.
    means: period
    order: 30
    phrases:
      - (per | a | / | each | every | q) [single] (day | night | morning | evening | week | month)
      - (every | q) <number> (day | week)
      - (daily | weekly | monthly | nightly | everyday)
    not_before: (ago | and <number>)
    examples: [per day, weekly]
    near_misses: [a month ago]
  - id: rate.every_other
    description: Every second day or week.
    means: period
    order: 30
    gives: 2
    phrases:
      - (every | q) other (day | night | morning | evening | week | month)
    examples: [every other day]
    near_misses: [the other day]
  - id: word.short_month
    description: The "m" of "26y 8m".
    means: reworded
    order: 15
    gives: month
    only_after: year <number>
    phrases: [m]
    examples: [26y 8m]
    near_misses: [62 m]
  - id: duration.slashed
    description: British shorthand for months, weeks and days.
    means: slashed_duration
    order: 40
    only_before: ago
    phrases:
      - (<date> | <figures>)
    examples: [3/12 ago]
    near_misses: [on 3/12]
  - id: duration.slashed_for
    description: British shorthand for a length of time, after "for".
    means: slashed_duration
    order: 40
    only_after: (x | for)
    phrases:
      - (<date> | <figures>)
    examples: [cough for 2/52]
    near_misses: [BP 120/80]
  - id: duration.and_a_half
    description: A length of time with its fraction after the unit.
    means: duration
    order: 40
    not_before: (@time_unit | @unit)
    phrases:
      - (<number> | a) @time_unit and <number>
    examples: [a year and a half]
    near_misses: [a year and 2 months]
  - id: duration.next_unit
    description: '"The year" that is counted from an event.'
    means: duration
    order: 40
    phrases: [the (year | month | week)]
    only_before: (after | before) (@possessive | he | she | the)
    examples: [the year after his stroke]
    near_misses: [the year before last]
  - id: duration.count
    description: A length of time.
    means: duration
    order: 40
    phrases:
      - <number> @time_unit (running | straight | in a row | on end)
      - '<number> [a | of a] [more | additional | further | full | straight | consecutive | continuous | total | solid | long | whole] @time_unit'
      - <number> of (those | these | the) year
      - 'a [full | whole | single] @time_unit'
    not_after: age
    examples: [25 years, a decade]
    near_misses: [this year]
  - id: duration.two_units
    description: A length of time in two units.
    means: two_units
    order: 41
    phrases:
      - '<duration> [, | and | + | plus] <duration>'
    examples: [10 years and 6 months]
    near_misses: [10 years and 6 years]
  - id: duration.one_unit
    description: '"A month" or "a week" as a length of time.'
    means: one_unit
    order: 43
    not_after: (@measure | day | times | x | twice | once)
    phrases:
      - <per>
    examples: [away for a month]
    near_misses: [twice a month]
  - id: duration.vague
    description: A length of time with no number.
    means: vague_duration
    order: 46
    phrases:
      - '[a] (@vague_count | some | number) [of] [more] (decade | year | month | week)'
      - <mask> @time_unit
      - '(a | some) [long | short | little | brief] (while | time | stretch | spell)'
      - as long as (he | she | i) can (remember | recall)
    examples: [many years, a while]
    near_misses: [5 years]
  - id: duration.up_to_now
    description: A length of time that ends at the visit.
    means: up_to_now
    order: 46
    phrases: ["(past | last) [@hedge] <duration>", "(past | the last) (year | month | week)"]
    examples: [for the past 12 years]
    near_misses: [for 12 years]
  - id: duration.past_years
    description: '"The past ten", with the years understood.'
    means: up_to_now
    order: 46
    gives: year
    only_after: (for | in) the
    only_before: '(. | , | ;)'
    phrases:
      - (past | last) <number>
    examples: [not for the past 10.]
    near_misses: [the last 10 visits]
  - id: duration.range
    description: Two lengths of time that bound a range.
    means: value_range
    order: 46
    phrases:
      - <duration> (- | to) <duration>
      - between <duration> and <duration>
      - <number> to ((less | fewer) than | under | <) <duration>
    examples: [10 years to 15 years]
    near_misses: [10 years to 6 months]
  - id: word.going_on
    description: '"Going on" before a length, as "for".'
    means: reworded
    order: 48
    gives: for
    only_before: <duration>
    phrases: ['[for] going on']
    examples: [going on 30 years]
    near_misses: [what is going on]
  - id: word.times
    description: '"Times", as dictated for "x".'
    means: reworded
    order: 48
    gives: for
    only_before: '[@hedge] <duration>'
    not_after: <number>
    phrases:
      - times
    examples: [cough times 3 weeks]
    near_misses: [3 times a week]
  - id: duration.more_years
    description: Further years, with the unit left out.
    means: bare_years
    order: 46
    only_after: (for | @hedge)
    only_before: '(. | , | ;)'
    phrases:
      - <number> more
      - (another | a further) <number>
    examples: [for 15 more.]
    near_misses: [15 more tablets]
  - id: duration.century
    description: A part of a century.
    means: part_of_century
    order: 40
    phrases:
      - '[a] <number> [of] [a] century'
    examples: [a quarter of a century ago]
    near_misses: [last century]
  - id: duration.years_alone
    description: '"For years", with no number.'
    means: vague_duration
    order: 46
    only_after: for
    only_before: (. | , | ; | and | but | now | <break>)
    phrases: [(year | decade)]
    examples: [has not for years.]
    near_misses: [for years 1 to 5]
  - id: duration.ages
    description: '"In ages" is a long time.'
    means: vague_duration
    order: 46
    only_after: (in | for)
    only_before: (. | , | ; | " | and | but | now)
    phrases: [age]
    examples: [Not in ages.]
    near_misses: [a gap in age groups]
  - id: word.weekend
    description: Shorthand for the weekend.
    means: reworded
    order: 15
    gives: weekend
    phrases: [with / (end | ends)]
    examples: [drinks at w/ends]
    near_misses: [deals with ends]
  - id: word.after_alone
    description: '"After" with no object.'
    means: reworded
    order: 66
    gives: afterward
    only_before: (, | . | ; | but | and)
    not_after: (looks | look | looked | looking)
    phrases: [after]
    examples: ['for some time after, but']
    near_misses: [after lunch]
  - id: word.all_the_way
    description: '"All the way to", as "until".'
    means: reworded
    order: 58
    gives: until
    phrases: ['all the way [up] (to | until | through [to])']
    not_after: (back | down | up | cut)
    examples: [from 1970 all the way to 2002]
    near_misses: [cut down all the way to 2]
  - id: word.do_so
    description: The "so" of "has done so", which opens no clause.
    means: reworded
    order: 66
    gives: indeed
    only_after: (do | does | did | done | doing)
    not_before: (he | she | i | we | that)
    phrases: [so]
    examples: [has done so for years]
    near_misses: ['tired, so he rested']
  - id: word.not_yet
    description: After "not", "yet" opens no clause.
    means: reworded
    order: 66
    gives: not
    phrases: [not yet]
    examples: [not yet weaned]
    near_misses: ['tired, yet not ill']
