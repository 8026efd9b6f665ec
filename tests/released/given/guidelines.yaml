format: 1
guidelines:
  - id: pilot
    description: Our pilot for lighter smokers
    min_age: 55
    max_age: 74
    min_pack_years: 15
    max_years_since_quit: 10
