# Which noun phrases are targets. A phrase is `named` if a word or an ending gives its kind, and `strange` if no
# dictionary has a word of it. Its role is `object`, `loose` after another phrase, or that of its preposition.
format: 1
facts:
  - id: intent.target.bare_referral
    description: A consultation that is still to come, with nobody named.
    heads: [thing]
    when: [heads.deed_refer, thing_carrier, carries_nothing, force_future | force_advice | force_weighed, role.object]
    unless: [definite, in_aside, has_target, deed_idle]
    gives: target
    examples: [A consult is pending.]
  - id: intent.target.bare_refill
    description: Prescriptions that are refilled, with no medicine named.
    heads: [thing]
    when: [heads.deed_prescribe, thing_carrier, carries_nothing, deed_prescribe, role.object, definite]
    unless: [in_aside, has_target]
    gives: target
    examples: [I refilled her prescriptions.]
  - id: intent.target.none
    description: A pronoun, a noun that only leads to the target, or one that names no action.
    heads: [thing]
    when: [pronoun | thing_carrier | thing_care | thing_vague | general | ends_vague | announces]
    gives: nothing
    examples: [Start a course of Zorvex.]
  - id: intent.target.titled
    description: A clinician by name is a target only as someone to see.
    heads: [thing]
    when: [titled]
    unless: [deed_see, deed_return, deed_refer, under.deed_refer, deed_schedule, label_follow_up,
        label_referrals, timed]
    gives: nothing
    examples: [We will follow Dr. Quill's advice.]
  - id: intent.target.adjective
    description: An adjective alone belongs to a noun further on.
    heads: [thing]
    when: [adjective]
    unless: [label_self_care, after_target, sign_not, of_person]
    gives: adjective
    examples: [Get a flat and upright film.]
  - id: intent.target.form_of_target
    description: The form in which the target before it comes.
    heads: [thing]
    when: [thing_form, has_target, role.goal | role.loose]
    unless: [strange, also.thing_medication, deed_switch]
    gives: nothing
    examples: [Increase the Zorvex to 4 mg tablets.]
  - id: intent.target.added_to
    description: What the target is added to.
    heads: [thing]
    when: [deed_start, role.goal, has_target, definite]
    gives: nothing
    examples: [Zorvex will be added to her regimen.]
  - id: intent.target.place
    description: The place where a test is done.
    heads: [thing]
    when: [thing_laboratory, definite, role.goal | deed_refer, next.role.aim, next.named | next.strange]
    gives: nothing
    examples: [We will send her to the lab for a CBC.]
  - id: intent.target.title
    description: The title of a problem, or the subject of a sentence that was cut short.
    heads: [thing]
    when: [fragment, no_deed, title | definite]
    unless: [forced, dosed, in_medicines, in_orders, thing_laboratory, thing_imaging]
    gives: nothing
    examples: ["Plan: rest.\n\nNutrition. Advance the diet."]
  - id: intent.target.possible_problem
    description: What is possible, and of no known kind, is a diagnosis.
    heads: [thing]
    when: [force_possible, no_deed]
    unless: [ends_named, dosed, headed]
    gives: nothing
    examples: ['Plan: possible gout.']
  - id: intent.target.listed_risk
    description: A member of a list of risks, in a line with no verb.
    heads: [thing]
    when: [fragment, no_deed, near.sign_risk, role.member]
    gives: nothing
    examples: ['Plan: risks including a transfusion.']
  - id: intent.target.weighed_problem
    description: An illness that is considered is a diagnosis.
    heads: [thing]
    when: [force_weighed, no_deed, unnamed, near.sign_illness]
    unless: [dosed, routed, headed]
    gives: nothing
    examples: [Consider Lyme disease.]
  - id: intent.target.found_by
    description: The test with which something is to be found out.
    heads: [thing]
    when: [deed_idle, forced, role.means, thing_imaging | thing_laboratory | thing_procedure | thing_tracing]
    unless: [in_aside]
    gives: target
    examples: [We will confirm it with an MRI.]
  - id: intent.target.to_find
    description: A clinician whom the patient is to find.
    heads: [thing]
    when: [deed_idle, force_advice, to_person, role.object, thing_service]
    unless: [in_aside, subject]
    gives: target
    examples: [I urged her to find a dentist.]
  - id: intent.target.idle
    description: The object of a verb of talk or outcome.
    heads: [thing]
    when: [deed_idle]
    gives: nothing
    examples: [We will discuss surgery.]
  - id: intent.target.after_purpose
    description: A verb coordinated with a purpose is one too, unless it has a medicine or a test.
    heads: [thing]
    when: [after_aside]
    unless: [thing_medication, thing_form, thing_imaging, thing_laboratory, thing_service, thing_therapy, dosed,
        deed_continue, deed_avoid]
    gives: nothing
    examples: [Use ice to ease the sprain and reduce the swelling.]
  - id: intent.target.resumed
    description: A list goes on after a purpose or a preposition, with a medicine, a test or a treatment.
    heads: [thing]
    when: [item, in_aside | resumes, has_target, dosed | thing_medication | thing_form | thing_imaging |
        thing_laboratory | thing_therapy | thing_procedure | thing_tracing]
    unless: [deed_return, deed_contact, deed_move, deed_operate]
    gives: target
    examples: [Start aspirin for pain and warfarin for clots.]
  - id: intent.target.resumed_unknown
    description: So it does with an unlisted word, after "of".
    heads: [thing]
    when: [item, resumes, role.part, has_target, strange, deed_obtain | deed_order]
    unless: [definite, in_aside]
    gives: target
    examples: [Get a CT of the chest and a zorvex.]
  - id: intent.target.resumed_remedy
    description: So it does with an unlisted word that is for something in its turn.
    heads: [thing]
    when: [item, resumes, role.aim, has_target, strange, next.role.aim]
    unless: [in_aside, titled]
    gives: target
    examples: [Continue aspirin for pain and Zorvex for nausea.]
  - id: intent.target.in_aside
    description: It is part of a purpose or a reason.
    heads: [thing]
    when: [in_aside]
    gives: nothing
    examples: [Order a film to check the cast.]
  - id: intent.target.perhaps_problem
    description: An unknown phrase before a comma is a problem, and no part of the subject.
    heads: [thing]
    when: [before_comma]
    unless: [named, dosed, headed]
    gives: nothing
    examples: ['Gout, colchicine was prescribed.']
  - id: intent.target.result
    description: A test with its value, among others that are still to come.
    heads: [thing]
    when: [subject, no_deed, valued, thing_laboratory | thing_analyte | thing_measure]
    gives: nothing
    examples: ['Ferritin of 12, and a TSH is pending.']
  - id: intent.target.will_be
    description: What a value or a medicine will be is no action.
    heads: [thing]
    when: [subject, no_deed, copular, thing_laboratory | thing_measure | thing_medication | thing_self_care,
        force_future, future]
    unless: [passive]
    gives: nothing
    examples: [Her goal LDL will be 70.]
  - id: intent.target.may_be
    description: What a result may be, or may be due to, is no action.
    heads: [thing]
    when: [subject, force_may, no_deed | deed_unlisted, thing_laboratory | thing_measure | thing_analyte]
    unless: [force_advice, force_weighed]
    gives: nothing
    examples: [The ferritin may be inflated by the infection.]
  - id: intent.target.subject_of_active
    description: The subject of an active verb is not what is asked for.
    heads: [thing]
    when: [subject]
    unless: [passive, no_deed, deed_continue, deed_start, deed_stop]
    gives: nothing
    examples: [Surgery will take an hour.]
  - id: intent.target.subject_with_object
    description: Nor is a subject that has an object.
    heads: [thing]
    when: [subject, has_object, no_deed]
    unless: [passive]
    gives: nothing
    examples: [The films suggest gout.]
  - id: intent.target.subject_detail
    description: A phrase within the subject.
    heads: [thing]
    when: [subject]
    unless: [role.object, role.member, thing_medication]
    gives: nothing
    examples: [A film of the cast will be obtained.]
  - id: intent.target.subject_unknown
    description: A subject of no known kind, with no verb that orders it.
    heads: [thing]
    when: [subject]
    unless: [named, strange, dosed, headed, deed_order, deed_obtain, deed_prescribe, deed_repeat, deed_start, deed_stop,
        deed_schedule, deed_perform, deed_continue, deed_avoid, deed_give, deed_use, force_leave]
    gives: nothing
    examples: [The rash should be covered.]
  - id: intent.target.actor
    description: A clinician as the subject is who acts.
    heads: [thing]
    when: [subject, thing_service]
    unless: [deed_refer, deed_order, headed, under.deed_refer]
    gives: nothing
    examples: [Her doctor should be told.]
  - id: intent.target.visit_test
    description: A test or a procedure that a visit is for.
    heads: [thing]
    when: [deed_return | deed_move | near.deed_return, role.aim | role.means, thing_imaging | thing_laboratory |
        thing_procedure | thing_tracing, ends_named]
    gives: target
    examples: [Return for a chest film.]
  - id: intent.target.visit_to_have
    description: What the patient comes to have.
    heads: [thing]
    when: [deed_return | deed_move, has, role.object, ends_strange | thing_imaging | thing_laboratory |
        thing_procedure | thing_tracing]
    unless: [subject, titled]
    gives: target
    examples: [She will return to have a zorvex.]
  - id: intent.target.seen
    description: Whom the patient is to see.
    heads: [thing]
    when: [deed_return, role.object, thing_service]
    gives: target
    examples: [She should see her dentist.]
  - id: intent.target.seen_by
    description: By whom the patient is to be seen.
    heads: [thing]
    when: [deed_see, role.agent, thing_service]
    gives: target
    examples: [We will have her seen by neurology.]
  - id: intent.target.follow_up_test
    description: A procedure or a test that "follow-up" only describes.
    heads: [thing]
    when: [deed_return, role.object, thing_procedure | thing_tracing, first]
    unless: [definite, subject]
    gives: target
    examples: [He will require follow-up colonoscopy.]
  - id: intent.target.checked
    description: What is to be followed up.
    heads: [thing]
    when: [deed_return, role.object | role.means, thing_laboratory | thing_imaging | thing_analyte]
    gives: target
    examples: [Follow up blood cultures.]
  - id: intent.target.result_of
    description: The test whose result is to be followed.
    heads: [thing]
    when: [deed_follow | deed_monitor, role.part, thing_laboratory | thing_imaging]
    unless: [has_target, subject]
    gives: target
    examples: [We will follow the result of the throat swab.]
  - id: intent.target.sent_home_on
    description: What the patient is sent home with.
    heads: [thing]
    when: [deed_move, role.means, dosed | thing_medication | thing_form | thing_self_care | thing_therapy | strange]
    gives: target
    examples: [Discharge on a soft diet.]
  - id: intent.target.of_visit
    description: Whom and where a visit, a call or a transfer concerns.
    heads: [thing]
    when: [deed_return | deed_contact | deed_resume | deed_move | deed_operate]
    gives: nothing
    examples: [Follow up with her surgeon.]
  - id: intent.target.group
    description: A group whose members are named.
    heads: [thing]
    when: [next.role.member, next.named | next.dosed | next.strange]
    gives: nothing
    examples: [Start a statin such as Zorvex.]
  - id: intent.target.group_of
    description: Medicines or tests in general, before "of" and their names.
    heads: [thing]
    when: [group, next.role.part, next.ends_strange | next.dosed | next.thing_medication | next.thing_laboratory]
    gives: group
    examples: [Resume her medications of Zorvex and aspirin.]
  - id: intent.target.group_as_subject
    description: A group whose members are named after the verb.
    heads: [thing]
    when: [subject, members_follow]
    gives: nothing
    examples: [Labs will be drawn today including a CBC.]
  - id: intent.target.means_follows
    description: A problem or a vague treatment, before the means that is meant.
    heads: [thing]
    when: [unnamed | thing_treatment | thing_test | thing_exam, next.role.means | next.role.loose | next.role.part,
        next.named | next.dosed]
    unless: [dosed, strange, next.thing_service, next.thing_self_care, deed_avoid, deed_unlisted]
    gives: nothing
    examples: [Continue treatment with warfarin.]
  - id: intent.target.next_item
    description: The item after a target.
    heads: [thing]
    when: [item, after_target]
    unless: [fragment]
    gives: target
    examples: [Continue with the zorvex panel and the quillon.]
  - id: intent.target.member
    description: A member of a group.
    heads: [thing]
    when: [role.member | after_group, named | dosed | strange | has_target]
    gives: target
    examples: [Order labs including a CBC.]
  - id: intent.target.named_medicine
    description: A medicine that names the treatment before it.
    heads: [thing]
    when: [role.part | role.means, after_target, list.thing_medication | list.thing_treatment, strange |
        thing_medication]
    unless: [item]
    gives: target
    examples: [Continue antibiotics with Zorvex.]
  - id: intent.target.treated
    description: What is treated is the problem.
    heads: [thing]
    when: [deed_treat, role.object | role.aim]
    unless: [subject]
    gives: nothing
    examples: [Treat the cough with Zorvex.]
  - id: intent.target.fragment_result
    description: In a line with no verb, a result or a problem.
    heads: [thing]
    when: [fragment, near.sign_result | near.sign_earlier | before.sign_earlier | label_reasons]
    unless: [forced, dosed, in_medicines, thing_self_care]
    gives: nothing
    examples: ['Plan: chest film normal.']
  - id: intent.target.listed_medicine
    description: A line in a list of medicines.
    heads: [thing]
    when: [fragment, no_deed, in_medicines | label_medicines, role.object]
    gives: target
    examples: ['Discharge medications: Zorvex.']
  - id: intent.target.listed
    description: A line under a label for diet, referrals or tests.
    heads: [thing]
    when: [fragment, no_deed, label_self_care | label_referrals | label_tests, role.object]
    unless: [item]
    gives: target
    adds: guessed_target
    examples: ["Instructions:\nDiet: regular."]
  - id: intent.target.visit_line
    description: Whom to see, under a label for return visits.
    heads: [thing]
    when: [fragment, no_deed, label_follow_up, first, thing_service]
    gives: target
    examples: ['Follow-up: with her surgeon in May.']
  - id: intent.target.fragment_denied
    description: In an assessment, a denial with no verb tells a finding.
    heads: [thing]
    when: [fragment, no_deed, sign_not]
    unless: [named, gerund, label_treatment, in_orders, timed, far.thing_self_care, after_target]
    gives: nothing
    examples: ['Plan: no evidence of gout.']
  - id: intent.target.fragment_timed
    description: In a line with no verb, an unlisted word with a time is due then.
    heads: [thing]
    when: [fragment, no_deed, ends_strange, timed, role.object]
    unless: [titled]
    gives: target
    adds: guessed_target
    examples: ['Plan: Zorvex on Monday.']
  - id: intent.target.fragment_remedy
    description: In a line with no verb, an unlisted word that is for something is a remedy.
    heads: [thing]
    when: [fragment, no_deed, ends_strange, role.object, next.role.aim]
    unless: [titled]
    gives: target
    adds: guessed_target
    examples: ['Plan: Zorvex for pain.']
  - id: intent.target.fragment_unknown
    description: In a line with no verb, a phrase of no known kind is taken for a problem.
    heads: [thing]
    when: [fragment, no_deed]
    unless: [forced, named, dosed, routed, repeated, at_will, headed, carried, sign_not, after_target]
    gives: nothing
    examples: ['Plan: gout.']
  - id: intent.target.fragment_problem
    description: 'A known word that only describes another: "alcohol abuse", "drug rash".'
    heads: [thing]
    when: [fragment, no_deed, named]
    unless: [forced, ends_named, strange, dosed, routed, repeated, sign_not, headed]
    gives: nothing
    examples: ['Plan: alcohol abuse.']
  - id: intent.target.unlisted_change
    description: What the writer will do to a word that no dictionary has is most often done to a medicine.
    heads: [thing]
    when: [deed_unlisted, by.writer, forced, ends_strange, role.object, first]
    gives: target
    adds: guessed_target
    examples: [We will bump up her Zorvex.]
  - id: intent.target.under_instruction
    description: An unlisted verb is the target, with its object.
    heads: [thing]
    when: [deed_unlisted, first]
    unless: [subject, item, dosed, thing_medication, thing_form, thing_imaging, thing_laboratory, thing_procedure,
        thing_therapy, thing_test, thing_tracing, thing_visit]
    gives: nothing
    examples: [Elevate the leg.]
  - id: intent.target.named_object
    description: The object of a verb or of a force, of a known kind.
    heads: [thing]
    when: [role.object, named | dosed | routed | headed]
    unless: [resumes]
    gives: target
    examples: [Order a chest film.]
  - id: intent.target.further_object
    description: A further object of an unlisted verb.
    heads: [thing]
    when: [deed_unlisted, item, role.object]
    unless: [by.thing, by.writer]
    gives: target
    examples: ['Refrain from straining, yard work and stairs.']
  - id: intent.target.sent_for
    description: The test that something is sent for.
    heads: [thing]
    when: [deed_unlisted, role.aim, thing_laboratory]
    gives: target
    examples: [Send the fluid for culture.]
  - id: intent.target.sent_for_unknown
    description: An unlisted word that a specimen is sent for.
    heads: [thing]
    when: [deed_unlisted, near.sign_send, role.aim, ends_strange]
    unless: [has_target]
    gives: target
    examples: [We will send the urine for zorvex.]
  - id: intent.target.taken_for
    description: The test or the procedure that the patient is taken somewhere for.
    heads: [thing]
    when: [deed_unlisted, by.patient | to_person, forced, role.aim, thing_imaging | thing_procedure | thing_tracing,
        ends_named]
    unless: [has_target, definite]
    gives: target
    examples: [She will be brought to the suite for angiography.]
  - id: intent.target.referred_for
    description: The test that the patient is sent somewhere for.
    heads: [thing]
    when: [deed_refer, role.aim, thing_laboratory | thing_imaging | thing_tracing, ends_named]
    gives: target
    examples: [Refer to the sleep clinic for a polysomnogram.]
  - id: intent.target.no_verb
    description: A word of no known kind that is only said to be, or to be had or given.
    heads: [thing]
    when: [no_deed | deed_give | deed_see | deed_treat | deed_follow, role.object]
    unless: [strange, force_advice, force_weighed, force_warning, sign_not, carried, after_target, does]
    gives: nothing
    examples: [She will be a grandparent.]
  - id: intent.target.object
    description: The object of a verb or of a force, whatever it names.
    heads: [thing]
    when: [role.object]
    unless: [resumes, deed_unlisted]
    gives: target
    examples: [Order a zorvex.]
  - id: intent.target.sent_to
    description: Where the patient is sent.
    heads: [thing]
    when: [deed_refer | under.deed_refer, role.goal | role.means]
    unless: [has_target, resumes]
    gives: target
    examples: [Refer to Quillon.]
  - id: intent.target.unlisted_verb
    description: A word that no dictionary has, where a verb is due.
    heads: [thing]
    when: [no_deed, force_order | force_advice, role.goal, first, strange]
    gives: target
    examples: [She was instructed to zorvex.]
  - id: intent.target.logged
    description: What something is watched with.
    heads: [thing]
    when: [deed_monitor | deed_follow, role.means, first]
    unless: [thing_service]
    gives: target
    examples: [We will follow her with serial exams.]
  - id: intent.target.fragment_detail
    description: In a line with no verb, a test after a preposition tells a result.
    heads: [thing]
    when: [fragment, no_deed, role.means | role.place | role.goal]
    unless: [forced, in_orders, thing_medication, thing_form, thing_therapy, dosed]
    gives: nothing
    examples: ['Plan: headache with a sed rate of 96.']
  - id: intent.target.means
    description: The means, or what a thing is changed to.
    heads: [thing]
    when: [role.means | role.goal | role.loose | role.place, named | dosed]
    unless: [thing_service, thing_visit, thing_test, thing_exam, thing_treatment, has_target, deed_unlisted]
    gives: target
    examples: [Treat with warfarin.]
  - id: intent.target.second_means
    description: A medicine or a support beside another target.
    heads: [thing]
    when: [role.means | role.goal, thing_medication | thing_form | thing_therapy | dosed]
    unless: [deed_avoid, deed_stop]
    gives: target
    examples: [Switch aspirin to warfarin.]
  - id: intent.target.unlisted_means
    description: An unlisted word with which, or on which, the patient is to be treated.
    heads: [thing]
    when: [role.means, ends_strange, forced | imperative]
    unless: [deed_avoid, deed_stop, deed_unlisted, deed_refer, deed_see, definite, titled, thing_service]
    gives: target
    examples: [She should be on Zorvex.]
  - id: intent.target.second_test
    description: A test that goes with another test or a procedure.
    heads: [thing]
    when: [role.means, after_target, thing_imaging | thing_laboratory, ends_named]
    unless: [deed_avoid, deed_stop, definite, deed_adjust, deed_continue]
    gives: target
    examples: [We will do a colonoscopy with a barium enema.]
  - id: intent.target.new_medicine
    description: An unlisted word that the patient is put on or changed to.
    heads: [thing]
    when: [deed_start | deed_switch | deed_treat | deed_continue | deed_adjust, role.means | role.goal | role.place,
        first | strange]
    unless: [resumes, thing_service, has_target]
    gives: target
    examples: [Switch to Zorvex.]
  - id: intent.target.booked
    description: What the patient is booked or sent for.
    heads: [thing]
    when: [deed_schedule | deed_refer | deed_order | via.deed_prescribe | deed_start, role.aim | role.part |
        role.means | role.goal, first]
    unless: [resumes]
    gives: target
    examples: [Schedule her for a zorvex.]
  - id: intent.target.aimed_at
    description: A test or a treatment that something is for.
    heads: [thing]
    when: [role.aim | role.part | role.source, named | dosed, first]
    unless: [deed_switch, thing_self_care, thing_measure, thing_service]
    gives: target
    examples: [She will be taken for surgery.]
  # A row for `antecedent` judges each noun that a pronoun or a missing object may stand for.
  - id: intent.target.taken_before
    description: A medicine or a support that was named before, and is now continued, changed or stopped.
    heads: [antecedent]
    when: [via.deed_continue | deed_stop | deed_adjust | deed_start, dosed | thing_medication |
        thing_form | thing_analyte | thing_therapy | strange]
    unless: [titled, thing_vague]
    gives: target
    adds: assumed_antecedent
    examples: [She takes warfarin. We will stop it.]
  - id: intent.target.worn_before
    description: A support that was named before, and is now to be used.
    heads: [antecedent]
    when: [deed_use, thing_therapy]
    gives: target
    adds: assumed_antecedent
    examples: [She has a sling. She should wear it.]
  - id: intent.target.tested_before
    description: A test or a procedure that was named before, and is now ordered, booked or repeated.
    heads: [antecedent]
    when: [deed_obtain | deed_order | deed_repeat | deed_schedule | deed_perform | deed_monitor, thing_laboratory |
        thing_analyte | thing_imaging | thing_tracing | thing_procedure | thing_measure]
    gives: target
    adds: assumed_antecedent
    examples: [Her potassium is low. We will recheck it.]
