# Times ahead of the note. They run after the times of plain English, and before its hedges and spans.
format: 1
values:
  - id: action.time.interval
    description: A length of time from the visit.
    means: ahead
    order: 61
    phrases:
      - "[in] <duration> (from (now | today) | ['s] time)"
      - in [another] <duration>
    examples: [LDCT in 6 months., Start varenicline two weeks from today.]
    near_misses: [Varenicline for 6 months.]
  - id: action.time.limit
    description: A length of time that only bounds the day.
    means: undated
    order: 61
    phrases: ["(within | after) [another] <duration>"]
    examples: [LDCT within 6 months.]
    near_misses: [Varenicline for 6 months.]
  - id: action.time.day_after_tomorrow
    description: The day after tomorrow.
    means: ahead
    order: 61
    gives: 2 day
    phrases: [the day after tomorrow]
    examples: [Start varenicline the day after tomorrow.]
    near_misses: [Start varenicline the day after surgery.]
  - id: action.time.tomorrow
    description: Tomorrow.
    means: ahead
    order: 61
    gives: 1 day
    phrases: [tomorrow]
    examples: [Start nicotine patch tomorrow.]
    near_misses: [Start nicotine patch the day after tomorrow.]
  - id: action.time.from_today
    description: Today, as the day on which something takes effect.
    means: ahead
    order: 61
    gives: 0 day
    phrases: ["(starting | beginning | effective | as of | for | from) (today | tonight | now | this evening)"]
    not_before: "'s"
    examples: [Nicotine patch ordered starting today.]
    near_misses: [Nicotine patch ordered today.]
  - id: action.time.day
    description: Today.
    means: ahead
    order: 61
    gives: 0 day
    phrases: [today | tonight | now | this evening]
    not_after: quit
    not_before: ('s | on)
    examples: [Start varenicline today.]
    near_misses: [Call 1-800-QUIT-NOW.]
  - id: action.time.weekday
    description: A day of the week, which is the first one after the note.
    means: ahead
    order: 61
    phrases: ["[next | this [coming]] @weekday"]
    examples: [Start varenicline on Monday.]
    near_misses: [Start varenicline next week.]
  - id: action.time.undated
    description: A time ahead that names no single day.
    means: undated
    order: 61
    phrases:
      - next (week | month | year | visit | appointment | appt | time | @season)
      - at [the | his | her] (follow up | followup | f/u | discharge)
      - annually | yearly | (every | each) (year | visit)
    not_before: (screening | screen)
    examples: [LDCT next year.]
    near_misses: [LDCT last year.]
