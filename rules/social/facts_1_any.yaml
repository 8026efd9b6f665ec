# The first table says what a term shows: a risk, that the need is met (secure), a hint of a risk, a bare topic, a
# circumstance, or nothing. `claims` names a subtype other than the term's own. `adds: one_sided` means that a denial
# shows nothing; `weak`, that a met need outweighs it; `personal`, that it is not shared by a household.
format: 1
facts:
  - id: social.fact.serves_others
    description: Work for those in need says nothing of the patient.
    heads: [homeless, shelter, sheltered, pantry, street, food_stamps, food_insecurity, unemployed, isolated,
            financial_strain, eviction, housing, debt]
    when: [earlier.serves_others]
    unless: [before.dwells, before.relies]
    gives: nothing
    examples: [He volunteers with homeless youth.]
  - id: social.fact.for_a_cause
    description: A place of hardship that the patient went to for the sake of others.
    heads: [homeless, shelter, pantry, unsheltered, outdoors, street]
    when: [sentence.for_a_cause]
    gives: nothing
    examples: [Slept outside for a fundraiser.]
  - id: social.fact.help_with_hardship
    description: Help is sought or offered by the name of a hardship.
    heads: [homeless, eviction, food_insecurity, financial_strain, debt, unemployed, isolated]
    when: [after.aid, clause.offers_help]
    unless: [is_subject]
    gives: hint
    adds: offered
    examples: [Referred to the eviction prevention program.]
  - id: social.fact.occupation
    description: A hardship that is the subject of someone's work.
    heads: [homeless, eviction, financial_strain, debt, unemployed, isolated, food_insecurity]
    when: [after.occupation | after.stranger | in_phrase.stranger | in_phrase.occupation | next.populace |
           next.of_animals | next.caseload | own_deed.caseload | describes_object]
    gives: nothing
    examples: [She is a bankruptcy attorney.]
  - id: social.fact.at_work
    description: A place that is seen at work.
    heads: [unfit_dwelling, defect]
    when: [sentence.occupation | sentence.serves_others]
    unless: [is_owned, sentence.landlord, sentence.dwells]
    gives: nothing
    examples: [An inspector who visits condemned buildings.]
  - id: social.fact.for_instance
    description: The examples in a question about the basics.
    heads: [food, housing, medication, utility]
    when: [asked, sentence.for_instance]
    gives: nothing
    examples: ['Hard to pay for basics like food? Very hard']
  - id: social.fact.needs_screen
    description: Social needs as a whole.
    heads: [needs_screen]
    unless: [names_risk]
    gives: topic
    examples: [SDOH screen negative.]
  - id: social.fact.other_needs
    description: The rest of a screen.
    heads: [other_needs]
    gives: topic
    examples: [All other domains negative.]
  - id: social.fact.food_screen
    description: A screen for food insecurity.
    heads: [food_screen]
    gives: topic
    examples: [Hunger Vital Sign positive.]
  - id: social.fact.circumstance
    description: Living alone or being widowed is no risk by itself.
    heads: [living_alone, widowed]
    gives: circumstance
    examples: [She lives alone.]
  - id: social.fact.by_choice
    description: Being without work by choice shows no need.
    heads: [unemployed, job]
    when: [sentence.by_choice]
    unless: [lacking]
    gives: nothing
    examples: [He is between jobs by choice.]
  - id: social.fact.needs_met
    description: Needs are met without work.
    heads: [unemployed]
    when: [note.needs_met]
    gives: secure
    examples: ['He is unemployed, but all his needs are met.']
  - id: social.fact.unemployed
    description: Being without work.
    heads: [unemployed]
    gives: risk
    adds: weak one_sided personal
    examples: [She is unemployed.]
  - id: social.fact.rent_debt
    description: What is owed in rent belongs to housing.
    heads: [debt]
    when: [after.arrears, sentence.rent]
    gives: nothing
    examples: [She owes $900 in rent.]
  - id: social.fact.debt_paid
    description: A debt that is paid off or manageable.
    heads: [debt]
    when: [after.secure]
    unless: [lacking, paid_up]
    gives: secure
    examples: [Her debts are manageable.]
  - id: social.fact.estranged
    description: A broken tie.
    heads: [estranged]
    unless: [describes_other]
    gives: risk
    adds: weak one_sided
    examples: [He is estranged from his family.]
  - id: social.fact.hardship
    description: A hardship is named.
    heads: [homeless, sheltered, couch_surfing, unsheltered, eviction, unstable_housing, unfit_dwelling,
            food_insecurity, financial_strain, debt, isolated, inadequate_support]
    gives: risk
    examples: [He is homeless.]
  - id: social.fact.never_without
    description: A need is never unmet.
    heads: [company, support, food, money]
    when: [before.never_without]
    gives: secure
    examples: [She is rarely without company.]
  - id: social.fact.not_secure
    description: A secure state is denied.
    heads: [housed, well_fed, solvent, supported]
    when: [lacking]
    gives: risk
    examples: [She is not stably housed.]
  - id: social.fact.secure
    description: A secure state is named.
    heads: [housed, well_fed, solvent, supported]
    gives: secure
    examples: [She is stably housed.]
  - id: social.fact.need_covered
    description: A need is named, and said to be met.
    heads: [housing, food, money]
    when: [need_named, enough | needs_met | before.pays]
    unless: [denied, lacking, trouble]
    gives: secure
    examples: [Food needs are met.]
  - id: social.fact.need_named
    description: A need is named as one.
    heads: [housing, food, money]
    when: [need_named]
    unless: [clause.offers_help]
    gives: risk
    examples: [She has housing needs.]
  - id: social.fact.screen_of_needs
    description: A screen that names its needs is negative.
    heads: [housing, food, money, utility, support]
    when: [prior.needs_screen, later.screened_negative]
    unless: [sentence.screened_positive, screened_negative, asked]
    gives: secure
    examples: ['Social needs screen (housing, food) negative.']
  - id: social.fact.screened
    description: A screen finds a need, or finds none.
    heads: [housing, food, money, utility]
    when: [screened_positive | screened_negative, sentence.needs_talk | sentence.needs_screen]
    unless: [describes_other]
    gives: risk
    examples: [Screen positive for food and housing.]
