format: 1
word_lists:
  - id: words.decade
    description: Decades in words.
    means: decade_word
    words: {teens: 10, twenties: 20, thirties: 30, forties: 40, fifties: 50, sixties: 60, seventies: 70, eighties: 80,
            nineties: 90}
  - id: words.month
    description: The months.
    means: month
    words: {january: 1, february: 2, march: 3, april: 4, may: 5, june: 6, july: 7, august: 8, september: 9,
            october: 10, november: 11, december: 12}
  - id: words.season
    description: Parts of a year, each with its first and last month.
    means: season
    words: {spring: 3-6, summer: 6-9, fall: 9-12, autumn: 9-12, winter: 1-12}
  - id: words.holiday
    description: The word that names a holiday, with its month and day, or the name of one that moves.
    means: holiday
    words: {christmas: 12-25, new: 1-1, halloween: 10-31, valentine: 2-14, valentines: 2-14,
            independence: 7-4, july: 7-4, patrick: 3-17, veterans: 11-11, thanksgiving: thanksgiving, easter: easter,
            labor: labor, memorial: memorial, mother: mother, father: father}
  - id: words.time_unit
    description: Units of duration, each as so many years, months, weeks or days.
    means: time_unit
    words: {decade: 10 year, year: 1 year, month: 1 month, fortnight: 2 week, week: 1 week, day: 1 day}
  - id: words.period
    description: The period of a rate.
    means: period
    words: {day: day, daily: day, morning: day, evening: day, night: day, nightly: day, everyday: day, week: week, weekly: week, month: month,
            monthly: month}
  - id: words.slashed_unit
    description: The units of British shorthand, by the figure after the slash.
    means: slashed_unit
    words: {12: month, 52: week, 7: day}
  - id: words.weekday
    description: The days of the week, from Monday.
    means: weekday
    words: {monday: 0, mon: 0, tuesday: 1, tue: 1, tues: 1, wednesday: 2, wed: 2, thursday: 3, thu: 3, thur: 3,
            thurs: 3, friday: 4, fri: 4, saturday: 5, sunday: 6}
  - id: words.part_of_decade
    description: The years of a decade that each word means.
    means: part_of_decade
    words: {early: 0-4, mid: 3-7, late: 6-9}
  - id: words.part_of_age
    description: The years of a decade of life that each word means.
    means: part_of_age
    words: {early: 0-3, mid: 4-6, late: 7-9}
  - id: words.previous
    description: The word that puts a month or a season before the present one.
    means: previous
    words: last
  - id: words.before_month
    description: Verbs that a bare month may follow.
    means: before_month
    words: stopped started
  - id: words.encounter
    description: Names for the visit that the note records.
    means: encounter
    words: >-
      visit encounter appointment call consultation consult note admission presentation evaluation assessment review
      interview letter examination date referral
