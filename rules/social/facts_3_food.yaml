# What the terms of food show.
format: 1
facts:
  - id: social.fact.food_as_allergen
    description: Food among allergies.
    heads: [food]
    when: [statement.allergy]
    unless: [before.pays, enough]
    gives: nothing
    examples: [Denies food or drug allergy.]
  - id: social.fact.food_unaffordable
    description: Food cannot be paid for.
    heads: [food, meal]
    when: [before.pays | before.money | before.paying | before.price, lacking | trouble | scarce | worry]
    gives: risk
    examples: [She has no money for food.]
  - id: social.fact.meals_skipped
    description: Eating less for lack of money.
    heads: [meal, food]
    when: [clause.skimping | own_deed.skimping | scarce | lacking | after.lasting | after.month_end | before.living |
           far_denied, sentence.thrift | sentence.month_end | sentence.so_others_eat | sentence.too_dear |
           for_want_of_money | later.to_pay]
    unless: [sentence.illness_of_eating]
    gives: risk
    examples: [He skips meals to save money.]
  - id: social.fact.leaves_food_to_others
    description: Going without so that others can eat.
    heads: [meal, food]
    when: [sentence.so_others_eat, sentence.skimping | sentence.going_without]
    gives: risk
    examples: [She goes without so the boys can eat.]
  - id: social.fact.fasts
    description: Going without food, in a note that gives a reason other than money.
    heads: [food, meal]
    when: [note.cannot_eat, lacking | trouble | before.going_without]
    unless: [denied, asked, enough, object_of.having, note.money, note.price, note.paying, note.pantry]
    gives: nothing
    examples: [Keeps Ramadan. Will take no food or water until sunset.]
  - id: social.fact.goes_without
    description: Going without meals.
    heads: [meal]
    when: [before.going_without | for_want_of_money | later.falls_short,
           before.going_without | label.meal | in_label | statement.lasting | lacking]
    unless: [sentence.illness_of_eating, denied]
    gives: risk
    examples: [He goes without supper most nights.]
  - id: social.fact.no_meal_there
    description: There is no meal to be had.
    heads: [meal]
    when: [lacking, object_of.there_is]
    unless: [sentence.illness_of_eating, describes_other]
    gives: risk
    adds: weak
    examples: [Some days there isn't any dinner.]
  - id: social.fact.meals_wanting
    description: Not enough for a meal, or no way to get one.
    heads: [meal]
    when: [before.scarce | lacking, before.enough | before.obtains, oblique]
    unless: [sentence.illness_of_eating, describes_other]
    gives: risk
    examples: [There is barely enough for one meal a day.]
  - id: social.fact.making_it_last
    description: Food is made to last.
    heads: [food]
    when: [after.lasting, earlier.making]
    gives: risk
    examples: [She eats less to make the groceries last.]
  - id: social.fact.not_eating
    description: Not eating for a reason of health, or by choice.
    heads: [food, meal]
    when: [sentence.illness_of_eating, lacking | trouble | scarce | worry]
    unless: [denied, clause.dwelling]
    gives: nothing
    examples: [With her nausea she cannot get enough to eat.]
  - id: social.fact.food_runs_out
    description: Food runs out, or there is too little.
    heads: [food]
    when: [scarce | worry | after.trouble | later.falls_short]
    unless: [describes_other, after.aid, with_it]
    gives: risk
    examples: [They run out of food.]
  - id: social.fact.food_out_of_reach
    description: Food is lacking, or hard to get.
    heads: [food]
    when: [lacking | trouble, enough | obtains | lasting | clause.dwelling | clause.larder | secure_noun |
           object_of.having | among_needs | verbless]
    unless: [describes_other]
    gives: risk
    examples: [There is not enough food.]
  - id: social.fact.food_need
    description: Food is needed.
    heads: [food]
    when: [before.needing, before.aid | label.needing]
    unless: [described.enough]
    gives: risk
    examples: [She needs help with food.]
  - id: social.fact.food_enough
    description: There is food enough.
    heads: [food]
    when: [enough | attribute.mostly | described.secure | before.pays | before.secure, before.having | after.enough |
           after.secure | obtains | before.paying | verbless | secure_noun]
    unless: [lacking, trouble, describes_other]
    gives: secure
    examples: [They have enough food.]
  - id: social.fact.larder_empty
    description: The larder is empty.
    heads: [larder]
    when: [described.scarce | lacking]
    unless: [in_phrase.room]
    gives: risk
    examples: [The fridge was empty.]
  - id: social.fact.larder_full
    description: The larder is full.
    heads: [larder, pantry]
    when: [described.enough]
    unless: [lacking]
    gives: secure
    examples: [The freezer is full.]
  - id: social.fact.aid_runs_out
    description: A benefit for food does not last.
    heads: [food_stamps]
    when: [scarce | lacking, scarce | lasting | enough | after.pays]
    gives: risk
    examples: [Her food stamps do not last the month.]
  - id: social.fact.aid_suffices
    description: A benefit meets the need for food.
    heads: [food_stamps, pantry]
    when: [note.needs_met]
    gives: secure
    examples: [She gets SNAP and all her needs are met.]
  - id: social.fact.food_help
    description: Help with food is sought or offered.
    heads: [pantry, food_stamps]
    when: [clause.offers_help | after.offers_help | following.offers_help | label.offers_help | earlier.wanting]
    unless: [nearest.relies]
    gives: hint
    adds: offered
    examples: [Referred to the food bank.]
  - id: social.fact.relies_on_aid
    description: Relying on a charity or a benefit for food.
    heads: [pantry, food_stamps]
    when: [before.relies | before.needing | before.via | before.located | after.relies | where.relies | following.relies
           | scarce | cut_back | losing | object_of.having | label.food | earlier.meal | earlier.food | earlier.relies |
           near.relies | is_subject | later.would_go_hungry]
    unless: [described.enough, earlier.serves_others, sentence.leaflet, clause.pastime]
    gives: risk
    adds: weak one_sided
    examples: [She relies on the food pantry.]
