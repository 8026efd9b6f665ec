# The lists that the reader of social risks is built on.
format: 1
word_lists:
  - id: words.social_subtype
    description: >-
      The subtype that each term speaks of, unless a row of the table names another. A term that is not here gives no
      mention.
    means: social_subtype
    words: {homeless: homeless, whereabouts: unstable_housing, off_the_streets: homeless, staying_with: sheltered,
            no_destination: homeless, sheltered: sheltered, couch_surfing: couch_surfing, unsheltered: unsheltered,
            eviction: eviction, eviction_date: eviction, unstable_housing: unstable_housing,
            repeated_moves: unstable_housing, unfit_dwelling: unfit_dwelling, housed: unstable_housing,
            housing: unstable_housing, dwelling: unstable_housing, rent: unstable_housing, fixture: unfit_dwelling,
            defect: unfit_dwelling, shelter: sheltered, outdoors: unsheltered, street: unsheltered,
            borrowed_bed: couch_surfing, motel: sheltered, squatting: unsheltered, food_insecurity: food_insecurity,
            well_fed: food_insecurity, food: food_insecurity, meal: food_insecurity, larder: food_insecurity,
            pantry: food_insecurity, food_stamps: food_stamps, food_screen: food_insecurity,
            financial_strain: financial_strain, debt: financial_strain, nonpayment: financial_strain,
            cost_help: financial_strain, unemployed: unemployed, solvent: financial_strain, money: financial_strain,
            bill: financial_strain, utility: utility_bills, medication: financial_strain, necessity: necessities,
            job: unemployed, paying: financial_strain, paying_for: financial_strain, managing: financial_strain,
            price: financial_strain, too_dear: financial_strain, thrift: underdosing, isolated: isolated,
            estranged: isolated, apart: isolated, inadequate_support: inadequate_support, supported: inadequate_support,
            support: inadequate_support, company: isolated, nobody: isolated, somebody: isolated, gathering: isolated,
            company_help: isolated, kin: isolated, living_alone: living_alone, widowed: widowed, needs_screen: any_need,
            other_needs: any_need, alone: isolated}
  - id: words.social_hardship_term
    description: The terms that name a hardship, so that a denial of them is good news.
    means: hardship_term
    words: >-
      homeless no_destination sheltered couch_surfing unsheltered eviction eviction_date unstable_housing repeated_moves
      unfit_dwelling food_insecurity financial_strain debt nonpayment unemployed too_dear isolated estranged apart
      inadequate_support
  - id: words.social_kin
    description: People who are close to the patient.
    means: social_kin
    words: >-
      wife husband spouse partner girlfriend boyfriend fiance fiancee mother mom father dad parents son sons daughter
      daughters children kids sister sisters brother brothers siblings niece nieces nephew nephews aunt uncle cousin
      cousins grandson granddaughter grandchildren grandkids grandmother friend friends neighbor neighbors family
      relatives buddies roommate
  - id: words.social_partner
    description: Those whose household is taken to be the patient's.
    means: social_partner
    words: wife husband spouse partner family household kids
  - id: words.social_parent
    description: Those whose household is a child's.
    means: social_parent
    words: mother mom mum father dad parent parents grandmother grandma caregiver
  - id: words.social_caregiver
    description: Those who look after the patient.
    means: social_caregiver
    words: caregiver carer aide attendant sitter
  - id: words.social_pet_name
    description: What the note of a child calls its parents.
    means: social_pet_name
    words: mom mum dad parents
  - id: words.social_indefinite
    description: Words for people that name nobody whose hardship it could be.
    means: social_indefinite
    words: anyone someone everyone everybody nobody others
  - id: words.social_family
    description: Relatives.
    means: social_family
    words: >-
      wife husband spouse partner mother mom mum father dad parent parents son sons daughter daughters child children
      kids sister sisters brother brothers sibling siblings niece nephew aunt uncle cousin grandson granddaughter
      grandchildren grandmother grandfather family
  - id: words.social_teller
    description: Those who tell of the patient.
    means: social_teller
    words: >-
      @social_kin caregiver caseworker aide staff nurse advocate team landlord ems chart registration record referral
      other
  - id: words.social_outsiders
    description: People of other homes, whom "they" may stand for.
    means: social_outsiders
    words: neighbors friends coworkers colleagues tenants clients students customers employees members residents
  - id: words.social_others_term
    description: The terms for other people and what they do, which tell of the patient whoever their subject is.
    means: social_others_term
    words: kin gathering company support supported nobody somebody
  - id: words.social_means_term
    description: The terms for the means of paying.
    means: social_means_term
    words: money price paying paying_for too_dear thrift
  - id: words.social_roofless_term
    description: The terms for being without a home.
    means: social_roofless_term
    words: homeless sheltered couch_surfing unsheltered shelter outdoors street borrowed_bed
  - id: words.social_need_term
    description: The terms that name a need as a whole.
    means: social_need_term
    words: housing food money support utility
  - id: words.social_general
    description: The subtype of each risk that a screen as a whole speaks of.
    means: social_general
    words: unstable_housing food_insecurity financial_strain isolated
  - id: words.social_ending
    description: The meanings of the markers that end a hardship, each with the risks that it ends.
    means: social_ending
    words: {risk_ended: housing food financial isolation, has_home: housing, back_at_work: financial food,
            paid_up: financial, caught_up: financial housing, reunited: isolation}
