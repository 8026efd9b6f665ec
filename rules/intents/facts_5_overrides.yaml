# What takes the place of the modality, in order of precedence. The request intent stays.
format: 1
facts:
  - id: intent.override.conditional
    description: It depends on a trigger.
    heads: [override]
    when: [conditioned | far.sign_threshold | fronted.sign_threshold]
    gives: conditional
    examples: [Start Zorvex if the pain returns.]
  - id: intent.override.call_for
    description: A call or a return for something that may happen.
    heads: [override]
    when: [deed_contact | deed_return, far.sign_trigger | fronted.sign_trigger]
    unless: [done_to]
    gives: conditional
    examples: [Call with any questions.]
  - id: intent.override.call_about
    description: A call for a symptom.
    heads: [override]
    when: [deed_contact, object.role.aim]
    unless: [object.thing_visit, object.named, by.writer]
    gives: conditional
    examples: [Call for a severe headache.]
  - id: intent.override.not_stopped
    description: What is not to be stopped is not prohibited.
    heads: [override]
    when: [sign_not | force_warning, via.deed_stop | via.deed_avoid]
    gives: unchanged
    examples: [Do not stop the aspirin.]
  - id: intent.override.prohibited
    description: It is to be avoided, stopped or held.
    heads: [override]
    when: [sign_not | force_warning | via.deed_stop | via.deed_avoid]
    gives: prohibited
    examples: [Avoid stairs.]
  - id: intent.override.optional
    description: As needed, or as tolerated.
    heads: [override]
    when: [own.at_will]
    gives: optional
    examples: [Use ice as needed.]
