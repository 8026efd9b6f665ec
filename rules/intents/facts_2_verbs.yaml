# Where the verb itself is the target, alone or with its object.
format: 1
facts:
  - id: intent.target.verb_checked
    description: What is followed up is a test, and no visit.
    heads: [verb]
    when: [deed_return, object.taken, object.role.object]
    unless: [has]
    gives: nothing
    examples: [Follow up blood cultures.]
  - id: intent.target.verb_problem
    description: A problem that is followed up with a test makes no visit.
    heads: [verb]
    when: [deed_return, has_target, object.role.object, object.definite]
    gives: nothing
    examples: [We will follow up the anemia with a CBC.]
  - id: intent.target.verb_called
    description: A call that the writer will get.
    heads: [verb]
    when: [deed_contact, by.writer, passive]
    gives: nothing
    examples: [We will be called.]
  - id: intent.target.verb_call
    description: A call, with whom to call.
    heads: [verb]
    when: [deed_contact]
    unless: [subject.taken]
    gives: called
    examples: [Call the office.]
  - id: intent.target.verb_own
    description: A visit, a transfer or an operation.
    heads: [verb]
    when: [deed_return | deed_resume | deed_move | deed_operate]
    unless: [subject.taken]
    gives: verb
    examples: [Return in a week.]
  - id: intent.target.verb_recheck
    description: A recheck of nothing that is named is a visit.
    heads: [verb]
    when: [deed_repeat]
    unless: [object.role.object, subject.taken, done_to]
    gives: verb
    examples: [Recheck in a week.]
  - id: intent.target.verb_has_target
    description: A thing is the target.
    heads: [verb]
    when: [object.taken | subject.taken | after_aside | deed_idle]
    gives: nothing
    examples: [Start Zorvex.]
  - id: intent.target.verb_comes_next
    description: A thing that "will follow" only comes later.
    heads: [verb]
    when: [deed_follow, by.thing]
    unless: [passive]
    gives: nothing
    examples: [A full report will follow.]
  - id: intent.target.verb_watched
    description: Watching, with no word of what, or of a symptom.
    heads: [verb]
    when: [deed_monitor | deed_follow, object.none | object.thing_vague | object.role.aim | object.role.means |
        object.ends_vague | object.general | object.role.place | object.pronoun]
    unless: [has_target]
    gives: called
    examples: [We will monitor.]
  - id: intent.target.verb_sent
    description: What is sent is only the specimen.
    heads: [verb]
    when: [has_target, list.thing_laboratory]
    gives: nothing
    examples: [Send the fluid for culture.]
  - id: intent.target.verb_leads
    description: The verb only takes a specimen or the patient to the target.
    heads: [verb]
    when: [target.role.aim, deed_unlisted, near.sign_send | done_to]
    gives: nothing
    examples: [Send the urine for zorvex.]
  - id: intent.target.verb_denied_line
    description: A deed that a line with no verb forbids.
    heads: [verb]
    when: [fragment, sign_not, deed_unlisted]
    gives: phrase
    examples: ['Instructions: no pushing or pulling a cart.']
  - id: intent.target.verb_of_thing
    description: What a thing or the writer will do, in a verb that no rule lists.
    heads: [verb]
    when: [by.thing | by.carer | by.writer | fragment]
    unless: [force_advice, force_order, force_warning, force_leave, to_person]
    gives: nothing
    examples: [The rash will fade.]
  - id: intent.target.verb_instruction
    description: An unlisted verb is an instruction, with its object.
    heads: [verb]
    when: [deed_unlisted]
    unless: [done_to, object.pronoun]
    gives: phrase
    examples: [Elevate the leg.]
