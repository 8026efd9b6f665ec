# Times ahead of the note, by which a scan is booked or due.
format: 1
values:
  - id: care.value.category
    description: The figure of a category, which is no day of a month and no count of months.
    means: category_figure
    order: 9
    only_after: (rads | lungrads | lrads | category)
    phrases: [<number>]
    examples: [Lung-RADS 3 May 2023.]
    near_misses: [LDCT 3 May 2023.]
  - id: care.time.interval
    description: A length of time from the visit.
    means: ahead
    order: 61
    phrases: ["(in | within) [another] <duration>", "<duration> from (now | today)"]
    examples: [Repeat LDCT in 6 months.]
    near_misses: [LDCT 6 months ago.]
  - id: care.time.days
    description: Within days, or on a day of the week.
    means: ahead
    order: 61
    gives: 7 day
    phrases: ["tomorrow | (next | later this) week | (next | this coming) @weekday"]
    examples: [LDCT is next week.]
    near_misses: [LDCT was last week.]
  - id: care.time.next_month
    description: Next month.
    means: ahead
    order: 61
    gives: 1 month
    phrases: [next month]
    examples: [LDCT is booked for next month.]
    near_misses: [LDCT was last month.]
  - id: care.time.next_year
    description: Next year.
    means: ahead
    order: 61
    gives: 1 year
    phrases: [next year]
    examples: [Repeat LDCT next year.]
    near_misses: [LDCT last year.]
  - id: care.time.length_since
    description: The time that has passed since a scan.
    means: ago
    order: 61
    only_after: been
    phrases: [<duration> since]
    examples: [It has been three years since his last LDCT.]
    near_misses: [Smoked three years since his last LDCT.]
  - id: care.time.today
    description: Today.
    means: ago
    order: 61
    gives: 0 day
    phrases: ["[earlier] today | [earlier] this week"]
    not_before: "'s"
    examples: [LDCT done today.]
    near_misses: [Today's plan is an LDCT.]
