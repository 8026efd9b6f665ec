# What the terms of company show, and what is left of all terms.
format: 1
facts:
  - id: social.fact.called_apart
    description: Someone is described as isolated.
    heads: [apart]
    when: [in_role]
    unless: [sentence.of_infection, describes_other, before_noun]
    gives: risk
    adds: weak
    examples: [Her caseworker describes her as isolated.]
  - id: social.fact.apart
    description: Isolation, said of a person.
    heads: [apart]
    unless: [sentence.of_infection, describes_other, about_thing, before_noun]
    gives: risk
    adds: weak
    examples: [She has become quite isolated.]
  - id: social.fact.always_alone
    description: Being alone for all or most of the time.
    heads: [alone]
    when: [clause.mostly]
    unless: [about_thing, modal, clause.negated, clause.never, clause.in_touch, clause.medication, clause.dwells]
    gives: risk
    adds: weak
    examples: [She spends most days alone.]
  - id: social.fact.nobody
    description: There is nobody to see or to turn to.
    heads: [nobody]
    when: [only_had | before.in_touch | clause.in_touch | following.in_touch | label.support]
    unless: [describes_other, clause.own_business]
    gives: risk
    examples: [He has no one to call.]
  - id: social.fact.not_anybody
    description: There is not anybody to see or to turn to.
    heads: [somebody]
    when: [lacking | scarce | before.trouble, object_of.having | before.in_touch | before.scarce | only_had]
    unless: [clause.wanting, clause.own_business]
    gives: risk
    examples: [She does not have anyone to help her.]
  - id: social.fact.somebody
    description: There is somebody to turn to.
    heads: [somebody, company]
    when: [object_of.having, after.in_touch | uncertain]
    unless: [lacking, modal]
    gives: secure
    adds: weak
    examples: [She has someone to talk to.]
  - id: social.fact.company_help
    description: Company is sought or offered.
    heads: [company_help]
    when: [clause.offers_help | needing]
    gives: hint
    adds: offered
    examples: [Referred to a friendly visitor program.]
  - id: social.fact.seldom_in_touch
    description: Contact less than once a week.
    heads: [company, support]
    when: [sentence.in_touch | sentence.support, contact.seldom,
           asked | note.needs_screen | sentence.less_than | is_support]
    gives: risk
    adds: answered
    examples: [Talks to friends less than once a week.]
  - id: social.fact.weekly_in_touch
    description: On a screen, contact once or twice a week.
    heads: [company, support]
    when: [sentence.in_touch | sentence.support, contact.borderline]
    gives: hint
    adds: answered
    examples: ['PRAPARE: sees friends 1 or 2 times a week.']
  - id: social.fact.often_in_touch
    description: Contact every week, or more often.
    heads: [company, support]
    when: [sentence.in_touch | sentence.support | before.having, contact.often | contact.weekly,
           asked | note.needs_screen | is_support]
    unless: [lacking, scarce]
    gives: secure
    adds: answered
    examples: ['PRAPARE: sees friends 3 to 5 times a week.']
  - id: social.fact.no_support
    description: Support is lacking.
    heads: [support]
    when: [before.scarce | after.scarce | lacking | after.trouble]
    unless: [unknown_modifier, describes_other, after.needing, before.needing]
    gives: risk
    examples: [She has limited social support.]
  - id: social.fact.no_company
    description: Having no friends or family, or no contact with them.
    heads: [company]
    when: [lacking | before.scarce, before.in_touch | after.in_touch | object_of.negated | object_of.never | object_of.ended | object_of.scarce]
    unless: [is_subject, describes_other, clause.own_business, sentence.of_infection]
    gives: risk
    examples: [He has no friends.]
  - id: social.fact.good_support
    description: Support or company is good.
    heads: [support, company]
    when: [described.secure | described.enough | clause.warmly,
           is_support | attribute.secure | attribute.enough | clause.warmly]
    unless: [describes_other, lacking, negated, clause.unfriendly]
    gives: secure
    examples: [She has strong family support.]
  - id: social.fact.has_support
    description: Having support from those close.
    heads: [support]
    when: [sentence.kin, object_of.having | after.kin | before.kin | in_label]
    unless: [lacking, needing, unknown_modifier, describes_other]
    gives: secure
    examples: [She has support from her sister.]
  - id: social.fact.dependable
    description: Someone close can be depended on.
    heads: [kin, company]
    when: [clause.warmly | after.warmly | later.counted_on | label.support | own_deed.warmly | is_subject,
           statement.warmly | label.support | later.counted_on]
    unless: [lacking, scarce, negated, far_denied, clause.negated, describes_other]
    gives: secure
    examples: [Her husband is very supportive.]
  - id: social.fact.help_promised
    description: Those close have promised their help.
    heads: [kin, company]
    when: [clause.will_help | own_deed.will_help]
    unless: [lacking, scarce, clause.negated, following.negated, describes_other, uncertain, condition,
             statement.own_business]
    gives: secure
    adds: weak
    examples: [Her sister has offered to help.]
  - id: social.fact.kept_company
    description: Someone close is regularly in touch.
    heads: [kin, company, gathering]
    when: [statement.in_touch | with_it | is_gathering, statement.regularly | contact.often | contact.weekly]
    unless: [sentence.pantry, lacking, scarce, negated, clause.negated, describes_other, told_in_past,
             statement.hearsay, statement.own_business, statement.unfriendly]
    gives: secure
    examples: [Her niece visits daily.]
  - id: social.fact.visits_often
    description: Someone close, who is named earlier in the sentence, visits regularly.
    heads: [kin, company]
    when: [later.visits_often]
    unless: [sentence.negated, sentence.never, sentence.ended, sentence.former]
    gives: secure
    examples: [Her son moved nearby; he visits daily.]
  - id: social.fact.out_of_touch
    description: Someone close is out of touch.
    heads: [kin, company]
    when: [after.in_touch | before.in_touch | after.warmly | later.never_in_touch, lacking | scarce |
           later.never_in_touch]
    unless: [clause.own_business, describes_other, told_in_past, before.risk_ended]
    gives: risk
    adds: weak
    examples: [Her children never visit.]
  - id: social.fact.no_concerns
    description: A row about a need has no concerns.
    heads: [housing, food, money]
    when: [in_label, later.no_concerns]
    gives: secure
    examples: ['Housing: owns home, no concerns']
  - id: social.fact.unread
    description: A need is named beside words of hardship, and no rule ties them.
    heads: [housing, rent, food, money, bill, price]
    when: [statement.trouble | statement.scarce | statement.arrears | statement.losing | clause.skimping | lacking]
    unless: [describes_other, note.illness_of_eating, in_label, asked, clause.unasked]
    gives: topic
    adds: unread
    examples: ['Money, he says, has become a real problem.']
  - id: social.fact.unread_help
    description: Help or thrift that only those in need have is named, and no rule says how it applies.
    heads: [pantry, food_stamps, cost_help, thrift, street, shelter, borrowed_bed, nobody]
    unless: [describes_other, sentence.leaflet, sentence.for_everyone, asked, statement.own_business, note.of_animals]
    gives: unread
    adds: unread
    examples: [Her diet is whatever the pantry has.]
  - id: social.fact.unread_place
    description: A place that is no home is named beside living or sleeping.
    heads: [outdoors]
    when: [earlier.dwells]
    unless: [sentence.pastime]
    gives: unread
    adds: unread
    examples: [He sleeps in the lobby of a parking garage.]
  - id: social.fact.unread_meals
    description: Meals are named beside a lack, and no illness explains it.
    heads: [meal, larder]
    when: [clause.scarce | statement.going_without | lacking | before.skimping]
    unless: [note.illness_of_eating, note.cannot_eat, describes_other]
    gives: unread
    adds: unread
    examples: [He does not eat on some days.]
  - id: social.fact.unread_company
    description: Company is named beside a lack or praise, and no rule ties them.
    heads: [company, somebody, apart]
    when: [statement.warmly | clause.secure | lacking | before.wanting]
    unless: [describes_other, before_noun, statement.own_business, sentence.of_infection, about_thing]
    gives: unread
    adds: unread
    examples: [She would like some company.]
  - id: social.fact.unread_kin
    description: Those close are named beside praise, and no rule ties them.
    heads: [kin]
    when: [sentence.warmly]
    gives: unread
    adds: unread
    examples: ['Her son, they say, is no great help.']
  - id: social.fact.unread_support
    description: Support is named beside a lack or praise, and no rule ties them.
    heads: [support]
    when: [statement.warmly | clause.secure | clause.scarce | clause.negated]
    unless: [describes_other, unknown_modifier, asked]
    gives: topic
    adds: unread
    examples: ['Support, she says, is no great help.']
  - id: social.fact.unread_predicate
    description: Something that no rule knows is said of a need.
    heads: [housing, money, rent, food]
    when: [is_subject, copular, unknown_predicate]
    unless: [describes_other, asked, note.illness_of_eating]
    gives: topic
    adds: unread
    examples: [Her finances are a mess.]
  - id: social.fact.topic
    description: A need is named, and nothing is said of it.
    heads: [housing, food, money, utility, support, medication, necessity, bill, rent]
    unless: [describes_other]
    gives: topic
    examples: ['Housing: no']
