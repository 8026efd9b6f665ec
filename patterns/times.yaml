format: 1
values:
  - id: time.holiday
    description: A holiday, with or without its year.
    means: holiday
    phrases:
      - >-
        [last] (christmas [day | eve] | new year ['s] [day | eve] | halloween | (valentine 's | valentines) day |
        independence day | patrick 's day | veterans day | thanksgiving [day] | easter [sunday] | labor day |
        memorial day | (mother | father) 's day) [[, | of] <year>]
      - fourth of july [[, | of] <year>]
    not_before: (resolution)
    examples: ["New Year's Day 2020", Thanksgiving]
    near_misses: [his father]
  - id: time.named_month
    description: A date with its month in words.
    means: named_date
    phrases:
      - (<number> | <ordinal>) [of] @month [, | -] <year>
      - "@month [.] [the] (<number> | <ordinal>) [[, | of] <year>]"
      - "@month [.] [, | of | / | -] <year>"
      - (<ordinal> of | <number>) @month
      - last @month
    examples: ["March 14, 2019", "Jan '19", 3 May 2020]
    near_misses: [he may stop]
  - id: time.month_alone
    description: A month with no day or year, after a word of time.
    means: named_date
    phrases: ["@month"]
    only_after: (in | since | this | past | of | early | mid | late | until | by | from | quit | stopped)
    examples: [quit in March]
    near_misses: [he may stop]
  - id: time.iso_month
    description: A year and month joined by a hyphen.
    means: iso_month
    phrases: [<year> - <number>]
    examples: [quit 2019-03]
    near_misses: [smoked 1975-95]
  - id: time.season
    description: A season, which gives the year alone.
    means: season
    phrases: ["@season [of] <year>", "(last | this [past]) @season"]
    examples: [summer of 2015, last fall]
    near_misses: [a fall at home]
  - id: time.figures
    description: A date or a year in figures.
    means: date
    phrases: ["[early | mid | late] (<date> | <year>)"]
    examples: [3/14/2019, in 2019, "'09"]
    near_misses: [120/80]
  - id: time.decade
    description: A decade of the calendar or of a life.
    means: decade
    phrases: ["[@possessive] [early | mid | late] (<decade> | @decade_word)"]
    examples: [the early 1990s, in her 40s]
    near_misses: [1990]
  - id: time.ago
    description: A length of time before the visit.
    means: ago
    phrases:
      - <duration> (ago | back)
      - <duration> (before | prior to) [this | the | today 's | our] [present | current] (@encounter | today)
      - <duration> (previously | prior | earlier)
    not_before: (to | that)
    examples: [6 weeks ago, 3 years before this visit]
    near_misses: [3 years before his stroke]
  - id: time.elapsed
    description: The time that has passed since something.
    means: ago
    phrases: ["<duration> (have | has) (passed | elapsed | gone by) since"]
    examples: [12 years have passed since he quit smoking]
    near_misses: [smoked for 12 years]
  - id: time.yesterday
    description: Yesterday, last night or this morning.
    means: days_back
    phrases: [yesterday, last night, this (morning | am | afternoon)]
    examples: [quit yesterday]
    near_misses: [last cigarette]
  - id: time.last_unit
    description: Last or this year, month or week, or a date within last or this year.
    means: last_unit
    phrases: ["<time> [of] (last | this) year", "[earlier] (last | this) (year | month)", last week]
    examples: [quit last year, March of last year]
    near_misses: [for the last 2 years]
  - id: time.at_age
    description: An age of the patient's.
    means: at_age
    phrases:
      - "[@hedge] [the] age [of] [@hedge] (<number> | <age>) [year [old]]"
      - (<ordinal> | <number>) birthday
      - (he | she | i | patient) (was | turned) [@hedge] (<number> | <age>)
      - turning <number>
    not_before: (year | cigarette)
    examples: [at age 55, when she was 40]
    near_misses: [age 150]
  - id: time.bare_age
    description: An age with no word for it, as in "quit at 50".
    means: at_age
    phrases: ["(<number> | <age>)"]
    only_after: (at | since | until | till | from)
    not_before: (@time_unit | / | x | times | visits | weekend | of | to (<rate> | <count>))
    examples: [started at 16]
    near_misses: [at 2]
  - id: time.vague
    description: A time in the past with no figure.
    means: vague
    phrases: ["(year | decade | month | long) (ago | back)", "(at some point | at some stage | some time ago)"]
    examples: [quit years ago]
    near_misses: [quit 5 years ago]
  - id: hedge.time
    description: A hedge on a time.
    means: hedged
    phrases:
      - (@hedge | close to | some) [in | on | at] <time>
      - <time> [,] (or so | ish | give or take | or thereabouts | \? | (he | she | i) (thinks | think | believes))
      - <time> \( (@hedge | approximate) \)
    examples: [around 2010]
    near_misses: [in 2010]
  - id: time.span
    description: From one time to another.
    means: span
    phrases:
      - between <time> and (<time> | <number>)
      - <time> (- | to | until | till | through | thru | or | ->) [the] (<time> | <number> | present | now | today | date)
    examples: [from 1970 to 1995, 1985-present, age 18 until 50]
    near_misses: [in 1970]
