# The second table gives each mention its value. Its heads are what the first table gave.
format: 1
facts:
  - id: social.value.unread
    description: What no rule could read has no value.
    heads: [unread]
    gives: not_documented
    examples: [Her diet is whatever the pantry has.]
  - id: social.value.for_everyone
    description: What is said to everyone shows nothing.
    heads: [risk, secure, hint, topic]
    when: [people | section.education]
    unless: [asked, later.people]
    gives: not_documented
    examples: ['If you run out of food, call 211.']
  - id: social.value.routine_help
    description: Help that is offered to everyone shows nothing.
    heads: [hint]
    when: [sentence.for_everyone]
    gives: not_documented
    examples: [Routine referral to the food bank.]
  - id: social.value.someone_else
    description: Another person's hardship.
    heads: [risk, secure, hint, topic, circumstance]
    when: [someone_else]
    gives: not_documented
    examples: [Her brother is homeless.]
  - id: social.value.handed_out
    description: What is handed to everyone shows nothing.
    heads: [risk, hint]
    when: [sentence.for_everyone, sentence.leaflet]
    gives: not_documented
    examples: [All patients get a list of shelters.]
  - id: social.value.asked_of_everyone
    description: A list of the needs that everyone is asked about.
    heads: [risk]
    when: [among_needs, prior.for_everyone, prior.needs_talk]
    unless: [asked, denied, prior.reported, prior.own_word, sentence.screened_positive, sentence.screened_negative]
    gives: not_documented
    examples: ['We ask every patient about food, money worries and loneliness.']
  - id: social.value.list_not_asked
    description: A list of questions that were not put.
    heads: [risk]
    when: [among_needs, prior.needs_talk, later.unasked, verbless]
    unless: [denied, prior.reported, prior.own_word, sentence.screened_positive, prior.screened_negative]
    gives: not_documented
    examples: ['The questions (food insecurity, housing instability, loneliness) were deferred.']
  - id: social.value.addressed_to_anyone
    description: A notice for whoever has the need.
    heads: [risk]
    when: [prior.whoever]
    gives: not_documented
    examples: [Anyone facing eviction can call our desk.]
  - id: social.value.taught
    description: The subject of a lesson shows nothing.
    heads: [risk, secure, hint]
    when: [prior.teaching]
    unless: [own_subject]
    gives: not_documented
    examples: [The lecture was about homelessness.]
  - id: social.value.circumstance
    description: Living alone and being widowed show nothing by themselves.
    heads: [circumstance]
    gives: not_documented
    examples: [He is a widower.]
  - id: social.value.unanswered
    description: A question with no answer shows nothing.
    heads: [risk, secure, hint, topic]
    when: [answer.missing | unasked | bare_item]
    unless: [queried]
    gives: not_documented
    examples: ['Do you run out of food? ____']
  - id: social.value.other_row
    description: A row about medicines or the like is a need only in a screen of needs.
    heads: [topic]
    unless: [social_need, of_any_need, is_food_screen, heading.obtains, heading.pays, heading.needs_screen]
    gives: not_documented
    examples: ['Medications: none']
  - id: social.value.screen_negative
    description: A screen is negative.
    heads: [risk, secure, topic]
    when: [answer.clear | screened_negative | answer.false | later.all_negative]
    gives: absent
    examples: [Food insecurity screen negative.]
  - id: social.value.item_true
    description: An item of a screen is affirmed.
    heads: [risk, topic]
    when: [answer.true]
    unless: [of_any_need]
    gives: present
    examples: ['Food ran out: often true']
  - id: social.value.item_good
    description: An item of a screen says that a need is met.
    heads: [secure]
    when: [answer.true]
    gives: absent
    examples: ['I have enough food: often true']
  - id: social.value.screen_positive
    description: A screen is positive.
    heads: [risk, topic]
    when: [screened_positive, hardship | social_need | is_food_screen | heading.needs_screen | sentence.needs_talk]
    unless: [denied, uncertain, history, former, of_any_need]
    gives: present
    examples: [Food insecurity screen positive.]
  - id: social.value.answered_yes
    description: The answer affirms a risk.
    heads: [risk]
    when: [answer.yes]
    gives: present
    examples: ['Do you feel lonely? Often.']
  - id: social.value.answered_no
    description: The answer denies a risk.
    heads: [risk]
    when: [answer.no | answer.none]
    unless: [one_sided]
    gives: absent
    examples: ['Do you feel lonely? No.']
  - id: social.value.answered_other
    description: The answer denies what shows nothing when denied.
    heads: [risk, hint]
    when: [answer.no | answer.none]
    gives: not_documented
    examples: ['On food stamps? No.']
  - id: social.value.need_met
    description: The answer says that a need is met.
    heads: [secure]
    when: [answer.yes]
    gives: absent
    examples: ['Do you have stable housing? Yes.']
  - id: social.value.need_unmet
    description: The answer says that a need is not met.
    heads: [secure]
    when: [answer.no | answer.none]
    gives: present
    examples: ['Do you have stable housing? No.']
  - id: social.value.support_yes
    description: A form says that there is support.
    heads: [topic]
    when: [answer.yes, is_support | secure_noun]
    gives: absent
    examples: ['Social support: yes']
  - id: social.value.has_none
    description: A form says that there is none of what is needed.
    heads: [topic]
    when: [answer.none | answer.no, is_support | secure_noun | is_housing | earnings | is_food]
    unless: [heading.trouble, heading.needing, heading.worry]
    gives: present
    examples: ['Income: none']
  - id: social.value.need_ticked
    description: A need is ticked in a list of needs.
    heads: [topic]
    when: [answer.yes, heading.trouble | heading.needing | heading.worry | heading.needs_screen | is_food_screen]
    unless: [of_any_need]
    gives: present
    examples: ['Needs: utilities - yes']
  - id: social.value.need_unticked
    description: A need is denied in a list of needs.
    heads: [topic]
    when: [answer.no | answer.none, heading.trouble | heading.needing | heading.worry | is_food_screen | of_any_need |
           social_need]
    gives: absent
    examples: ['Utilities: no']
  - id: social.value.no_needs
    description: Social needs are denied as a whole.
    heads: [topic]
    when: [lacking | denied | far_denied, of_any_need | is_food_screen]
    unless: [sentence.unasked, sentence.answer_declined]
    gives: absent
    examples: [Denies any social needs.]
  - id: social.value.question
    description: The words of a question are not its answer.
    heads: [risk, secure, hint, topic]
    when: [asked]
    unless: [answered, queried]
    gives: not_documented
    examples: ['Are you homeless? I came by bus.']
  - id: social.value.topic_in_doubt
    description: It is unclear whether a need is met.
    heads: [topic]
    when: [uncertain, social_need]
    unless: [oblique, is_utility]
    gives: uncertain
    examples: [Her housing situation is unclear.]
  - id: social.value.topic
    description: A need is only named.
    heads: [topic]
    gives: not_documented
    examples: [We talked about housing.]
  - id: social.value.talked_of
    description: A risk is only asked or taught about.
    heads: [risk, secure]
    when: [talked_of]
    unless: [denied, earlier.screened_positive]
    gives: not_documented
    examples: [Will screen for food insecurity.]
  - id: social.value.imagined
    description: A condition, a wish or a plan is no fact.
    heads: [risk, secure]
    when: [condition | counterfactual]
    unless: [own_worry, uncertain]
    gives: not_documented
    examples: [If he became homeless he would call.]
  - id: social.value.consequence
    description: What would follow from a condition is no fact.
    heads: [risk]
    when: [clause.would, prior.condition]
    unless: [of_isolation]
    gives: not_documented
    examples: [If she fell ill she would struggle to pay rent.]
  - id: social.value.aimed_at
    description: A need that is still to be met is not met.
    heads: [secure]
    when: [advice | earlier.wanting | earlier.needing | earlier.offers_help | label.to_do]
    gives: not_documented
    examples: [He hopes to find stable housing.]
  - id: social.value.warned_of
    description: A warning is no fact.
    heads: [risk]
    when: [advice, hardship]
    unless: [is_eviction, oblique, denied]
    gives: not_documented
    examples: [Advised to avoid social isolation.]
  - id: social.value.hint
    description: Help for a need is sought or offered, or a screen is borderline, and no need is stated.
    heads: [hint]
    unless: [denied, lacking, far_denied, condition, former, history]
    gives: uncertain
    examples: [Referred to the food bank.]
  - id: social.value.no_hint
    description: Help that is not sought shows nothing.
    heads: [hint]
    gives: not_documented
    examples: [No referral to a food bank.]
  - id: social.value.contact_ended
    description: It is the contact that has ended, and not the lack of it.
    heads: [risk]
    when: [ended | any_more, before.in_touch, is_somebody | is_company | is_kin]
    gives: present
    examples: [He no longer sees anyone.]
  - id: social.value.repaid
    description: A debt has been paid.
    heads: [risk]
    when: [is_debt, clause.paid_up]
    unless: [clause.negated, clause.never, clause.trouble, earlier.wanting, infinitive]
    gives: past
    examples: [Her debts have been paid off.]
  - id: social.value.no_longer
    description: A risk has ended.
    heads: [risk]
    when: [ended | any_more | after.risk_ended | paid_up | before.caught_up | over]
    unless: [enough, pays, object_of.having]
    gives: past
    examples: [He is no longer homeless.]
  - id: social.value.no_skimping
    description: Skimping for want of money is denied.
    heads: [risk]
    when: [skimping_denied, for_want_of_money, is_medication | is_price | is_money | is_thrift | is_meal]
    gives: absent
    examples: [He denies skipping doses because of cost.]
  - id: social.value.denied_detail
    description: To deny one kind of hardship does not say that the need is met.
    heads: [risk]
    when: [denied | lacking, denied | social_roofless | is_pantry | is_food_stamps | is_defect, one_sided]
    unless: [later.would_go_hungry]
    gives: not_documented
    examples: [She is not on food stamps.]
  - id: social.value.denied
    description: A risk is denied.
    heads: [risk]
    when: [denied]
    unless: [uncertain]
    gives: absent
    examples: [Denies food insecurity.]
  - id: social.value.unconfirmed
    description: What is told could not be confirmed.
    heads: [risk]
    when: [later.unconfirmed | next_sentence.unconfirmed | prior.alleged]
    unless: [denied]
    gives: uncertain
    examples: [A neighbor says he is homeless; this is unconfirmed.]
  - id: social.value.suspected
    description: A risk is suspected.
    heads: [risk]
    when: [uncertain | seeming]
    unless: [own_worry]
    gives: uncertain
    examples: [He may be homeless.]
  - id: social.value.reason_suspected
    description: A medicine goes untaken, and cost is only suspected to be the reason.
    heads: [risk]
    when: [is_medication | is_price, statement.uncertain, for_want_of_money | as_cause]
    unless: [own_worry]
    gives: uncertain
    examples: ['Has not filled her inhaler, and I suspect she cannot pay for it.']
  - id: social.value.surmised
    description: Another person thinks so.
    heads: [risk]
    when: [surmised, prior.kin | prior.hearsay]
    gives: uncertain
    examples: ['Her son called, and believes she is homeless.']
  - id: social.value.in_doubt
    description: It is unclear whether a need is met.
    heads: [secure]
    when: [uncertain]
    gives: uncertain
    examples: [Unclear whether she has enough food.]
  - id: social.value.wondered_at
    description: The writer wonders whether a need is met.
    heads: [secure]
    when: [in_reason, prior.uncertain | near.uncertain]
    gives: uncertain
    examples: [I have to wonder if he can get enough to eat.]
  - id: social.value.former
    description: A risk is told as history.
    heads: [risk]
    when: [former | prior | history | long_past]
    unless: [current, goes_on, later.still_so]
    gives: past
    examples: [History of homelessness.]
  - id: social.value.former_reason
    description: The reason for what used to be done is as far in the past.
    heads: [risk]
    when: [as_cause, prior.former]
    unless: [current, statement.nowadays]
    gives: past
    examples: [She used to skip doses because of the cost.]
  - id: social.value.was_so
    description: A state is told in the past tense, with no recent time.
    heads: [risk]
    when: [told_in_past, personal | is_apart | before.dwells, copular | before.dwells | is_isolated]
    unless: [describes_other, within_year, progressive, pluperfect, passive, is_unemployed, is_eviction, current,
             goes_on, reported_speech]
    gives: past
    examples: [He was homeless.]
  - id: social.value.present
    description: A risk is affirmed.
    heads: [risk]
    gives: present
    examples: [She is homeless.]
  - id: social.value.was_secure
    description: A need that was once met may not be now.
    heads: [secure]
    when: [former | prior | long_past | ended]
    unless: [current, goes_on]
    gives: not_documented
    examples: [She used to have many friends.]
  - id: social.value.secure
    description: A need is met.
    heads: [secure]
    gives: absent
    examples: [Housing is stable.]
