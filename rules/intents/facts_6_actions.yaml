# The `action`, where it is not the usual one of the category.
format: 1
facts:
  - id: intent.action.not_stopped
    description: What is not to be stopped goes on.
    heads: [action]
    when: [sign_not | force_warning, via.deed_stop | via.deed_avoid]
    gives: continue
    examples: [Do not stop the aspirin.]
  - id: intent.action.stop_if
    description: A condition takes the place of `prohibited`, so the action keeps the denial.
    heads: [action]
    when: [conditioned | far.sign_threshold, sign_not | force_warning | via.deed_stop | via.deed_avoid]
    gives: stop
    examples: [Do not drive if you are drowsy.]
  - id: intent.action.instruct
    description: Whatever the patient is to do is an instruction.
    heads: [action]
    when: [is.patient_instruction]
    gives: instruct
    examples: [Reduce salt.]
  - id: intent.action.stop
    description: Stopping, holding or avoiding.
    heads: [action]
    when: [via.deed_stop | via.deed_avoid]
    gives: stop
    examples: [Hold the aspirin.]
  - id: intent.action.adjust
    description: A change of dose or of kind.
    heads: [action]
    when: [via.deed_adjust | via.deed_switch]
    gives: adjust
    examples: [Increase the aspirin.]
  - id: intent.action.continue
    description: Going on.
    heads: [action]
    when: [via.deed_continue]
    gives: continue
    examples: [Continue taking aspirin.]
  - id: intent.action.repeat
    description: Doing a test or a treatment again.
    heads: [action]
    when: [via.deed_repeat | holds.deed_repeat]
    unless: [is.appointment_followup]
    gives: repeat
    examples: [Order a repeat MRI.]
  - id: intent.action.schedule
    description: Booking.
    heads: [action]
    when: [via.deed_schedule]
    unless: [is.referral]
    gives: schedule
    examples: [Schedule an MRI.]
