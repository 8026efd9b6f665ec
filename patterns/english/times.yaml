format: 1
values:
  - id: time.christmas_eve
    description: The day before Christmas.
    means: holiday
    order: 60
    gives: 12-24
    phrases:
      - '[last] christmas eve [[, | of] <year>]'
    examples: [Christmas Eve]
    near_misses: [Christmas Day]
  - id: time.new_years_eve
    description: The last day of the year.
    means: holiday
    order: 60
    gives: 12-31
    phrases:
      - '[last] new year [''s] eve [[, | of] <year>]'
    examples: [New Year's Eve]
    near_misses: [New Year's Day]
  - id: time.holiday
    description: A holiday, with or without its year.
    means: holiday
    order: 60
    phrases:
      - >-
        [last] (christmas [day] | new year ['s] [day] | halloween | (valentine 's | valentines) day |
        independence day | patrick 's day | veterans day | thanksgiving [day] | easter [sunday] | labor day |
        memorial day | (mother | father) 's day) [[, | of] <year>]
      - fourth of july [[, | of] <year>]
    not_before: (resolution)
    examples: ["New Year's Day 2020", Thanksgiving]
    near_misses: [his father]
  - id: time.year_first
    description: A date that starts with its year.
    means: named_date
    order: 59
    not_before: (@time_unit | @unit | <year> | <per>)
    phrases:
      - <year> @month <number>
      - '<year> \( [in] @month \)'
      - '<year> [,] month : @month'
      - '<year> \( @month [the] (<number> | <ordinal>) \)'
    examples: [left in 1997 (February)]
    near_misses: [left in February 1997]
  - id: time.year_and_month
    description: A year and then its month, at the end of a statement.
    means: named_date
    order: 59
    only_before: '(. | , | ;)'
    phrases:
      - <year> @month
    examples: [left 2021 Feb.]
    near_misses: [left in February 2021]
  - id: time.month_then_day
    description: This month or last, and then its day.
    means: last_unit
    order: 59
    phrases:
      - '(last | this) month [,] on the <ordinal>'
    examples: ['left last month, on the 18th']
    near_misses: [left last month]
  - id: time.two_digit_year
    description: A date with its month in words and a year of two digits.
    means: named_date
    order: 60
    not_before: (@unit | @time_unit | <per> | /)
    phrases:
      - <number> @month <number>
      - '@month (<number> | <ordinal>) , <number>'
    examples: [3 March 98]
    near_misses: ['March 3, 20 years on']
  - id: time.named_month
    description: A date with its month in words.
    means: named_date
    order: 60
    phrases:
      - (<number> | <ordinal>) [[day] of] @month [, | - | in | of] <year>
      - <number> / @month / <year>
      - "@month [.] [the] (<number> | <ordinal>) [[, | of] <year>]"
      - "@month [.] [, | of | / | -] <year>"
      - (<ordinal> [day] of | <number>) @month
      - last @month
    examples: ["March 14, 2019", "Jan '19", 3 May 2020]
    near_misses: [it may be 40]
  - id: time.month_alone
    description: A month with no day or year, after a word of time.
    means: named_date
    order: 60
    phrases: ["@month"]
    only_after: (in | since | this | past | of | early | mid | late | until | by | from | for | to | @before_month)
    examples: [in March]
    near_misses: [he may stop]
  - id: time.iso_month
    description: A year and month joined by a hyphen.
    means: iso_month
    order: 60
    phrases: [<year> - <number>]
    examples: [2019-03]
    near_misses: [1975-95]
  - id: time.season
    description: A season, which gives the year alone.
    means: season
    order: 60
    phrases: ["@season [of] <year>", "(last | this [past]) @season"]
    examples: [summer of 2015, last fall]
    near_misses: [a fall at home]
  - id: time.figures
    description: A date or a year in figures.
    means: date
    order: 60
    phrases: ["[early | mid | late | the (start | beginning | middle | end) of] (<date> | <year>)"]
    examples: [3/14/2019, in 2019, "'09"]
    near_misses: [120/80]
  - id: time.decade
    description: A decade of the calendar or of a life.
    means: decade
    order: 60
    phrases: ["[@possessive] [early | mid | late] (<decade> | @decade_word)"]
    examples: [the early 1990s, in her 40s]
    near_misses: [1990]
  - id: time.ago
    description: A length of time before the visit.
    means: ago
    order: 60
    phrases:
      - <duration> (ago | back)
      - <duration> (before | prior to) [this | the | today 's | our] [present | current] (@encounter | today)
      - <duration> (before | prior to) (this | the) (present | current) (illness | episode | event | complaint)
    examples: [6 weeks ago, 3 years before this visit]
    near_misses: [3 years before his stroke]
  - id: time.earlier
    description: A length of time before the visit, where nothing else is named to count from.
    means: ago
    order: 60
    not_before: (to | that)
    not_after: (for | x)
    phrases:
      - <duration> (previously | prior | earlier)
    examples: [3 weeks prior]
    near_misses: [3 weeks prior to his stroke]
  - id: time.before
    description: So long before, with nothing that it is before.
    means: ago
    order: 60
    only_before: '(. | , | ; | \))'
    phrases:
      - <duration> before
    examples: [stopped 6 years before.]
    near_misses: [6 years before the move]
  - id: time.ago_yesterday
    description: Weeks counted back from yesterday.
    means: ago_yesterday
    order: 59
    phrases: [<duration> ago yesterday]
    examples: [a week ago yesterday]
    near_misses: [a week ago]
  - id: time.two_days_ago
    description: The day before yesterday.
    means: ago
    order: 60
    gives: 2 day
    phrases:
      - '[the] day before yesterday'
    examples: [left the day before yesterday]
    near_misses: [left yesterday]
  - id: time.month_before_last
    description: The month before last.
    means: ago
    order: 60
    gives: 2 month
    not_before: '@time_unit'
    phrases:
      - '[the] month before last'
    examples: [left the month before last]
    near_misses: [left last month]
  - id: time.yesterday
    description: Yesterday or last night.
    means: ago
    order: 60
    gives: 1 day
    phrases:
      - yesterday
      - last night
    examples: [seen yesterday]
    near_misses: [last visit]
  - id: time.hours_ago
    description: Hours before the visit, as whole days.
    means: hours_ago
    order: 11
    phrases: [<number> (hours | hour | hrs | hr) ago, (an | few | several) (hours | hour) ago]
    examples: [72 hours ago]
    near_misses: [for 2 hours]
  - id: time.this_morning
    description: Earlier on the day of the note.
    means: ago
    order: 60
    gives: 0 day
    phrases:
      - this (morning | am | afternoon)
    examples: [this morning]
    near_misses: [every morning]
  - id: time.year_before_last
    description: Two calendar years back.
    means: ago
    order: 60
    gives: 2 year
    not_before: '@time_unit'
    phrases:
      - '[the] year before last'
    examples: [the year before last]
    near_misses: [the year before surgery]
  - id: time.last_unit
    description: Last or this year, month or week, or a date within last or this year.
    means: last_unit
    order: 60
    phrases:
      - '<time> [of] (last | this) year'
      - <ordinal> of (last | this) month
      - '[earlier] (last | this) (year | month)'
      - last week
      - '[the] (start | beginning | middle | end) of (last | this) (year | month)'
    examples: [last year, March of last year]
    near_misses: [for the last 2 years]
  - id: time.year_then_month
    description: A year, and then its month or day.
    means: with_its_year
    order: 60
    phrases: ['<time> [,] (in | on) [the month of] <time>', '<time> , the month of <time>']
    examples: ['in 2005, in October']
    near_misses: ['in 2005, in 2006']
  - id: time.between_ages
    description: A stretch between two ages.
    means: span_of_ages
    order: 60
    gives: between
    phrases:
      - <age>
    examples: [between 20 and 70 years of age]
    near_misses: [20 years of age]
  - id: time.at_age
    description: An age of the patient's.
    means: at_age
    order: 60
    phrases:
      - "[@hedge] [the] age [of] [@hedge] (<number> | <age> | <duration>) [year [old]]"
      - (<ordinal> | <number>) birthday
      - (he | she | i | patient) (was | turned) [only | just | barely | @hedge] (<number> | <age>)
      - turning (<number> | <age>)
    not_before: (year | @unit)
    examples: [at age 55, when she was 40]
    near_misses: [age 150]
  - id: time.bare_age
    description: An age with no word for it, as in "stopped at 50".
    means: at_age
    order: 60
    phrases: ["(<number> | <age>)"]
    only_after: (at | since | until | till | from)
    not_after: (down | up | back | cut | reduced | decreased | increased | dropped | tapered | weaned) from
    not_before: (@time_unit | / | x | times | visits | weekend | of | to (@quantity | @count))
    examples: [started at 16]
    near_misses: [at 2]
  - id: time.age_in_years
    description: An age given in years after "at".
    means: at_age
    order: 60
    only_after: at
    not_before: (of | at | ago)
    phrases:
      - <duration>
    examples: [started at 22 years]
    near_misses: [seen at 6 months]
  - id: time.last_age
    description: The second of two ages, with its unit.
    means: at_age
    order: 60
    only_after: between <time> and
    phrases: [<duration>]
    examples: [between the ages of 18 and 40 years]
    near_misses: [in 2010 and 40 years]
  - id: time.youth_of
    description: An age given with a word for a young person.
    means: at_age
    order: 60
    phrases:
      - as a (boy | girl | lad | lass | child | kid | teen | teenager | youth) of (<number> | <duration>)
      - as (a | an) <age>
    examples: [began as a lad of 15]
    near_misses: [began as a lad]
  - id: time.when_aged
    description: An age given in years after "when she was".
    means: at_age
    order: 60
    only_after: (when | since | until)
    phrases:
      - (he | she | i | patient) was <duration>
    examples: [when she was 40 years]
    near_misses: [she was 40 years in the job]
  - id: time.turned
    description: An age in years that someone had reached.
    means: at_age
    order: 60
    phrases: [(he | she | i | patient) (turned | was (only | just | barely)) <duration>]
    not_before: (out | post | from | after | into | of)
    examples: [until she turned 35 years]
    near_misses: [she was only 5 years out]
  - id: time.was_aged
    description: An age before "when", with its subject left out.
    means: at_age
    order: 60
    only_before: when
    not_after: (it | that | pulse | rate)
    phrases:
      - was <number>
    examples: [Was 45 when she stopped.]
    near_misses: [It was 45.]
  - id: time.vague
    description: A time in the past with no figure.
    means: vague
    order: 60
    phrases: ["(year | decade | month | long | age) (ago | back)", "(at some point | at some stage | some time ago)"]
    examples: [years ago]
    near_misses: [5 years ago]
  - id: time.until_recently
    description: '"Until recently" tells of an end.'
    means: vague
    order: 60
    only_after: (until | till)
    phrases: ['[very | quite] recently']
    examples: [worked until recently]
    near_misses: [recently retired]
  - id: time.masked
    description: A time that de-identification removed.
    means: vague
    order: 60
    only_after: (in | on | since | until | from)
    phrases:
      - <mask>
    examples: [in ___ he left]
    near_misses: [Mr. ___ left]
  - id: time.of_record
    description: The day on which something was written down, which dates no event.
    means: noise
    order: 61
    only_after: (\( | ,)
    phrases:
      - '[last] (recorded | documented | updated | reviewed | entered | observed | verified) [on] <time>'
    examples: ['Former driver (recorded May 31, 2023)']
    near_misses: ['Former driver, retired on May 31, 2023.']
  - id: word.up_to
    description: '"Up to" a time is "until".'
    means: reworded
    order: 66
    not_after: (is | was | be | back | went | go | it)
    gives: until
    only_before: (<time> | now | then | today | this | that | the (day | night | week | month | year | time | present) | @possessive)
    phrases:
      - up to
    examples: [up to 1988]
    near_misses: [up to date]
  - id: hedge.time
    description: A hedge on a time.
    means: hedged
    order: 62
    phrases:
      - (@hedge | close to | some | must be | must have been) [in | on | at] <time>
      - must (be | have been) @hedge <time>
      - <time> [,] (or so | ish | give or take | or thereabouts | \? | (he | she | i) (thinks | think | believes))
      - <time> \( (@hedge | approximate) \)
    examples: [around 2010]
    near_misses: [in 2010]
  - id: time.span
    description: From one time to another.
    means: span
    order: 64
    phrases:
      - between <time> and (<time> | <number>)
      - <time> (- | to | until | till | through | thru | or | ->) [the] (<time> | <number> | present | now | today | date)
    examples: [from 1970 to 1995, 1985-present, age 18 until 50]
    near_misses: [in 1970]
