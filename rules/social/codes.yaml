# The ICD-10-CM codes that are suggested to a coder. They were checked against secondary listings, not the official
# tables. A site's list with the same `means` takes the place of single entries.
format: 1
word_lists:
  - id: words.social_code
    description: The code of each subtype, or none.
    means: social_code
    words: {homeless: Z59.00, sheltered: Z59.01, couch_surfing: Z59.01, unsheltered: Z59.02, eviction: Z59.811,
            recently_homeless: Z59.812, unstable_housing: Z59.819, unfit_dwelling: Z59.10, food_insecurity: Z59.41,
            food_stamps: Z59.41, financial_strain: Z59.869, utility_bills: Z59.861, utilities_cut: Z59.12,
            underdosing: Z91.120, necessities: Z59.87, unemployed: Z56.0, isolated: Z60.4, inadequate_support: Z60.8,
            living_alone: Z60.2, widowed: Z63.4, any_need: none}
  - id: words.social_code_before_october_2025
    description: The codes that differ for a note dated before 1 October 2025, when Z59.86 was divided.
    means: social_code_before_october_2025
    words: {financial_strain: Z59.86, utility_bills: Z59.86, any_need: none}
  - id: words.social_unconfirmed_code
    description: The subtypes whose match to their code is unconfirmed.
    means: social_unconfirmed_code
    words: couch_surfing food_stamps
  - id: words.social_more_exact
    description: A subtype gets no code beside one that says more.
    means: social_more_exact
    words: {homeless: sheltered couch_surfing unsheltered, eviction: homeless sheltered couch_surfing unsheltered,
            recently_homeless: homeless sheltered couch_surfing unsheltered eviction, unstable_housing: homeless
            sheltered couch_surfing unsheltered eviction recently_homeless}
