format: 1
terms:
  - id: site.darts
    description: Local slang for cigarettes.
    means: cigarette
    phrases: [dart, darts]
    examples:
      - {text: No darts since 2015., smoking_status: former, quit_date: "2015"}
    near_misses: [dartboard injury]
labels:
  - id: site.lifetime_load
    description: Our intake form calls pack-years the lifetime load.
    means: pack_years
    phrases: [lifetime load]
    examples:
      - {text: "Lifetime load: 32", pack_years: 32}
modifiers:
  - id: site.erstwhile
    description: One clinic writes "erstwhile" for former.
    means: former
    phrases: [erstwhile]
    examples:
      - {text: Erstwhile smoker., smoking_status: former}
disable: [flag.total_mismatch]
