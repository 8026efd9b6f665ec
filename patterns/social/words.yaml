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
            other_needs: any_need}
  - id: words.social_hardship_term
    description: The terms that name a hardship, so that a denial of them is good news.
    means: hardship_term
    words: >-
      homeless no_destination sheltered couch_surfing unsheltered eviction eviction_date unstable_housing repeated_moves
      unfit_dwelling food_insecurity financial_strain debt nonpayment unemployed too_dear isolated estranged apart
      inadequate_support
  - id: words.social_verb_term
    description: The terms that may be verbs.
    means: verb_term
    words: paying paying_for managing living_alone
  - id: words.social_ignored_term
    description: The terms that only hide others.
    means: ignored_term
    words: social_look_alike
  - id: words.social_adverse
    description: The meanings of the markers that say that a resource is wanting.
    means: social_adverse
    words: trouble worry scarce arrears losing cut_off
  - id: words.social_predicate
    description: The meanings of the markers that give an item of a list something of its own to say.
    means: social_predicate
    words: '@social_adverse enough secure'
  - id: words.social_denial
    description: The meanings of the modifiers that deny.
    means: social_denial
    words: negated never ended
  - id: words.social_list_denial
    description: Denials that cover a list even where only commas join it.
    means: social_list_denial
    words: '{deny} negative'
  - id: words.social_noun_denial
    description: Denials of a noun, which reach it over other nouns.
    means: social_noun_denial
    words: no @social_list_denial
  - id: words.social_light
    description: Words that may stand between a resource and what is said of it.
    means: social_light
    words: >-
      {feel} {experience} {seem} {appear} {become} {fall} {face} {try} {start} {begin} able ability evidence {sign}
      {episode} {source} kind sort {term} {area} real really major significant serious severe ongoing chronic current
      recent own new more most much less other further additional basic healthy nutritious fresh balanced monthly
      regular whatsoever nearby locally anywhere available network group circle friend relative {stack} {pile} {bit}
      {dollar} gone been kept left {cause} {relate} {bring} {hold} {contain} {leave} {mean} {save} next week rest house
      table hand living single whole entire multiple needed ever quite pretty extremely currently situation {thing} way
      lately itself accessible {member} person made make makes making
  - id: words.social_kin
    description: People who are close to the patient.
    means: social_kin
    words: >-
      wife husband spouse partner girlfriend boyfriend fiance fiancee mother mom father dad parents son sons daughter
      daughters children kids sister sisters brother brothers siblings niece nieces nephew nephews aunt uncle cousin
      cousins grandson granddaughter grandchildren grandkids grandmother friend friends neighbor neighbors family
      relatives buddies roommate
  - id: words.social_framed_marker
    description: The markers that are judged like terms.
    means: framed_marker
    words: kin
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
  - id: words.social_known
    description: Participles that tell nothing of the time of what follows, as in "known to be living".
    means: social_known
    words: known noted reported said found believed thought
  - id: words.social_overlapping_marker
    description: >-
      The meanings of the markers that tell of a setting, and so neither hide other markers nor are hidden by them.
    means: overlapping_marker
    words: >-
      falls_short no_worry no_concerns hearsay own_word rebuttal others_worry located for_lack_of_home needs_met
      for_instance screen_wording to_pay risk_ended paid_up caught_up back_at_work has_home reunited long_ago nowadays
      accounts_differ unconfirmed month_end so_others_eat going_without choosing losing_it never_in_touch counted_on
      cohabiting of_a_child teaching for_everyone insurer own_business nothing_ahead illness_of_eating pastime by_choice
      unfriendly less_than living able billed earnings kin household warmly regularly skimping wanting leaflet pays
      having in_touch making keeping would never_without moved_out would_go_hungry visits_often worry
  - id: words.social_past_opener
    description: Verbs in the past tense that the engine takes for adjectives at the start of a clause.
    means: social_past_opener
    words: experienced endured
  - id: words.social_pet_name
    description: What the note of a child calls its parents.
    means: social_pet_name
    words: mom mum dad parents
  - id: words.social_indefinite
    description: Words for people that name nobody whose hardship it could be.
    means: social_indefinite
    words: anyone someone everyone everybody nobody others
  - id: words.social_self
    description: Words with which another person turns to their own affairs.
    means: social_self
    words: own herself himself
  - id: words.social_inert
    description: The meanings of the markers that add nothing to a denial, so that "no bills" is no lack.
    means: social_inert
    words: having billed answer_no answer_none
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
    words: '@social_kin caregiver aide staff nurse advocate team landlord ems chart registration record referral other'
  - id: words.social_outsiders
    description: People of other homes, whom "they" may stand for.
    means: social_outsiders
    words: neighbors friends coworkers tenants clients students
  - id: words.social_object
    description: Pronouns for the patient as an object.
    means: social_object
    words: him her me us them
  - id: words.social_state
    description: Subjects that are the patient's own circumstances, and no other person.
    means: social_state
    words: >-
      life world problem issue concern barrier stressor reason cause result worry fear complaint diagnosis situation
      mood depression
  - id: words.social_personal_term
    description: The terms that are said of a person, so that their subject is one.
    means: social_personal_term
    words: homeless unemployed isolated couch_surfing unsheltered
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
  - id: words.social_place_preposition
    description: The prepositions of being in a place.
    means: social_place_preposition
    words: in at on under inside of behind
  - id: words.social_not_apart
    description: Prepositions after which "isolated" is not said of a person.
    means: social_not_apart
    words: to from of for on
  - id: words.social_past_modal
    description: Modals that tell of the past.
    means: social_past_modal
    words: could would
  - id: words.social_period
    description: The values that may be the period of a frequency.
    means: social_period
    words: <per> <duration>
  - id: words.social_times
    description: The words for a number of times.
    means: social_times
    words: {once: 1, twice: 2, thrice: 3}
  - id: words.social_less
    description: Words that make a frequency an upper bound.
    means: social_less
    words: less fewer <
  - id: words.social_sign
    description: The signs that answer by themselves.
    means: social_sign
    words: +
  - id: words.social_answer_filler
    description: Words that an answer may hold beside itself.
    means: social_answer_filler
    words: >-
      @reporting @patient answer answered response both item items question questions today all time times point month
      year really current currently
