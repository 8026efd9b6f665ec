# Why someone goes without, and why a lack may be of another kind.
format: 1
markers:
  - id: social.marker.skimping
    description: Doing without medicine, care or meals.
    means: skimping
    phrases:
      - >-
        ({skip} | {ration} | {stretch} | {split} | {halve} | {stop} | discontinued | {delay} | {postpone} | {cancel} |
        {forgo} | put off | putting off | {miss} | {decline} | {defer})
      - >-
        ({cut} (back | down | the size | portions) | in <number> | {go} without | ran out | nonadherence | nonadherent |
        non (adherence | adherent) | noncompliance | noncompliant | underdosing | unfilled)
      - (not | never) [been | yet] ({take} | {fill} | {refill} | {pick} | {start} | {use})
      - >-
        ((only | just) (<number> | once) | <number> meal | once (<per> | <duration>) | off | <number> (doses | dose |
        tablets | pills) | {space} out | going without | {leave} (it | them) | left (it | them) | at the (pharmacy |
        counter) | walked away | gave up | quit | less | smaller)
      - only (on bad day | when (he | she) (must | has to | can not breathe))
      - every (other | second | third | <ordinal>) (day | night | week)
    examples: [skips doses]
    near_misses: [takes doses]
  - id: social.marker.rations
    description: Making a supply last.
    means: rations
    phrases:
      - ({ration} | {stretch} [out])
    examples: [He rations his insulin.]
    near_misses: [He takes his insulin.]
  - id: social.marker.falls_short
    description: Not being able to meet a cost that the sentence has named.
    means: falls_short
    phrases:
      - >-
        (not (keep up | get (<number> | any | more) | manage it | make it | cover it | pay it | afford it | have it |
        have the money) | more than (he | she | they | i) (can | could | makes | made | earns | has | had) | (eats |
        takes | swallows) [up] (most | nearly all | almost all | all) | (fallen | falling | fell) behind)
    examples: [rent went up and she cannot keep up]
    near_misses: [rent went up and she kept up]
  - id: social.marker.going_without
    description: Doing without.
    means: going_without
    phrases:
      - ({go} without | (day | <duration>) without)
    examples: [goes without supper]
    near_misses: [goes with supper]
  - id: social.marker.making
    description: Making something last.
    means: making
    phrases:
      - to make
    examples: [to make the food last]
    near_misses: [to take the food last]
  - id: social.marker.would_go_hungry
    description: What would follow without help.
    means: would_go_hungry
    phrases:
      - would (not eat | go hungry | starve | have nothing)
    examples: [or she would not eat]
    near_misses: [and she does not eat]
  - id: social.marker.choosing
    description: A choice between needs.
    means: choosing
    phrases:
      - ({choose} | {decide} | choice) (between | which)
    examples: [chooses between food and medicine]
    near_misses: [chooses food]
  - id: social.marker.reason
    description: Being the reason for something.
    means: reason
    phrases:
      - >-
        (reason | factor | cause | culprit | role | part of it | behind (this | it | that) | {explain} | {drive} (this |
        it) | related | prevents | keeps (him | her | them) from)
    examples: [cost is the reason]
    near_misses: [cost is the same]
  - id: social.marker.month_end
    description: The time at which money runs out.
    means: month_end
    phrases:
      - >-
        (end of [the] month | end of (<per> | <duration>) | <duration> of (the month | <per>) | month ['s] end | (next |
        @possessive) (check | paycheck) | payday | to last [him | her | them] (until | through | the) | before (each |
        the | @possessive) (check | benefit | benefits) | by the <ordinal> | mid month | <ordinal> week)
    examples: [by the end of the month]
    near_misses: [by the end of the day]
  - id: social.marker.all_there_is
    description: What is had is the most that can be paid for.
    means: scarce
    phrases:
      - >-
        (all | only | most) [[the] (food | groceries)] [that] (he | she | they | i | we) (can | could) (afford | pay |
        buy)
      - (can | could) only
    examples: [That is all she can afford.]
    near_misses: [She can afford it all.]
  - id: social.marker.to_get_by
    description: Making something do until there is money.
    means: to_get_by
    phrases:
      - (until | till) (payday | (the | @possessive) [next] (check | paycheck) | (he | she | i) (gets | get | is) paid)
      - to (get through | last) the month
    examples: [She halves her pills until payday.]
    near_misses: [She halves her pills until Monday.]
  - id: social.marker.so_others_eat
    description: Going without for another's sake.
    means: so_others_eat
    phrases:
      - >-
        so [that] (the | @possessive) (kids | children | grandchildren | grandkids | son | daughter | wife | husband |
        boys | girls | baby | others) (can | could | will | would | have | get | eat)
    examples: [skips dinner so the kids can eat]
    near_misses: [skips dinner with the kids]
  - id: social.marker.to_pay
    description: Paying for something else, as a reason.
    means: to_pay
    phrases:
      - (to (pay | afford | cover) | for (lack | want) of (money | funds))
    examples: [eats less to pay the rent]
    near_misses: [eats less to lose weight]
  - id: social.marker.able
    description: Being able.
    means: able
    phrases:
      - (can | could | able)
    examples: [cannot pay]
    near_misses: [does not pay]
  - id: social.marker.billed
    description: A bill for a service.
    means: billed
    phrases:
      - (bill | bills | utilities | utility | payment | payments | company)
    examples: [the gas bill]
    near_misses: [the gas pain]
  - id: social.marker.earnings
    description: What is earned.
    means: earnings
    phrases:
      - (income | savings | funds | money)
    examples: [no income]
    near_misses: [no outcome]
  - id: social.marker.insurer
    description: An insurer's refusal, which is no lack of money.
    means: insurer
    phrases:
      - (insurance | plan | insurer | medicare | medicaid | formulary) (does | will | would | did) not (cover | pay)
    examples: [insurance does not cover it]
    near_misses: [she does not cover it]
  - id: social.marker.choice
    description: Being without work by choice, or for a reason that shows no need.
    means: by_choice
    phrases:
      - >-
        (by choice | voluntarily | sabbatical | retired | (full | part) time student | (maternity | parental | paternity
        | medical | sick) leave | work note | stay at home)
    examples: [between jobs by choice]
    near_misses: [between jobs by June]
  - id: social.marker.eating_trouble
    description: A reason of health, or a choice, for not eating.
    means: illness_of_eating
    phrases:
      - >-
        (ramadan | lent | religious | prep | colonoscopy | appetite | intake | nausea | nauseated | nauseous | vomiting
        | emesis | dysphagia | {swallow} | {chew} | choking | anorexia | bulimia | purging | npo | fasting | midnight |
        satiety | taste | picky | dieting | lose weight | on purpose | intentionally | tolerate | tolerating | dentition
        | forgets)
    examples: [poor appetite]
    near_misses: [poor apartment]
  - id: social.marker.allergy
    description: An allergy.
    means: allergy
    phrases:
      - (allergy | allergies | allergic | intolerance | intolerances | reactions)
    examples: [food or drug allergy]
    near_misses: [food or drug supply]
  - id: social.marker.other_reason_not_to_eat
    description: A reason for not eating that holds for the whole note.
    means: cannot_eat
    phrases:
      - (ramadan | yom kippur | hunger strike | (religious | intermittent) (fast | fasting))
      - (arfid | anorexia nervosa | feeding clinic | achalasia | esophagitis | stricture | gastroparesis)
    examples: [Fasting for Ramadan. Takes no food by day.]
    near_misses: [Fasting glucose is 90. Has no food.]
