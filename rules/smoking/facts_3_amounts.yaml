format: 1
facts:
  - id: fact.no_pack_years
    description: A total of nothing.
    heads: [total]
    when: [zero]
    gives: claim
    claims: never hint status.never
    examples: [0 pack-years.]
  - id: fact.total_to_come
    description: A total that will be reached is none yet.
    heads: [total]
    when: [future]
    gives: nothing
    examples: [He will reach 20 pack-years next year.]
  - id: fact.remote_total
    description: A total that is called remote.
    heads: [total]
    when: [former]
    unless: [goes_on]
    gives: total
    claims: former implied status.former
    adds: no_proof
    examples: [Remote 10 pack-year history.]
  - id: fact.total
    description: A lifetime total, which shows past use.
    heads: [total]
    gives: total
    claims: past implied status.past_use
    examples: [30 pack-years.]
  - id: fact.lifetime_packs
    description: Packs in a whole life are no rate.
    heads: [rate]
    when: [no_period, lifetime]
    unless: [figure]
    gives: claim
    claims: experiment hint status.few_cigarettes
    examples: [Smoked under a pack in his entire life.]
  - id: fact.aimed_rate
    description: A rate that is only an aim.
    heads: [rate]
    when: [label.intent | label.to_do | aimed_at | infinitive | future]
    gives: nothing
    examples: [Smoker. Plans to cut down to 5 cigarettes a day.]
  - id: fact.no_rate
    description: A rate of nothing.
    heads: [rate]
    when: [zero]
    gives: claim
    claims: not_current implied status.present_denial
    examples: ['Packs/day: 0']
  - id: fact.rate_again
    description: A rate "again" is a relapse.
    heads: [rate]
    when: [again]
    unless: [past, after_relapse]
    gives: relapsed_rate
    examples: [Quit smoking in 2010. Now a pack a day again.]
  - id: fact.rate
    description: An amount a day.
    heads: [rate]
    gives: rate
    examples: [Smokes 1 ppd.]
  - id: fact.count_as_rate
    description: A count that replaces a daily rate is daily too.
    heads: [cigarette]
    when: [counted, beside_rate, current | clause.next]
    unless: [denied, condition, advice]
    gives: rate
    examples: [It used to be 2 packs a day and is now eight cigarettes.]
  - id: fact.first_of_the_day
    description: A first cigarette in the present tense is the first of each day.
    heads: [start]
    when: [present, finite, nominal, names_product]
    unless: [copular, is_subject]
    gives: claim
    claims: current implied status.current_implied
    examples: [He has his first cigarette at 6.]
  - id: fact.start
    description: The time at which the smoking began.
    heads: [start]
    when: [figure]
    gives: start
    claims: past hint status.past_use
    examples: [Started smoking at 16.]
  - id: fact.undated_start
    description: A start with no time shows no more than its object does.
    heads: [start]
    when: [names_product]
    gives: claim
    claims: past hint status.past_use
    examples: [He started smoking in college.]
  - id: fact.planned_change
    description: A wish to cut down leaves a smoker.
    heads: [change]
    when: [intent | attempt]
    gives: claim
    claims: current hint status.not_yet_quit
    examples: [Trying to cut down on cigarettes.]
  - id: fact.advised_change
    description: A change that is still to be made.
    heads: [change]
    when: [infinitive | imperative | future | modal]
    gives: nothing
    examples: [Reduce smoking.]
  - id: fact.change
    description: The amount changed.
    heads: [change]
    gives: change
    examples: ['Smoker, cut down to 5 cigarettes a day.']
