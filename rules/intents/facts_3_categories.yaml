# The category of a target: by its verb, its last listed word, its ending or its dose. A guess is flagged.
format: 1
facts:
  - id: intent.category.our_call
    description: A call that the writer will make.
    heads: [category]
    when: [verb, deed_contact, by.writer]
    unless: [has, force_advice, force_order]
    gives: other
    examples: [I will call her surgeon.]
  - id: intent.category.call
    description: Calling, or seeking help.
    heads: [category]
    when: [verb, deed_contact]
    gives: patient_instruction
    examples: [Call the office.]
  - id: intent.category.visit
    description: Coming back.
    heads: [category]
    when: [verb, deed_return | deed_repeat]
    gives: appointment_followup
    examples: [Return in a week.]
  - id: intent.category.move
    description: An admission, a transfer or a discharge.
    heads: [category]
    when: [verb, deed_move]
    gives: other
    examples: [Admit to telemetry.]
  - id: intent.category.operation
    description: A verb that is a procedure.
    heads: [category]
    when: [verb, deed_operate]
    gives: procedure
    examples: [We will excise the cyst.]
  - id: intent.category.followed
    description: The patient will be followed.
    heads: [category]
    when: [verb, deed_follow]
    gives: appointment_followup
    examples: [We will follow.]
  - id: intent.category.watched
    description: Watching, or keeping a record.
    heads: [category]
    when: [verb, deed_monitor | near.sign_record]
    gives: monitoring
    examples: [We will monitor.]
  - id: intent.category.instruction
    description: Any other verb.
    heads: [category]
    when: [verb]
    gives: patient_instruction
    examples: [Elevate the leg.]
  - id: intent.category.named_visit
    description: A visit, as a noun.
    heads: [category]
    when: [heads.deed_return | thing_visit]
    unless: [also.thing_laboratory, thing_imaging, thing_laboratory, thing_procedure]
    gives: appointment_followup
    examples: [Schedule a follow-up visit.]
  - id: intent.category.visit_line
    description: Whom to see, with a time or under a label for return visits.
    heads: [category]
    when: [label_follow_up | timed, fragment, thing_service]
    unless: [headed]
    gives: appointment_followup
    examples: ['Follow-up: with her surgeon in May.']
  - id: intent.category.see_again
    description: A clinician who is to be seen at a set time.
    heads: [category]
    when: [deed_see | deed_return, thing_service, own.timed | own.repeated]
    gives: appointment_followup
    examples: [She is to see her surgeon in 3 weeks.]
  - id: intent.category.referral
    description: What the patient is referred to.
    heads: [category]
    when: [deed_refer | heads.deed_refer | under.deed_refer | label_referrals]
    unless: [thing_tracing, thing_imaging, thing_laboratory, thing_procedure]
    gives: referral
    examples: [Refer to physical therapy.]
  - id: intent.category.listed_referral
    description: A therapy or a service in a list that ends in "consults".
    heads: [category]
    when: [thing_therapy | thing_service, list.heads.deed_refer]
    gives: referral
    examples: [She needs physical therapy and nursing consults.]
  - id: intent.category.drawn
    description: A value in a list of tests.
    heads: [category]
    when: [thing_measure, list.thing_laboratory]
    unless: [deed_monitor]
    gives: laboratory
    examples: [Get a blood sugar and a CBC.]
  - id: intent.category.watched_thing
    description: What is watched.
    heads: [category]
    when: [deed_monitor | heads.deed_monitor | under.deed_monitor | thing_measure]
    unless: [thing_self_care, thing_imaging]
    gives: monitoring
    examples: [Monitor the potassium.]
  - id: intent.category.measured
    description: What could be given is here measured.
    heads: [category]
    when: [thing_analyte, deed_obtain | deed_order | deed_repeat | deed_return]
    unless: [own.dosed, own.routed, also.thing_form, also.thing_medication]
    gives: laboratory
    examples: [Check the potassium.]
  - id: intent.category.ordered_level
    description: What could be given, or is unknown, in a list of tests.
    heads: [category]
    when: [thing_analyte | strange, list.thing_laboratory]
    unless: [own.dosed, deed_start, deed_continue]
    gives: laboratory
    examples: [Order a CBC and a zorvex.]
  - id: intent.category.laboratory
    description: A test of a specimen.
    heads: [category]
    when: [thing_laboratory]
    gives: laboratory
    examples: [Order a CBC.]
  - id: intent.category.imaging
    description: A scan or a film.
    heads: [category]
    when: [thing_imaging]
    gives: imaging
    examples: [Order an MRI.]
  - id: intent.category.imaging_study
    description: An examination that a word for imaging describes.
    heads: [category]
    when: [thing_exam, also.thing_imaging]
    gives: imaging
    examples: [Order a Doppler exam.]
  - id: intent.category.procedure
    description: An operation or an injection.
    heads: [category]
    when: [thing_procedure]
    unless: [dosed]
    gives: procedure
    examples: [Schedule a biopsy.]
  - id: intent.category.tracing
    description: A test that is neither of a specimen nor an image.
    heads: [category]
    when: [thing_tracing]
    gives: other
    examples: [Order an EKG.]
  - id: intent.category.diet_line
    description: A line under a label for diet or activity.
    heads: [category]
    when: [label_self_care, fragment]
    unless: [thing_therapy, thing_medication]
    gives: patient_instruction
    examples: ["Instructions:\nDiet: 2 gram sodium."]
  - id: intent.category.medicine
    description: A medicine, by its name, its form or its ending.
    heads: [category]
    when: [thing_medication | thing_form | thing_analyte]
    gives: medication
    examples: [Start warfarin.]
  - id: intent.category.drug_treatment
    description: A treatment with a medicine.
    heads: [category]
    when: [thing_treatment, also.thing_medication]
    gives: medication
    examples: [Start antibiotic therapy.]
  - id: intent.category.therapy
    description: Rehabilitation, a support or a physical treatment.
    heads: [category]
    when: [thing_therapy]
    gives: therapy
    examples: [Use a sling.]
  - id: intent.category.self_care
    description: Diet, activity or the care of a wound.
    heads: [category]
    when: [thing_self_care | label_self_care]
    gives: patient_instruction
    examples: [Advised a soft diet.]
  - id: intent.category.dosed
    description: Whatever has a dose or a route, or is in a list of medicines.
    heads: [category]
    when: [dosed | routed | in_medicines | label_medicines]
    gives: medication
    examples: [Start Zorvex 20 mg.]
  - id: intent.category.service
    description: A clinician or a service.
    heads: [category]
    when: [thing_service | also.thing_service | deed_see]
    gives: referral
    examples: [She should see a dentist.]
  - id: intent.category.exam
    description: An examination or a work-up of no stated kind.
    heads: [category]
    when: [thing_exam]
    unless: [also.thing_laboratory, also.thing_imaging]
    gives: other
    examples: [We will do a full examination.]
  - id: intent.category.worn
    description: What is worn.
    heads: [category]
    when: [near.sign_worn]
    unless: [sign_not]
    gives: therapy
    adds: guessed_category
    examples: [She should wear a truss.]
  - id: intent.category.treatment
    description: A treatment of no stated kind.
    heads: [category]
    when: [thing_treatment]
    gives: therapy
    adds: guessed_category
    examples: [Continue the treatment.]
  - id: intent.category.among_therapies
    description: An ordinary word in a list of therapies.
    heads: [category]
    when: [unnamed, list.thing_therapy, deed_obtain | deed_order | does]
    unless: [strange]
    gives: therapy
    adds: guessed_category
    examples: ['She will get aquatics, movement and speech therapy.']
  - id: intent.category.followed_thing
    description: What is followed.
    heads: [category]
    when: [deed_follow]
    gives: monitoring
    adds: guessed_category
    examples: [We will follow the stenosis.]
  - id: intent.category.tested
    description: What is obtained or ordered is most often a test.
    heads: [category]
    when: [deed_obtain | deed_order | deed_repeat | under.deed_order | label_tests | thing_test]
    gives: laboratory
    adds: guessed_category
    examples: [Order a zorvex.]
  - id: intent.category.sent_for
    description: What a specimen is sent for.
    heads: [category]
    when: [near.sign_send, role.aim]
    gives: laboratory
    adds: guessed_category
    examples: [Send the urine for zorvex.]
  - id: intent.category.due
    description: An unlisted word with a day and no dose is most often a test.
    heads: [category]
    when: [fragment, no_deed, strange, timed]
    unless: [repeated, own.repeated, own.at_will]
    gives: laboratory
    adds: guessed_category
    examples: ['Plan: Zorvex on Monday.']
  - id: intent.category.done
    description: What is performed or booked.
    heads: [category]
    when: [deed_perform | deed_schedule | does]
    gives: procedure
    adds: guessed_category
    examples: [We will perform a zorvex.]
  - id: intent.category.prescribed
    description: What is prescribed, or an unlisted word that is started, taken or stopped.
    heads: [category]
    when: [strange | deed_prescribe | under.deed_prescribe]
    gives: medication
    adds: guessed_category
    examples: [Start Zorvex.]
  - id: intent.category.advised
    description: Anything else that the patient is to do or avoid.
    heads: [category]
    when: [deed_avoid | via.deed_avoid | deed_adjust | deed_use | deed_stop | deed_continue | deed_start | deed_unlisted
        | sign_not | force_advice | force_order | force_warning]
    gives: patient_instruction
    adds: guessed_category
    examples: [Avoid stairs.]
  - id: intent.category.other
    description: The remainder.
    heads: [category]
    gives: other
    adds: guessed_category
    examples: [Consider a move.]
