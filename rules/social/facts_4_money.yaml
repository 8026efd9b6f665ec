# What the terms of money show. Rent is housing and groceries are food, so money for them alone shows no financial
# strain.
format: 1
facts:
  - id: social.fact.other_domain
    description: Money for rent or food belongs to those needs.
    heads: [money, paying, paying_for, price, too_dear, thrift]
    when: [after.food | after.meal | after.rent | after.housing | after.dwelling | before.food | before.rent]
    gives: nothing
    examples: [She has no money for food.]
  - id: social.fact.money_for_more
    description: The money in an item of a food screen belongs to food.
    heads: [money]
    when: [beside.food, asked | sentence.screen_wording | after.pays | after.obtains]
    unless: [in_list, sentence.medication, after.trouble, after.worry]
    gives: nothing
    examples: ['Food ran out before we had money for more: never true']
  - id: social.fact.reason_for_meals
    description: Cost as the reason for eating less belongs to food.
    heads: [money, paying, paying_for, price, too_dear, thrift]
    when: [near.meal | prior.meal | near.food | near.food_insecurity | label.meal | label.food, as_cause | is_thrift |
           is_too_dear | clause.meal | in_reason | after.obtains | label.meal | label.food]
    unless: [statement.medication, statement.bill, statement.utility]
    gives: nothing
    examples: [She skips meals because of the cost.]
  - id: social.fact.named_elsewhere
    description: What cannot be afforded has a mention of its own.
    heads: [paying, paying_for]
    when: [after.medication | after.utility | after.bill | after.necessity]
    gives: nothing
    examples: [He cannot afford his medicines.]
  - id: social.fact.nonpayment
    description: Something other than the rent has gone unpaid.
    heads: [nonpayment]
    unless: [sentence.rent, sentence.eviction, sentence.landlord]
    gives: risk
    examples: [Service was cut for nonpayment.]
  - id: social.fact.utility_cut
    description: A utility is cut off.
    heads: [utility]
    when: [cut_off | following.cut_off]
    unless: [sentence.outage, describes_other]
    gives: risk
    claims: utilities_cut
    examples: [The electricity was shut off.]
  - id: social.fact.utility_off
    description: A utility is off, and a bill unpaid.
    heads: [utility]
    when: [after.skimping, clause.arrears]
    unless: [describes_other]
    gives: risk
    claims: utilities_cut
    examples: [The gas is off for an unpaid balance.]
  - id: social.fact.underdosing
    description: Medicine is skipped for its cost.
    heads: [medication]
    when: [sentence.skimping, for_want_of_money | sum_of_money | later.to_get_by]
    unless: [denied, before.paying]
    gives: risk
    claims: underdosing
    adds: one_sided
    examples: [She skips doses because of the cost.]
  - id: social.fact.rations
    description: Medicine is rationed.
    heads: [medication]
    when: [object_of.rations]
    unless: [describes_other]
    gives: risk
    claims: underdosing
    adds: one_sided
    examples: [He rations his test strips.]
  - id: social.fact.cannot_pay
    description: Something needed cannot be paid for.
    heads: [medication, utility, necessity]
    when: [before.pays | before.money | before.price | before.paying, lacking | trouble | worry | scarce]
    unless: [sentence.insurer]
    gives: risk
    examples: [She cannot afford her medicines.]
  - id: social.fact.utility_arrears
    description: A utility bill is unpaid.
    heads: [utility]
    when: [arrears | trouble | worry, billed | before.arrears]
    gives: risk
    examples: [He is behind on the electric bill.]
  - id: social.fact.choosing
    description: Having to choose between needs.
    heads: [medication, utility, necessity]
    when: [among_needs, sentence.choosing]
    gives: risk
    examples: [She has to choose between food and medicine.]
  - id: social.fact.bills_unpaid
    description: Bills cannot be paid, or are a worry.
    heads: [bill]
    when: [arrears | trouble | worry | lacking | scarce | later.falls_short]
    unless: [direct_lack]
    gives: risk
    examples: [They are behind on their bills.]
  - id: social.fact.bills_paid
    description: Bills are paid.
    heads: [bill]
    when: [secure | enough | before.paying | before.money]
    gives: secure
    examples: [The bills are paid on time.]
  - id: social.fact.can_pay
    description: Medicines or utilities can be paid for.
    heads: [medication, utility]
    when: [before.paying]
    unless: [scarce]
    gives: secure
    adds: weak
    examples: [She can afford her medicines.]
  - id: social.fact.cost_help
    description: Help with costs is sought or offered.
    heads: [cost_help]
    when: [clause.offers_help | needing]
    gives: hint
    adds: offered
    examples: [Referred to charity care.]
  - id: social.fact.money_help
    description: Help with money is sought or offered.
    heads: [money, utility, price]
    when: [after.aid | before.aid, clause.offers_help | needing]
    gives: hint
    adds: offered
    examples: [Referred for financial assistance.]
  - id: social.fact.money_wanting
    description: Money is lacking, or is a worry.
    heads: [money]
    when: [trouble | worry | scarce | lacking | losing | after.cut_back | after.reason]
    unless: [describes_other]
    gives: risk
    examples: [Money is tight.]
  - id: social.fact.money_enough
    description: There is money enough.
    heads: [money]
    when: [described.secure | described.enough | before.secure | after.pays | after.needs_met]
    unless: [describes_other]
    gives: secure
    examples: [Her income is adequate.]
  - id: social.fact.job_lost
    description: A job is lost, or none can be found.
    heads: [job]
    when: [before.losing | lacking | before.trouble, before.losing | object_of.negated | object_of.never | object_of.ended | object_of.scarce | obtains]
    unless: [oblique, describes_other]
    gives: risk
    adds: weak one_sided personal
    examples: [He lost his job.]
  - id: social.fact.cannot_afford
    description: Something cannot be afforded.
    heads: [paying]
    when: [lacking | trouble | worry | scarce]
    gives: risk
    examples: [She cannot afford the scan.]
  - id: social.fact.cannot_pay_for
    description: Something cannot be paid for.
    heads: [paying_for]
    when: [lacking | trouble | worry | scarce, before.able | before.having | trouble | worry | before.money]
    unless: [sentence.insurer]
    gives: risk
    examples: [She cannot pay for the scan.]
  - id: social.fact.can_afford
    description: What is needed can be afforded.
    heads: [paying]
    when: [before.able]
    unless: [condition, scarce]
    gives: secure
    adds: weak
    examples: [She can easily afford it.]
  - id: social.fact.cannot_meet
    description: A sum cannot be met.
    heads: [managing]
    when: [sum_of_money | sentence.price, lacking | trouble | scarce | statement.falls_short, before.able | trouble]
    unless: [sentence.rent, beside.food, sentence.insurer]
    gives: risk
    examples: [The $900 share is one that they cannot meet.]
  - id: social.fact.too_dear
    description: Something costs too much.
    heads: [too_dear]
    gives: risk
    examples: [The copay is too expensive.]
  - id: social.fact.thrift
    description: Doing without, to save money or supplies.
    heads: [thrift]
    when: [sentence.skimping | sentence.medication | sentence.price | sum_of_money | contact.often | contact.weekly]
    gives: risk
    examples: [He takes it every other day so the bottle lasts.]
  - id: social.fact.cost_bearable
    description: A cost can be borne.
    heads: [price]
    when: [after.secure]
    unless: [lacking, trouble, worry]
    gives: secure
    adds: weak
    examples: [Her copays are affordable.]
  - id: social.fact.cost_no_reason
    description: Cost is said not to be the reason.
    heads: [price, money]
    when: [after.reason, lacking]
    unless: [uncertain]
    gives: secure
    adds: weak
    examples: [Cost was not a factor.]
  - id: social.fact.cost_barrier
    description: Cost is a barrier or a worry.
    heads: [price]
    when: [trouble | worry | after.reason | before.reason | later.falls_short | before.falls_short]
    gives: risk
    examples: [Cost is a barrier.]
  - id: social.fact.cost_unmet
    description: A cost cannot be met.
    heads: [price]
    when: [before.pays, before.able, lacking]
    unless: [sentence.insurer]
    gives: risk
    examples: [Cannot come up with the copay.]
  - id: social.fact.cost_suspected
    description: Cost may be why medicine is not taken.
    heads: [price, money]
    when: [uncertain, note.skimping | note.medication]
    unless: [describes_other, after.aid]
    gives: risk
    examples: [He missed his refills; it might be the copays.]
  - id: social.fact.cost_as_reason
    description: Care is forgone because of its cost.
    heads: [price, money]
    when: [as_cause | is_price | for_want_of_money, sentence.skimping]
    unless: [negated]
    gives: risk
    claims: underdosing
    adds: one_sided
    examples: [Stopped Eliquis due to cost.]
