# The table from frames to facts, in two files. The first row that fits decides. A row fits a target whose type is one
# of its `heads`, that has every feature in `when` (of those with bars between them, any one), and none in `unless`.
# The features are the meanings of the modifiers that reach the target, and those of smokeext/actions/features.py.
# `gives` is the record's status, or nothing. `claims` is its modality and its request intent.
format: 1
facts:
  - id: action.fact.not_the_patients
    description: Someone else's care, or a leaflet's words.
    when: [other_person | section.family | section.education]
    gives: nothing
    examples: [Her husband will start varenicline., Quitline referral sent for his wife.]
    near_misses: [Wife smokes and we will start varenicline., Husband quit in 2019. Start varenicline.]
  - id: action.fact.unanswered
    description: A form's row that is blank, or answered with a no.
    when: [unanswered]
    gives: nothing
    examples: ["LDCT ordered: No"]
    near_misses: ["LDCT ordered: Yes"]
  - id: action.fact.aside
    description: A target in a condition, a reason or a time anchor is not what the sentence plans.
    when: [aside]
    gives: nothing
    examples: [Order PFTs after the LDCT.]
    near_misses: [Order PFTs and LDCT.]
  - id: action.fact.counselled
    description: '"Counseled" is done, whatever follows.'
    heads: [cessation_counselling]
    when: [is_past_verb]
    unless: [future, infinitive, modal, negated, never, uncertain]
    gives: done
    examples: ["Counseled on cessation, not interested."]
    near_misses: [Will be counseled on cessation.]
  - id: action.fact.urged
    description: Urging someone to stop is counselling that is done.
    heads: [cessation_counselling]
    when: [needs.talk | in_label, urged]
    unless: [future, negated, never]
    gives: done
    examples: [Advised to quit smoking.]
    near_misses: [Advised to call the quitline.]
  - id: action.fact.declined
    description: The patient refuses.
    when: [declined]
    gives: declined
    claims: recommended proposal
    examples: [Declines LDCT.]
    near_misses: ["Discussed LDCT, she declines colonoscopy."]
  - id: action.fact.prohibited
    description: The clinician forbids it.
    when: [prohibited]
    gives: planned
    claims: prohibited order
    examples: [Avoid varenicline.]
    near_misses: [Start varenicline and avoid alcohol.]
  - id: action.fact.denied
    description: It is denied, or not known.
    when: [negated | never | ended | denied_after | unknown]
    gives: nothing
    examples: [Has never had an LDCT., LDCT is not indicated., No quit date set.]
    near_misses: [LDCT showed no nodules.]
  - id: action.fact.over
    description: It was tried and is over, or never came about.
    when: [leads.over]
    gives: nothing
    examples: [Missed the quit date he had set.]
    near_misses: [Will retry the nicotine patch he tried.]
  - id: action.fact.stopped
    description: It has been stopped or cancelled.
    when: [discontinue, told_verb]
    unless: [future, infinitive, modal]
    gives: nothing
    examples: [Stopped varenicline.]
    near_misses: [Varenicline will be stopped.]
  - id: action.fact.scan_talk
    description: A scan that is only to be talked about.
    heads: [screening_ct]
    when: [discuss]
    gives: nothing
    examples: [Will discuss LDCT next visit.]
    near_misses: ["Discussed LDCT, order placed."]
  - id: action.fact.scan_as_option
    description: A scan that was only talked of as a possibility.
    heads: [screening_ct]
    when: [talked, optional | considered]
    unless: [ordered]
    gives: nothing
    examples: [Discussed the option of LDCT.]
    near_misses: [LDCT is an option.]
  - id: action.fact.help_talk
    description: A medicine or a referral that is only to be talked about.
    heads: [cessation_medicine, referral]
    when: [discuss]
    unless: [ordered]
    gives: nothing
    examples: [Will discuss varenicline.]
    near_misses: [Will discuss quitting.]
  - id: action.fact.title
    description: The mere title of a problem.
    when: [heading, verbless]
    unless: [timed]
    gives: nothing
    examples: ["Assessment and plan: lung cancer screening"]
    near_misses: [Lung cancer screening in 12 months.]
