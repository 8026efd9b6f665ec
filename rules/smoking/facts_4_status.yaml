format: 1
facts:
  - id: fact.other_attempt
    description: An attempt or a plan with no term in it.
    heads: [ellipsis]
    when: [attempt | intent]
    unless: [answered]
    gives: nothing
    examples: [Quit smoking in 2021; earlier tries 2005.]
  - id: fact.not_assessed
    description: Present use is said not to be known.
    heads: [smoke, smoker, tobacco, cigarette, diagnosis, topic, ellipsis, habit, nonsmoker]
    when: [doubted, current | today | doubted_since]
    gives: claim
    claims: unassessed stated status.not_assessed
    examples: [Current smoking not assessed.]
  - id: fact.amount_unknown
    description: What is unknown is how much or when, of a patient who smoked.
    heads: [smoke, smoker]
    when: [doubted, clause.measure, finite | is_smoker]
    unless: [advice, condition]
    gives: certain
    examples: [Smoked for an unknown number of years.]
  - id: fact.detail_unknown
    description: What is unknown is only a detail.
    heads: [smoke, smoker, tobacco, cigarette, diagnosis, topic, ellipsis, habit]
    when: [doubted, clause.measure]
    gives: nothing
    adds: extent
    examples: [Smoker. Amount of tobacco unknown.]
  - id: fact.stated_unknown
    description: The history is said not to be known.
    heads: [smoke, smoker, tobacco, cigarette, diagnosis, topic, ellipsis, habit, nonsmoker]
    when: [doubted]
    gives: claim
    claims: stated_unknown stated status.stated_unknown
    examples: [Smoking status unknown.]
  - id: fact.denied_service
    description: '"No cessation aids" denies no smoking.'
    heads: [topic]
    when: [denied, names_service | describes_other]
    gives: claim
    claims: indirect hint status.indirect
    examples: [Smoker. No smoking cessation aids.]
  - id: fact.supposed_use
    description: Smoking that is only supposed.
    heads: [smoke, smoker, tobacco, cigarette, diagnosis, topic, nonsmoker]
    when: [condition]
    gives: claim
    claims: indirect hint status.indirect
    examples: [Call if he smokes.]
  - id: fact.remark_in_advice
    description: Advice with no term in it.
    heads: [ellipsis, habit]
    when: [advice | condition | infinitive | future | modal | imperative]
    unless: [never]
    gives: nothing
    examples: [Smoker. Advised to continue.]
  - id: fact.advice_takes_for_granted
    description: Advice takes present smoking for granted.
    heads: [smoke, smoker, tobacco, cigarette, diagnosis, topic]
    when: [advice, current | continued]
    unless: [denied, stated_in_talk]
    gives: claim
    claims: current hint status.current_in_passing
    examples: [Discussed the risks of continued smoking.]
  - id: fact.advice
    description: Advice or general talk about smoking.
    heads: [smoke, smoker, tobacco, cigarette, diagnosis, topic]
    when: [advice]
    unless: [never, stated_in_talk]
    gives: claim
    claims: indirect hint status.indirect
    examples: [Discussed smoking.]
  - id: fact.prohibition
    description: '"Do not smoke" is an instruction.'
    heads: [smoke]
    when: [negated, imperative, verb]
    unless: [form, in_label]
    gives: claim
    claims: indirect hint status.indirect
    examples: [Do not smoke for 4 weeks after your operation.]
  - id: fact.instruction
    description: '"No smoking" for some days, or in a plan, is an instruction.'
    heads: [smoke]
    when: [negated, gerund_alone, short_length | section.plan | label.to_do]
    unless: [current, form, sentence.since, history]
    gives: claim
    claims: indirect hint status.indirect
    examples: [No smoking for 2 weeks.]
  - id: fact.none_at_any_time
    description: '"None at any time since" ends no smoking where none was told.'
    heads: [ellipsis]
    when: [denied, lifetime, abstains]
    unless: [after_use]
    gives: nothing
    examples: [Asked about cigarettes. None at any time since.]
  - id: fact.gap_to_come
    description: A time without smoking that is still to be achieved is no quit.
    heads: [smoke, tobacco, cigarette]
    when: [denied, abstains, infinitive, oblique | gerund]
    unless: [happened, perfect, past, time]
    gives: claim
    claims: indirect hint status.indirect
    adds: unread
    examples: [She has yet to go a day without a cigarette.]
  - id: fact.time_since_smoking
    description: The time that has passed since the patient smoked dates the quit.
    heads: [smoke, cigarette, tobacco]
    when: [elapsed, past | perfect]
    unless: [denied, progressive]
    gives: quit
    examples: [It has been a decade since he smoked.]
  - id: fact.none_since
    description: A denial that runs from some time on tells of a quit.
    heads: [smoke, smoker, tobacco, cigarette, diagnosis, topic, ellipsis, habit, nonsmoker]
    when: [denied | is_nonsmoker, abstains]
    unless: [asks_of_period, clause.regular, describes_person, describes_subject, names_measure]
    gives: quit
    examples: [No cigarettes since 2010.]
  - id: fact.denied_deed_as_smoker
    description: A denial of some other deed, in which "smoker" is only a role.
    heads: [smoker]
    when: [in_denied_deed]
    gives: nothing
    examples: [She does not count herself as a smoker.]
  - id: fact.not_a_nonsmoker
    description: A denied "nonsmoker" says nothing firm.
    heads: [nonsmoker]
    when: [denied]
    unless: [oblique]
    gives: nothing
    examples: [He is not a nonsmoker.]
  - id: fact.asked_time
    description: The time in answer to a bare question goes on from what was said before.
    heads: [ellipsis]
    when: [in_label, question, time]
    unless: [answered, denied]
    gives: sequel
    examples: ["He has quit smoking. Since when? Three weeks ago."]
  - id: fact.bare_status_label
    description: A status with only a colon after it may be an unfilled row, or the heading of a problem.
    heads: [smoker]
    when: [in_label, former | current | never]
    unless: [answered, heads_row, question]
    gives: nothing
    adds: extent unread
    examples: ['Former smoker:']
  - id: fact.unanswered_label
    description: A label or a question with no answer.
    heads: [smoke, smoker, tobacco, cigarette, diagnosis, topic, ellipsis, habit, nonsmoker, experiment]
    when: [in_label]
    unless: [answered, heads_row]
    gives: nothing
    adds: extent
    examples: ['Tobacco use:']
  - id: fact.hoped_nonsmoker
    description: Being a nonsmoker as a goal is no denial.
    heads: [nonsmoker]
    when: [intent | future]
    gives: claim
    claims: indirect hint status.indirect
    examples: [Smokes 1 ppd and hopes to be a nonsmoker by June.]
  - id: fact.nonsmoking_thing
    description: A non-smoking ward or room says nothing of the patient.
    heads: [nonsmoker]
    when: [describes_other, oblique]
    unless: [denied, describes_person]
    gives: nothing
    examples: [Admitted to a non-smoking unit.]
  - id: fact.was_a_nonsmoker
    description: One who used to be a non-smoker may be one no longer.
    heads: [nonsmoker]
    when: [former, finite, past]
    gives: claim
    claims: indirect hint status.indirect
    adds: unread
    examples: [He used to be a non-smoker.]
  - id: fact.lifelong_nonsmoker
    description: A non-smoker for life.
    heads: [nonsmoker]
    when: [lifetime]
    gives: claim
    claims: never stated status.never
    examples: [Lifelong nonsmoker.]
  - id: fact.nonsmoker
    description: A non-smoker, which denies the present only.
    heads: [nonsmoker]
    gives: claim
    claims: not_current stated status.present_denial
    examples: [Nonsmoker.]
  - id: fact.no_smoking_place
    description: '"No smoking" that describes a place.'
    heads: [smoke]
    when: [negated, describes_other, gerund_alone | is_subject]
    unless: [history]
    gives: nothing
    examples: [Smokes daily. No smoking dock.]
  - id: fact.label_denied
    description: '"Never smoker: no" denies only its label.'
    heads: [smoke, smoker, tobacco, cigarette, diagnosis, topic, ellipsis, habit]
    when: [answer.negated, label.never | label.former | label.negated | label.affirmed]
    gives: nothing
    examples: ['Never smoker: no']
  - id: fact.only_elsewhere
    description: Not in one place, but only in another.
    heads: [smoke]
    when: [denied, limited, only_elsewhere]
    gives: claim
    claims: current implied status.current_implied
    examples: ['Does not smoke in the car, only on the porch.']
  - id: fact.could_not_smoke
    description: Not being able to smoke is no denial of the habit.
    heads: [smoke]
    when: [negated, modal, verb]
    gives: nothing
    examples: [He could not smoke there.]
  - id: fact.not_before_that
    description: '"Did not smoke before that" says nothing of today.'
    heads: [smoke]
    when: [negated, past, finite, clause.back]
    unless: [abstains, lifetime, clause.since]
    gives: nothing
    examples: ['Smokes, and she did not smoke before that.']
  - id: fact.not_today
    description: Not having smoked today says nothing of other days.
    heads: [smoke]
    when: [negated, today, verb, perfect | past]
    unless: [figure, lifetime, clause.since]
    gives: nothing
    examples: [Has not smoked today.]
  - id: fact.none_this_morning
    description: Nor does having had none this morning.
    heads: [smoke, cigarette]
    when: [negated, this_day]
    unless: [abstains, lifetime]
    gives: nothing
    examples: [Smoker; has had no cigarettes this morning.]
  - id: fact.not_on_that_day
    description: Not smoking at one time says nothing of the rest.
    heads: [smoke]
    when: [negated, past, finite, dated]
    unless: [abstains, lifetime]
    gives: nothing
    examples: [Smoker. He did not smoke yesterday.]
  - id: fact.limited_own_denial
    description: Not smoking in one place, or at one time, hints at smoking elsewhere.
    heads: [smoke]
    when: [denied, limited, finite]
    gives: nothing
    adds: unread
    examples: [She does not smoke in the house.]
  - id: fact.limited_denial
    description: A denial for one place or time says nothing of the rest.
    heads: [smoke, cigarette, tobacco]
    when: [denied, limited]
    gives: nothing
    examples: [No smoking in the house.]
  - id: fact.never_at_that_time
    description: '"Never" within one stretch of life says nothing of the rest.'
    heads: [smoke]
    when: [never, verb, time, looks_back]
    unless: [form]
    gives: nothing
    adds: unread
    examples: [Never smoked in his teens.]
  - id: fact.never_another
    description: '"Never another cigarette" follows earlier ones.'
    heads: [cigarette]
    when: [never, clause.another]
    gives: nothing
    examples: [She quit smoking and never had another cigarette.]
  - id: fact.bounded_never
    description: '"Never" with a limit to it.'
    heads: [smoke, smoker, tobacco, cigarette, diagnosis, topic, ellipsis, habit]
    when: [never, qualified | ends | since | again | before_rate]
    gives: nothing
    examples: [Never smoked heavily.]
  - id: fact.never_in_advice
    description: What one is told never to do is no history.
    heads: [smoke]
    when: [never, infinitive]
    unless: [perfect, past]
    gives: claim
    claims: indirect hint status.indirect
    adds: unread
    examples: [Told never to smoke.]
  - id: fact.never_remark
    description: '"Never has", of the smoking just spoken of.'
    heads: [ellipsis, habit]
    when: [never]
    unless: [answered, other_verb]
    gives: claim
    claims: never implied status.never
    examples: ['Does not smoke, and never has.']
  - id: fact.never
    description: A denial of the whole past.
    heads: [smoke, smoker, tobacco, cigarette, diagnosis, topic, ellipsis, habit, experiment]
    when: [never]
    unless: [other_verb]
    gives: claim
    claims: never stated status.never
    examples: [Never smoked.]
  - id: fact.no_longer_daily
    description: '"No longer a daily smoker", beside smoking that goes on, denies only how often.'
    heads: [smoke, smoker]
    when: [denied, ended | any_more, affirmed | qualified, goes_on]
    gives: nothing
    examples: ['No longer a daily smoker, but still smokes on weekends.']
  - id: fact.no_longer_so_much
    description: '"No longer" of an amount leaves some smoking.'
    heads: [smoke]
    when: [ended, before_rate]
    gives: nothing
    adds: unread
    examples: [He no longer smokes 2 ppd.]
  - id: fact.no_longer
    description: A denial that tells of use before it.
    heads: [smoke, smoker, tobacco, cigarette, diagnosis, topic, ellipsis, habit]
    when: [denied, ended | any_more | answer.former]
    gives: claim
    claims: former stated status.former
    examples: [No longer smokes.]
  - id: fact.frequency_denied
    description: Only a frequency or an amount is denied.
    heads: [smoke, smoker, tobacco, cigarette, diagnosis, topic, ellipsis, habit]
    when: [denied, affirmed | before_rate]
    unless: [answered]
    gives: nothing
    examples: [Does not smoke every day.]
  - id: fact.nor_in_the_past
    description: '"Not now, and not in the past".'
    heads: [ellipsis]
    when: [denied, prior, after_denial]
    unless: [other_verb, has_noun]
    gives: claim
    claims: never implied status.never
    examples: ['Cigarettes: not now and not in the past.']
  - id: fact.bare_no
    description: A "no" or a "has not" that may deny anything.
    heads: [ellipsis]
    when: [denied]
    unless: [current, lifetime, answered, parallel]
    gives: nothing
    examples: [Smoking discussed. He has not.]
  - id: fact.not_much
    description: '"Does not smoke much" denies the amount, and leaves some smoking open.'
    heads: [smoke]
    when: [negated, present, finite, verb, qualified]
    gives: claim
    claims: indirect hint status.indirect
    adds: unread
    examples: [He does not smoke much.]
  - id: fact.never_more
    description: '"Was it ever more? No" compares amounts.'
    heads: [ellipsis]
    when: [denied, qualified, question]
    gives: nothing
    examples: ['Smokes 2 a day. Was it ever more? No.']
  - id: fact.narrow_denial
    description: A denial of heavy use, or of a recent time.
    heads: [smoke, smoker, tobacco, cigarette, diagnosis, topic, ellipsis, habit]
    when: [denied, qualified | looks_back]
    gives: claim
    claims: not_current implied status.present_denial
    examples: [No tobacco in the past year.]
  - id: fact.denied_ever_remark
    description: A denial for the lifetime, with no term.
    heads: [ellipsis, habit]
    when: [denied, lifetime]
    unless: [current, history, has_noun]
    gives: claim
    claims: never implied status.never
    examples: ['Cigarettes: none. Not in his life.']
  - id: fact.denied_ever
    description: A denial for the lifetime.
    heads: [smoke, smoker, tobacco, cigarette, diagnosis, topic]
    when: [denied, lifetime]
    gives: claim
    claims: never stated status.never
    examples: [Denies ever smoking.]
  - id: fact.no_history
    description: '"No history of smoking".'
    heads: [smoke, smoker, tobacco, cigarette, diagnosis, topic]
    when: [denied, history]
    unless: [current]
    gives: claim
    claims: never stated status.never
    examples: [No history of smoking.]
  - id: fact.not_former
    description: '"Not a former smoker" says nothing of today.'
    heads: [smoker]
    when: [denied, prior | former]
    gives: nothing
    examples: [Not a former smoker.]
  - id: fact.no_prior_use
    description: A denial of earlier use.
    heads: [smoke, smoker, tobacco, cigarette, diagnosis, topic, ellipsis, habit]
    when: [denied, prior | former]
    gives: claim
    claims: never hint status.never
    examples: [No prior tobacco use.]
  - id: fact.never_tried
    description: Not even a few cigarettes.
    heads: [experiment]
    when: [denied]
    gives: claim
    claims: never stated status.never
    examples: [She has not smoked a cigarette in her life.]
  - id: fact.denial_remark
    description: A denial of the present, with no term.
    heads: [ellipsis, habit]
    when: [denied]
    unless: [answered, other_verb]
    gives: claim
    claims: not_current hint status.present_denial
    examples: [Smoked for years. Not now.]
  - id: fact.other_denial
    description: The denial of some other deed.
    heads: [ellipsis]
    when: [denied, other_verb]
    unless: [answered]
    gives: nothing
    examples: [She smoked. We did not get to her current habits.]
  - id: fact.loose_denial
    description: A denial with a time, or one that may be a sign on the wall.
    heads: [smoke, smoker, tobacco, cigarette, diagnosis, topic, ellipsis, habit]
    when: [denied, figure | gerund_alone | implied]
    unless: [current]
    gives: claim
    claims: not_current implied status.present_denial
    examples: [No smoking.]
  - id: fact.denial
    description: A denial of present use.
    heads: [smoke, smoker, tobacco, cigarette, diagnosis, topic, ellipsis, habit]
    when: [denied]
    gives: claim
    claims: not_current stated status.present_denial
    examples: [Does not smoke.]
  - id: fact.few_cigarettes
    description: A few cigarettes were tried.
    heads: [experiment]
    gives: claim
    claims: experiment hint status.few_cigarettes
    examples: [Tried a few cigarettes in college.]
  - id: fact.always_so
    description: '"And has been all her life", of a non-smoker.'
    heads: [ellipsis]
    when: [lifetime, after_denial]
    gives: claim
    claims: never implied status.never
    examples: ['She is a nonsmoker, and has been all her life.']
  - id: fact.former_remark
    description: '"Used to", of the smoking just spoken of.'
    heads: [ellipsis, habit]
    when: [former]
    unless: [answered]
    gives: claim
    claims: former implied status.former
    adds: no_proof
    examples: [Does not smoke. Used to.]
  - id: fact.did_before
    description: '"But did", of the smoking just denied.'
    heads: [ellipsis]
    when: [bare_auxiliary, past, figure | prior | history | after_contrast]
    unless: [answered]
    gives: claim
    claims: past implied status.past_use
    examples: ['Does not smoke, but did for 20 years.']
  - id: fact.does_otherwise
    description: '"Does not smoke at work, but does at home".'
    heads: [ellipsis]
    when: [present, finite, after_contrast, after_denial]
    unless: [answered, other_verb, copular, parallel, has_object]
    gives: claim
    claims: current implied status.current_implied
    examples: [She does not smoke at work but does in the evenings.]
  - id: fact.has_some_anyway
    description: '"But has a few", after a quit, is a relapse.'
    heads: [ellipsis]
    when: [counted, present, finite, after_contrast]
    unless: [answered, copular]
    gives: relapse
    examples: ['Ex-smoker, but he has a few on weekends.']
  - id: fact.goes_on_remark
    description: '"Still does", of the smoking just spoken of.'
    heads: [ellipsis, habit]
    when: [current | continued]
    unless: [answered, past, other_verb]
    gives: claim
    claims: current hint status.current_in_passing
    examples: [Smoked for 20 years and still does.]
  - id: fact.uses_them
    description: '"Which she uses daily".'
    heads: [ellipsis]
    when: [present, finite, affirmed]
    unless: [answered, other_verb, has_object, copular]
    gives: claim
    claims: current implied status.current_implied
    examples: ['Cigarettes, which she uses daily.']
  - id: fact.kept_up
    description: A rate that has been kept up to now.
    heads: [ellipsis]
    when: [perfect, to_now, beside_rate]
    unless: [after_quit]
    gives: claim
    claims: current implied status.current_implied
    examples: ['Smoked 5 a day, which she has maintained for the past 10 years.']
  - id: fact.remark
    description: More about the smoking just spoken of.
    heads: [ellipsis, habit]
    unless: [answered]
    gives: nothing
    adds: extent
    examples: ['Smokes 1 ppd, and has for 20 years.']
  - id: fact.other_deed_again
    description: In "asked her again about cigarettes" it is the asking that is repeated.
    heads: [smoke, cigarette]
    when: [again, oblique | after_preposition, under_other_verb]
    gives: claim
    claims: indirect hint status.indirect
    examples: [Talked again about smoking.]
  - id: fact.smoking_again
    description: Smoking "again" is a relapse.
    heads: [smoke, cigarette]
    when: [again]
    unless: [infinitive]
    gives: relapse
    examples: [He is smoking again.]
  - id: fact.some_since
    description: Cigarettes since a quit are a relapse.
    heads: [cigarette]
    when: [counted, perfect, clause.since_then, after_quit]
    gives: relapse
    examples: [Quit smoking in May but has had a few cigarettes since.]
  - id: fact.hoped_former
    description: One who hopes to be an ex-smoker smokes.
    heads: [smoker]
    when: [former, infinitive | future]
    gives: claim
    claims: current hint status.not_yet_quit
    examples: [Hopes to be an ex-smoker.]
  - id: fact.former_rate
    description: '"Used to smoke" a stated amount, which may go on "and now smokes less".'
    heads: [smoke]
    when: [former, beside_rate | qualified, verb]
    gives: claim
    claims: former implied status.former
    examples: [Used to smoke 2 ppd.]
  - id: fact.former_kind_of_smoker
    description: A former smoker of so much may still smoke less.
    heads: [smoker]
    when: [former, beside_rate | qualified, goes_on]
    gives: claim
    claims: former implied status.former
    examples: [Formerly a 2 ppd smoker; now 5 cigarettes a day.]
  - id: fact.former_diagnosis
    description: A diagnosis that is called remote.
    heads: [diagnosis]
    when: [former]
    gives: claim
    claims: former stated status.former
    adds: no_proof
    examples: [Remote tobacco abuse.]
  - id: fact.former
    description: Smoking that is called former.
    heads: [smoke, smoker, tobacco, cigarette, diagnosis, topic, ellipsis, habit]
    when: [former]
    gives: claim
    claims: former stated status.former
    examples: [Ex-smoker.]
  - id: fact.status_as_frequency
    description: A frequency straight after "smoking status" is its answer.
    heads: [topic]
    when: [affirmed, before_frequency | current]
    gives: claim
    claims: current implied status.current_implied
    examples: [Smoking Status Every Day]
  - id: fact.topic
    description: Smoking as a mere subject.
    heads: [topic]
    unless: [answered]
    gives: nothing
    adds: extent
    examples: [Smoking status reviewed.]
  - id: fact.habitual_will
    description: '"Will" with a frequency tells of a habit.'
    heads: [smoke]
    when: [future, finite, affirmed | sentence.habitual | clause.partial]
    unless: [condition, advice, intent]
    gives: claim
    claims: current implied status.current_implied
    examples: [She will smoke a few cigarettes on the weekends.]
  - id: fact.unreal_use
    description: Smoking as a wish, a purpose or a possibility.
    heads: [smoke]
    when: [infinitive | imperative | future | modal | idea]
    unless: [uses, current, double_denial]
    gives: claim
    claims: indirect hint status.indirect
    examples: [She has an itch to smoke.]
  - id: fact.said_of_a_thing
    description: 'A thing does not smoke: "the causes are smoking and age".'
    heads: [smoke]
    when: [about_thing, progressive]
    gives: claim
    claims: indirect hint status.indirect
    examples: [There is one cause and that is smoking.]
  - id: fact.double_denial
    description: Never going without is smoking.
    heads: [smoke, smoker, tobacco, cigarette, diagnosis, topic]
    when: [double_denial]
    unless: [past]
    gives: claim
    claims: current implied status.current_implied
    examples: [Never goes a day without smoking.]
  - id: fact.other_deed_now
    description: In "still dreams of smoking" what goes on is another deed, which may or may not imply smoking.
    heads: [smoke, tobacco, cigarette]
    when: [current, under_other_verb, nominal | gerund]
    unless: [answered, uses, called_current]
    gives: claim
    claims: current hint status.current_in_passing
    adds: unread
    examples: [He still dreams about smoking.]
  - id: fact.object_of_other_deed
    description: The product as the object of a verb that no rule knows.
    heads: [tobacco, cigarette]
    when: [under_other_verb]
    unless: [oblique, current, history, answered]
    gives: claim
    claims: indirect hint status.indirect
    adds: unread
    examples: [He raised tobacco until 2016.]
  - id: fact.other_sense_of_verb
    description: '"Lights up" is smoking only where a person does it.'
    heads: [smoke]
    when: [needs_person]
    gives: nothing
    examples: [MRI lights up at T12.]
  - id: fact.smoked_today
    description: Smoking on the day of the note.
    heads: [smoke, smoker, tobacco, cigarette, diagnosis, topic]
    when: [this_day]
    unless: [ends]
    gives: claim
    claims: current stated status.current
    examples: [Smoked this morning.]
  - id: fact.smoking_at_the_time
    description: '"Was still smoking" tells of some earlier time.'
    heads: [smoke]
    when: [current, past, progressive]
    unless: [at_encounter]
    gives: claim
    claims: past implied status.past_use
    examples: [At his last visit he was still smoking.]
  - id: fact.smoker_as_heading
    description: A label with other matter after it may be a problem or an unfilled row.
    heads: [smoker]
    when: [unread_value]
    gives: claim
    claims: current hint status.current_implied
    adds: unread
    examples: ['Smoker: presents with knee pain.']
  - id: fact.current_to_ask
    description: '"Clarify current tobacco use" may only name a question.'
    heads: [smoke, tobacco, cigarette]
    when: [current, nominal, imperative | infinitive | future | modal]
    unless: [answered, uses]
    gives: claim
    claims: current hint status.current_in_passing
    adds: unread
    examples: [Will verify current tobacco use.]
  - id: fact.current
    description: Smoking that is said to go on.
    heads: [smoke, smoker, tobacco, cigarette, diagnosis, topic, ellipsis, habit]
    when: [current]
    unless: [ends]
    gives: claim
    claims: current stated status.current
    examples: [Current smoker.]
  - id: fact.smokes
    description: The verb in the present tense.
    heads: [smoke]
    when: [present, finite, verb]
    unless: [passive]
    gives: claim
    claims: current stated status.current
    examples: [She smokes.]
  - id: fact.has_been_smoking
    description: '"Has been smoking" runs up to now.'
    heads: [smoke]
    when: [perfect, progressive]
    unless: [ends]
    gives: claim
    claims: current stated status.current
    examples: [She has been smoking daily.]
  - id: fact.previous_smoker
    description: A previous smoker.
    heads: [smoke, smoker, tobacco, cigarette, diagnosis, topic, ellipsis, habit]
    when: [prior, answered | is_smoker]
    gives: claim
    claims: former stated status.former
    examples: [Previous smoker.]
  - id: fact.smoked_previously
    description: '"Previously smoked".'
    heads: [smoke]
    when: [prior, verb, past]
    gives: claim
    claims: former implied status.former
    examples: [Previously smoked.]
  - id: fact.prior_use
    description: Prior use, which unlike a prior history suggests an end.
    heads: [smoke, smoker, tobacco, cigarette, diagnosis, topic]
    when: [prior]
    unless: [history, named_past]
    gives: claim
    claims: former hint status.former
    examples: [Prior tobacco use.]
  - id: fact.past_diagnosis
    description: A diagnosis in the history.
    heads: [diagnosis]
    when: [history | prior]
    unless: [answered]
    gives: claim
    claims: past hint status.past_use
    examples: [History of tobacco abuse.]
  - id: fact.diagnosis
    description: A diagnosis does not give the status.
    heads: [diagnosis]
    unless: [answered]
    gives: claim
    claims: indirect hint status.indirect
    adds: extent
    examples: [Tobacco use disorder.]
  - id: fact.smoked_until
    description: Smoking with an end to it.
    heads: [smoke, smoker, tobacco, cigarette, diagnosis, topic, ellipsis, habit]
    when: [ends]
    gives: claim
    claims: past implied status.past_use
    examples: [Smoked until 1990.]
  - id: fact.ever_smoked
    description: A yes to a question about the past.
    heads: [smoke, smoker, tobacco, cigarette, diagnosis, topic, ellipsis, habit]
    when: [answered, lifetime | history | past | perfect]
    gives: claim
    claims: past implied status.past_use
    examples: ['Ever smoked: yes']
  - id: fact.has_smoked
    description: '"Has smoked" for a time or an amount, with no sign of an end.'
    heads: [smoke]
    when: [perfect, figure | beside_rate | affirmed | clause.since | lifetime]
    unless: [history]
    gives: claim
    claims: current implied status.current_implied
    examples: [Has smoked for 30 years.]
  - id: fact.continued_to_smoke
    description: Smoking that went on, in a case told in the past tense.
    heads: [smoke]
    when: [continued]
    unless: [figure]
    gives: claim
    claims: current implied status.current_implied
    examples: [He continued to smoke.]
  - id: fact.smoked
    description: The verb in the past tense.
    heads: [smoke]
    when: [verb, past | perfect]
    gives: claim
    claims: past implied status.past_use
    examples: [He smoked in college.]
  - id: fact.history_as_record
    description: A "smoking history" that is taken or asked for may be empty.
    heads: [smoke, tobacco]
    when: [history, nominal, under_other_verb, about_thing | imperative | future]
    unless: [indefinite, oblique, figure, qualified]
    gives: claim
    claims: indirect hint status.indirect
    examples: [The alert is requesting smoking history.]
  - id: fact.remained_a_smoker
    description: In a case told in the past tense, one who "remained" a smoker is one.
    heads: [smoker]
    when: [keeps_up, past]
    unless: [figure]
    gives: claim
    claims: current implied status.current_implied
    examples: [He remained a daily smoker.]
  - id: fact.was_a_smoker
    description: Past use, with a time or of a smoker.
    heads: [smoke, smoker, tobacco, cigarette, diagnosis, topic]
    when: [past | history | prior, figure | is_smoker]
    gives: claim
    claims: past implied status.past_use
    examples: [He was a smoker.]
  - id: fact.past_use
    description: Past use, with no more said.
    heads: [smoke, smoker, tobacco, cigarette, diagnosis, topic]
    when: [past | history | prior]
    unless: [plain_noun_in_past]
    gives: claim
    claims: past hint status.past_use
    examples: [History of smoking.]
  - id: fact.has_been_smoker
    description: '"Has been a smoker", with no time or amount, is past use as "has smoked" is.'
    heads: [smoker]
    when: [perfect]
    unless: [figure, beside_rate, affirmed, qualified, clause.since, lifetime]
    gives: claim
    claims: past implied status.past_use
    examples: [She has been a smoker.]
  - id: fact.the_smoker
    description: '"The smoker" that someone tends or buys is not the patient.'
    heads: [smoker]
    when: [definite, under_other_verb]
    unless: [in_role, describes_other]
    gives: nothing
    adds: unread
    examples: [He has tended the smoker for 15 years.]
  - id: fact.odd_smoker
    description: A smoker of a kind that no rule knows.
    heads: [smoker]
    when: [unknown_modifier]
    gives: claim
    claims: current implied status.current_implied
    adds: unknown_word
    examples: [Quondam smoker.]
  - id: fact.remains_a_smoker
    description: One who "remains" a smoker smokes now.
    heads: [smoker]
    when: [keeps_up, present]
    gives: claim
    claims: current stated status.current
    examples: [She remains a smoker.]
  - id: fact.smoker
    description: A smoker, with no sign of an end.
    heads: [smoker]
    gives: claim
    claims: current implied status.current_implied
    examples: [62M smoker with a cough.]
  - id: fact.much_smoking
    description: Heavy smoking, or years of it, is at least past use.
    heads: [smoke]
    when: [gerund_alone, qualified | figure]
    unless: [describes_other, affirmed, continued, reported, since, before_rate]
    gives: claim
    claims: past hint status.past_use
    adds: extent
    examples: [Emphysema from heavy smoking.]
  - id: fact.other_sense
    description: A smoking word that only describes something else.
    heads: [tobacco, cigarette, smoke]
    when: [describes_other]
    unless: [answered, affirmed]
    gives: claim
    claims: indirect hint status.indirect
    examples: [Works as a tobacco auctioneer.]
  - id: fact.admitted_cigarettes
    description: Cigarettes that the patient admits to, against what was just said.
    heads: [cigarette]
    when: [reported, counted | affirmed, after_contrast]
    unless: [time, past]
    gives: claim
    claims: current stated status.current
    examples: [Says he quit but admits to a few cigarettes.]
  - id: fact.bare_exposure
    description: '"Tobacco exposure" may be to other people''s smoke.'
    heads: [tobacco, cigarette]
    when: [exposure]
    unless: [figure, before_rate]
    gives: claim
    claims: indirect hint status.indirect
    examples: [Positive for tobacco exposure.]
  - id: fact.affirmed_use
    description: Use that is affirmed, with no sign of an end.
    heads: [smoke, smoker, tobacco, cigarette, diagnosis, topic, ellipsis, habit]
    when: [affirmed | continued | reported | uses | since]
    gives: claim
    claims: current implied status.current_implied
    examples: [Uses tobacco daily.]
  - id: fact.smoking_so_much
    description: '"Smoking" with a rate straight after it tells of use.'
    heads: [smoke]
    when: [gerund_alone, before_rate]
    gives: claim
    claims: current implied status.current_implied
    examples: [Smoking 15 a day.]
  - id: fact.remains_a_habit
    description: '"Cigarettes remain a daily habit".'
    heads: [cigarette, tobacco, smoke]
    when: [is_subject, keeps_up, before_habit]
    unless: [describes_other]
    gives: claim
    claims: current implied status.current_implied
    examples: [Cigarettes remain a daily habit.]
  - id: fact.has_some
    description: '"Has two cigarettes on Fridays".'
    heads: [cigarette]
    when: [counted, present | perfect | affirmed]
    unless: [about_thing]
    gives: claim
    claims: current hint status.current_in_passing
    examples: [She has two cigarettes on Fridays.]
  - id: fact.unread_cigarettes
    description: Cigarettes, in words that no rule can read.
    heads: [cigarette]
    gives: claim
    claims: indirect hint status.indirect
    adds: extent unread
    examples: [Cigarettes are another matter.]
  - id: fact.bare_mention
    description: Smoking is named, and no more.
    heads: [smoke, smoker, tobacco, cigarette, diagnosis, topic, ellipsis, habit]
    gives: claim
    claims: indirect hint status.indirect
    adds: extent
    examples: [COPD from smoking.]
