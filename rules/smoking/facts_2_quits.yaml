format: 1
facts:
  - id: fact.quit_not_answered
    description: A form asks about a quit, and gets no answer or a no.
    heads: [quit, stop, quitting, switch, last_cigarette, abstinent, smoke_free, pause]
    when: [in_label]
    unless: [figure, answer.affirmed, heads_row, intent]
    gives: nothing
    examples: ['Smoker. Quit date:']
  - id: fact.readiness_not_answered
    description: A form asks about a wish to quit, and gets no answer.
    heads: [quit, stop, quitting, switch, last_cigarette, abstinent, smoke_free, pause]
    when: [in_label, intent]
    unless: [figure, answered]
    gives: claim
    claims: indirect hint status.indirect
    examples: ['Ready to quit smoking:']
  - id: fact.cessation_service
    description: '"Yes" to a label about help with cessation is no quit.'
    heads: [quitting]
    when: [in_label, oblique | describes_other | unknown_modifier]
    unless: [figure]
    gives: claim
    claims: indirect hint status.indirect
    examples: ['Information on smoking cessation: Yes']
  - id: fact.advised_wish
    description: A wish to quit that is only advised.
    heads: [quit, stop, quitting, switch, last_cigarette]
    when: [intent, advice]
    gives: claim
    claims: indirect hint status.indirect
    adds: planned_quit
    examples: [Encouraged to set a quit date for smoking.]
  - id: fact.planned_quit
    description: A quit that is wished for or planned has not happened.
    heads: [quit, stop, quitting, switch, last_cigarette]
    when: [intent]
    unless: [dated_attempt, held, told_as_past]
    gives: claim
    claims: current hint status.not_yet_quit
    adds: planned_quit
    examples: [Plans to quit smoking in June.]
  - id: fact.smokers_quit_day
    description: The quit day that a smoker chooses is still to come.
    heads: [quit]
    when: [nominal, goes_on, under_other_verb, dated]
    unless: [attempt, prior, happened, past]
    gives: claim
    claims: current hint status.not_yet_quit
    adds: planned_quit
    examples: [She circled August 1 as her quit day; she is smoking.]
  - id: fact.planned_abstinence
    description: Abstinence that is only planned.
    heads: [abstinent, smoke_free, pause]
    when: [intent]
    gives: nothing
    adds: planned_quit
    examples: [Hopes to be smoke-free by June.]
  - id: fact.never_quit
    description: One who has never quit smokes.
    heads: [quit, stop]
    when: [never, finite]
    unless: [in_label, on_record, uncertain, figure, attempt]
    gives: claim
    claims: current stated status.not_yet_quit
    examples: ['Smoker, she never stopped.']
  - id: fact.no_quit
    description: A quit that is denied leaves a smoker.
    heads: [quit, stop]
    when: [denied]
    unless: [in_label, on_record, nominal, uncertain]
    gives: claim
    claims: current hint status.not_yet_quit
    examples: [She has not quit smoking.]
  - id: fact.not_abstinent
    description: Whoever is not off cigarettes smokes them.
    heads: [abstinent, smoke_free]
    when: [denied, finite, names_product]
    unless: [in_label, about_thing, on_record, uncertain, describes_other, past, modal, condition, advice]
    gives: claim
    claims: current hint status.not_yet_quit
    examples: [She has never managed to go without cigarettes.]
  - id: fact.denied_stop
    description: Any other denied stop says nothing.
    heads: [quit, stop, quitting, switch, last_cigarette, abstinent, smoke_free, pause]
    when: [denied]
    gives: nothing
    examples: ["Smoker, no cessation."]
  - id: fact.doubted_quit
    description: A quit that is in doubt is none.
    heads: [quit, stop, quitting, switch, last_cigarette, abstinent, smoke_free, pause]
    when: [uncertain]
    unless: [clause.measure]
    gives: nothing
    examples: [It is unclear if he ever quit smoking.]
  - id: fact.habitual_quit
    description: What is done every night is no quit.
    heads: [quit, stop]
    when: [before_frequency, verb]
    gives: nothing
    examples: [Smoker. I quit every night.]
  - id: fact.stops_at_times
    description: A stop in the present tense, with no date, is a habit and no finished quit.
    heads: [quit, stop]
    when: [s_form, present]
    unless: [time, in_label]
    gives: nothing
    examples: [Smoker. He stops for a week at a time.]
  - id: fact.stop_without_object
    description: '"Dropped" and "kicked" are a quit only with their object.'
    heads: [stop]
    when: [needs_object]
    gives: nothing
    examples: ['Tobacco: call dropped.']
  - id: fact.limited_quit
    description: Stopping in one place is no quit.
    heads: [stop]
    when: [limited]
    unless: [figure, masked]
    gives: nothing
    examples: [Stopped smoking in the house.]
  - id: fact.switch_to_nothing
    description: A switch is a quit only if it is to another product.
    heads: [switch]
    unless: [beside_rival]
    gives: nothing
    examples: [Switched cigarettes last year.]
  - id: fact.other_gap
    description: A gap or a break with no length, in a sentence that is not about smoking.
    heads: [pause]
    unless: [figure, names_product, beside_smoking, sentence.includes]
    gives: nothing
    examples: [Smoker. There is a gap.]
  - id: fact.off_of_other_verb
    description: The "off" of another verb, with nothing that it is off.
    heads: [abstinent]
    when: [under_other_verb, names_quit]
    unless: [names_product, pronoun_object, figure]
    gives: nothing
    examples: [He has smoked more since he was laid off.]
  - id: fact.abstinence_of_other_deed
    description: Abstinence as the object of a verb that no rule knows.
    heads: [abstinent]
    when: [under_other_verb]
    unless: [happened, time, keeps_up, oblique, sentence.includes]
    gives: nothing
    examples: [Smoker. The surgeon wants 6 weeks off nicotine.]
  - id: fact.smoke_free_thing
    description: A smoke-free policy is no abstinence, nor is an "off day".
    heads: [smoke_free, abstinent]
    when: [describes_other]
    unless: [figure]
    gives: nothing
    examples: [Explained the smoke-free policy.]
  - id: fact.lifelong_abstinence
    description: Abstinence for a lifetime.
    heads: [abstinent, smoke_free]
    when: [lifetime]
    unless: [figure, advice, sentence.since]
    gives: claim
    claims: never implied status.never
    examples: [Lifelong abstinence from tobacco.]
  - id: fact.stop_by_then
    description: A stop "by" some time, with no past tense, is a goal.
    heads: [quit, stop, quitting, abstinent, smoke_free]
    when: [deadline]
    unless: [past, perfect, happened]
    gives: claim
    claims: indirect hint status.indirect
    examples: [Smoke free by June.]
  - id: fact.supposed_stop
    description: A quit or an abstinence that is only a condition.
    heads: [quit, stop, quitting, switch, last_cigarette, abstinent, smoke_free, pause]
    when: [condition | idea]
    unless: [happened, whole_label]
    gives: claim
    claims: indirect hint status.indirect
    examples: [Surgery depends on being smoke-free for 6 weeks.]
  - id: fact.stop_in_plan
    description: A bare "quit smoking" after "Plan:" is an order.
    heads: [quit]
    when: [opens_plan, verb]
    unless: [figure, perfect, in_label]
    gives: claim
    claims: indirect hint status.indirect
    examples: ['Plan: quit smoking.']
  - id: fact.advised_stop
    description: A quit that is advised, or told as something still to do.
    heads: [quit, stop, quitting, switch, last_cigarette, abstinent, smoke_free, pause]
    when: [advice | infinitive | imperative | future | modal | label.to_do]
    unless: [attempt, happened, dated_deed, held, whole_label]
    gives: claim
    claims: indirect hint status.indirect
    examples: [Advised to stop smoking.]
  - id: fact.cessation_as_a_purpose
    description: Cessation that something is done in order to discuss is no quit.
    heads: [quitting]
    when: [infinitive]
    unless: [figure]
    gives: claim
    claims: indirect hint status.indirect
    examples: [Smoker. Stayed after clinic to explore cessation.]
  - id: fact.advised_attempt
    description: An attempt that is advised.
    heads: [quit, stop, quitting, switch, last_cigarette, abstinent, smoke_free, pause]
    when: [advice]
    unless: [dated_deed, dated, happened]
    gives: claim
    claims: indirect hint status.indirect
    examples: [Encouraged another attempt to quit smoking.]
  - id: fact.plain_abstinence
    description: '"Abstains" and "is tobacco-free", which a never-smoker might say too.'
    heads: [abstinent, smoke_free]
    when: [present]
    unless: [figure, in_label, sentence.since, current, happened, after_relapse, keeps_up, names_quit]
    gives: claim
    claims: not_current implied status.present_denial
    examples: [He abstains from tobacco.]
  - id: fact.quitting_in_mind
    description: Quitting that another verb has been busy with is not done.
    heads: [quit, stop]
    when: [after_preposition, under_other_verb, progressive]
    unless: [happened]
    gives: claim
    claims: indirect hint status.indirect
    examples: [Smoker. He has been mulling over quitting since May.]
  - id: fact.idea_of_quitting
    description: Quitting as a noun names the idea and not the deed.
    heads: [quit, stop, quitting, switch, last_cigarette]
    when: [nominal | gerund]
    unless: [time, attempt, happened, continued, reported, in_label, progressive, passive, ends_story, held, masked]
    gives: claim
    claims: indirect hint status.indirect
    examples: [Smoking cessation.]
  - id: fact.quitting_now
    description: Someone who is quitting has not quit yet.
    heads: [quit, stop, quitting, switch, last_cigarette]
    when: [progressive, present]
    gives: claim
    claims: current hint status.not_yet_quit
    examples: [She is quitting smoking.]
  - id: fact.idea_of_abstinence
    description: Abstinence as a bare noun names the idea.
    heads: [abstinent]
    when: [abstract]
    unless: [figure, happened, continued, reported, in_label, current]
    gives: nothing
    examples: [Tobacco abstinence.]
  - id: fact.completed_quit
    description: A quit or an abstinence that came about.
    heads: [quit, stop, quitting, switch, last_cigarette, abstinent, smoke_free, pause]
    gives: quit
    examples: [He quit smoking in 2010.]
  - id: fact.doubted_failure
    description: How long it lasted, when that is not known, says nothing.
    heads: [lasted]
    when: [uncertain]
    gives: nothing
    examples: [Quit smoking. Cannot say how long it lasted.]
  - id: fact.no_such_event
    description: A relapse, a start or a change that is denied, advised or supposed.
    heads: [relapse, failed, lasted, patchy, change, rate, total]
    when: [denied | advice | condition | idea]
    unless: [stated_in_talk]
    gives: nothing
    examples: ['Quit smoking, no relapse.']
  - id: fact.never_started
    description: Never having started.
    heads: [start]
    when: [never]
    gives: claim
    claims: never implied status.never
    examples: [She never started smoking.]
  - id: fact.no_start
    description: A start that is denied, advised or planned.
    heads: [start, relapse]
    when: [denied | advice | condition | intent | infinitive | imperative | future | modal]
    gives: nothing
    examples: [Advised not to start smoking.]
  - id: fact.relapse_not_answered
    description: A form asks about a relapse, and gets no answer.
    heads: [relapse]
    when: [in_label]
    unless: [figure, answered]
    gives: nothing
    examples: ['Quit smoking. Relapse:']
  - id: fact.idea_of_relapse
    description: A relapse that is only feared or spoken of.
    heads: [relapse]
    when: [under_other_verb, after_preposition | nominal]
    unless: [happened, indefinite, figure, past, before_rate, definite]
    gives: nothing
    adds: unread
    examples: [He quit smoking and worries about relapsing.]
  - id: fact.relapse_as_topic
    description: A relapse that a sentence is about, with no time, is only spoken of.
    heads: [relapse]
    when: [nominal, is_subject, copular, present]
    unless: [figure, definite, in_label]
    gives: nothing
    adds: unread
    examples: [Quit smoking. Relapse is a concern.]
  - id: fact.relapse
    description: Smoking again after a quit.
    heads: [relapse]
    gives: relapse
    examples: [Quit smoking but relapsed.]
  - id: fact.started_again
    description: Starting again is a relapse.
    heads: [start]
    when: [again]
    gives: relapse
    examples: [He started smoking again.]
  - id: fact.failure
    description: The quit just told of did not last.
    heads: [failed, lasted]
    gives: failure
    examples: ['Quit smoking, but it did not last.']
  - id: fact.on_and_off
    description: Breaks of no stated length.
    heads: [patchy]
    gives: patchy
    examples: [Smoked on and off.]
