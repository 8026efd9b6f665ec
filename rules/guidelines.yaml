# The smoking and age criteria of lung-screening guidelines. Every limit is inclusive.
format: 1
guidelines:
  - id: uspstf2021
    description: US Preventive Services Task Force, 2021
    min_age: 50
    max_age: 80
    min_pack_years: 20
    max_years_since_quit: 15
  - id: cms2022
    description: Medicare coverage decision CAG-00439R, 2022
    min_age: 50
    max_age: 77
    min_pack_years: 20
    max_years_since_quit: 15
  - id: acs2023
    description: American Cancer Society, 2023, which sets no limit on the years since quitting
    min_age: 50
    max_age: 80
    min_pack_years: 20
