# Whether a target is asked for, and with what authority and strength. `claims` holds the request intent and the
# modality.
format: 1
facts:
  - id: intent.request.needless
    description: It is judged unnecessary, or was copied from an earlier note.
    heads: [request]
    when: [sign_needless | copied | counterfactual]
    gives: nothing
    examples: [I do not think we need an MRI.]
  - id: intent.request.excepted
    description: It is left out of what is asked for.
    heads: [request]
    when: [near.sign_except, coordinated, no_deed]
    gives: nothing
    examples: ['Resume her medicines, except aspirin.']
  - id: intent.request.risk
    description: An item in a list of risks.
    heads: [request]
    when: [before.sign_risk, no_deed | deed_unlisted | deed_obtain | deed_move | fragment | imperative]
    unless: [personal]
    gives: nothing
    examples: [The risks include pain and possible surgery.]
  - id: intent.request.earlier
    description: It was asked for at an earlier time.
    heads: [request]
    when: [past | perfect | fragment, near.sign_earlier]
    unless: [force_future]
    gives: nothing
    examples: [Zorvex was previously prescribed.]
  - id: intent.request.reported_earlier
    description: It was advised at an earlier time.
    heads: [request]
    when: [reported, past, before.sign_earlier]
    gives: nothing
    examples: [It was previously advised that she start aspirin.]
  - id: intent.request.long_before
    description: What had been asked for by an earlier time that the sentence names.
    heads: [request]
    when: [pluperfect, before.sign_earlier]
    gives: nothing
    examples: [At the last visit I had advised a sling.]
  - id: intent.request.may_have
    description: What the patient may have is a diagnosis.
    heads: [request]
    when: [force_may, has, unnamed, no_deed]
    unless: [perfect, force_advice, in_orders]
    gives: nothing
    examples: ['Plan: she may have zorvexia.']
  - id: intent.request.may_explain
    description: What a thing may be, or may do to something, is an explanation.
    heads: [request]
    when: [force_may, by.thing, no_deed | deed_unlisted]
    unless: [subject, passive, impersonal, force_advice, force_weighed, force_leave, thing_procedure, thing_medication]
    gives: nothing
    examples: [This could be on the basis of her renal failure.]
  - id: intent.request.differential
    description: In an assessment, an unknown thing that is considered is a diagnosis.
    heads: [request]
    when: [in_assessment, force_weighed, no_deed, unnamed]
    unless: [dosed, routed, headed, carried]
    gives: nothing
    examples: ['Impression: consider zorvexia.']
  - id: intent.request.history
    description: In a history only what is still to come counts.
    heads: [request]
    when: [in_history]
    unless: [force_future, deed_schedule]
    gives: nothing
    examples: ['Hospital course: aspirin was prescribed.']
  - id: intent.request.history_habit
    description: What the patient "will" do in a history is a habit, unless a rule knows the verb.
    heads: [request]
    when: [in_history, deed_unlisted]
    gives: nothing
    examples: ['HPI: she will cough at night.']
  - id: intent.request.history_life
    description: What a history says is to come, in ordinary words that no rule lists, belongs to the patient's life.
    heads: [request]
    when: [in_history, unnamed]
    unless: [strange, dosed, headed, deed_schedule, deed_perform, deed_order, deed_refer]
    gives: nothing
    examples: ['Social history: she plans to go on a cruise.']
  - id: intent.request.other_past
    description: What another part of the note tells in the past tense is over.
    heads: [request]
    when: [in_other, past]
    unless: [by.writer]
    gives: nothing
    examples: ['JOBS: she was advised to rest.']
  - id: intent.request.awaited
    description: A test or a consultation that is still to come counts wherever it is told.
    heads: [request]
    when: [in_history, subject, force_future, present | future, headed | thing_laboratory | thing_imaging |
        thing_tracing | thing_procedure]
    unless: [sign_not, force_may, force_possible]
    gives: asked
    claims: plan planned
    examples: ['HPI: a urology consult is pending.']
  - id: intent.request.history_past
    description: A plan that a history tells in the past tense is over.
    heads: [request]
    when: [in_history, past | fragment | imperative | by.thing]
    unless: [deed_return, heads.deed_return]
    gives: nothing
    examples: ['Hospital course: she elected to have surgery.']
  - id: intent.request.of_carer
    description: What another clinician did or advised.
    heads: [request]
    when: [by.carer, past | perfect]
    unless: [force_future]
    gives: nothing
    examples: ['Plan: her surgeon advised a sling.']
  - id: intent.request.long_past
    description: What had been done before, unless the writer tells it.
    heads: [request]
    when: [pluperfect]
    unless: [by.writer, force_future]
    gives: nothing
    examples: ['Plan: she had ordered a sling.']
  - id: intent.request.refused
    description: The patient refuses it.
    heads: [request]
    when: [sign_refused, named | dosed | strange]
    gives: declined
    claims: proposal recommended
    examples: [She declines colonoscopy.]
  - id: intent.request.refused_other
    description: A refusal of something that is no known action.
    heads: [request]
    when: [sign_refused]
    gives: nothing
    examples: [She refuses to climb the stairs.]
  - id: intent.request.not_needed
    description: '"No X is needed".'
    heads: [request]
    when: [sign_not, near.sign_needed]
    gives: nothing
    examples: [No medication is needed.]
  - id: intent.request.no_test
    description: A test that a line with no verb denies is judged unnecessary.
    heads: [request]
    when: [fragment, no_deed, sign_not, thing_exam | thing_test | thing_imaging | thing_laboratory]
    unless: [in_orders, conditioned]
    gives: nothing
    examples: ['Plan: no more imaging for now.']
  - id: intent.request.not_done
    description: A denial of a fact, of a plan to test, or of a possibility.
    heads: [request]
    when: [sign_not, past | perfect | present | progressive | force_weighed]
    unless: [force_leave, force_advice, force_order, force_warning]
    gives: nothing
    examples: [She is not taking aspirin.]
  - id: intent.request.of_thing
    description: What a thing suggests or needs.
    heads: [request]
    when: [by.thing, force_advice]
    unless: [passive, copular, subject, past, force_future, impersonal]
    gives: nothing
    examples: [The films suggest an injection.]
  - id: intent.request.found
    description: What a thing suggested, or what the patient was told that she has.
    heads: [request]
    when: [by.thing | reported, no_deed]
    unless: [passive, copular, subject, named, dosed, headed, force_future, sign_not, force_weighed]
    gives: nothing
    examples: [The rash suggested lupus.]
  - id: intent.request.was_good
    description: What was important or helpful then.
    heads: [request]
    when: [force_advice, past, copular]
    unless: [passive]
    gives: nothing
    examples: [Aspirin was helpful for sleep.]
  - id: intent.request.patient_asked
    description: The patient only asked or told.
    heads: [request]
    when: [force_order, by.patient, past]
    unless: [passive, reported, coordinated]
    gives: nothing
    examples: [She asked for aspirin.]
  - id: intent.request.weighed
    description: It is being weighed.
    heads: [request]
    when: [force_weighed | force_possible]
    gives: asked
    claims: proposal considered
    examples: [Consider an MRI.]
  - id: intent.request.may_not
    description: What the patient may not do.
    heads: [request]
    when: [force_may | force_leave, sign_not, by.patient]
    gives: asked
    claims: order ordered
    examples: ['Plan: she may not drive.']
  - id: intent.request.may_be_given
    description: What others may give the patient.
    heads: [request]
    when: [force_may, deed_give | deed_use | deed_continue]
    unless: [by.writer, force_advice, is.procedure, via.deed_continue]
    gives: asked
    claims: option optional
    examples: [Tylenol may be given.]
  - id: intent.request.may_go_on
    description: A medicine that may be continued or resumed is ordered.
    heads: [request]
    when: [force_may, via.deed_continue | near.sign_resumed, is.medication]
    gives: asked
    claims: order ordered
    examples: [She can continue aspirin.]
  - id: intent.request.leave
    description: The patient has leave.
    heads: [request]
    when: [force_leave]
    gives: asked
    claims: option optional
    examples: [It is fine to shower.]
  - id: intent.request.may_need
    description: What may be needed, or what the writer may do.
    heads: [request]
    when: [force_may, force_advice | by.writer | by.thing | by.carer]
    gives: asked
    claims: proposal considered
    examples: [She may need surgery.]
  - id: intent.request.permitted
    description: The patient may.
    heads: [request]
    when: [force_may, by.patient | by.nobody, planning]
    gives: asked
    claims: option optional
    examples: ['Plan: she may shower.']
  - id: intent.request.permitted_use
    description: Outside a plan, only a listed verb is taken for a permission.
    heads: [request]
    when: [force_may]
    unless: [deed_unlisted, no_deed]
    gives: asked
    claims: option optional
    examples: [She can try aspirin.]
  - id: intent.request.advised
    description: It is advised or needed.
    heads: [request]
    when: [force_advice | force_warning]
    gives: asked
    claims: plan recommended
    examples: [I recommend an MRI.]
  - id: intent.request.future
    description: It will be done.
    heads: [request]
    when: [force_future]
    gives: asked
    claims: plan planned
    examples: [We will order an MRI.]
  - id: intent.request.would
    description: What the writer would do is advice.
    heads: [request]
    when: [force_would, by.writer | by.nobody | passive]
    gives: asked
    claims: plan recommended
    examples: [I would start Zorvex.]
  - id: intent.request.instructed
    description: The patient is instructed.
    heads: [request]
    when: [force_order]
    gives: asked
    claims: order ordered
    examples: [She is to use a sling.]
  - id: intent.request.leads_in
    description: Words that only lead up to a subject.
    heads: [request]
    when: [leads_in, imperative | fragment]
    unless: [dosed]
    gives: nothing
    examples: [To complete the work-up I ordered a CBC.]
  - id: intent.request.stray_order
    description: >-
      Under another heading, a plain verb is an order only with a known target, and where it opens the sentence.
    heads: [request]
    when: [imperative, in_other | after_remark, after_remark | unnamed | deed_unlisted]
    unless: [planning, in_assessment, dosed, forced]
    gives: nothing
    examples: ['The gait is steady, check the reflexes.']
  - id: intent.request.after_remark
    description: After a remark, an unlisted word that could be a verb is one more noun.
    heads: [request]
    when: [imperative, after_remark, deed_unlisted]
    unless: [forced]
    gives: nothing
    examples: ['Plan: the limp was brought on by age and damage to the cartilage.']
  - id: intent.request.imperative
    description: An imperative.
    heads: [request]
    when: [imperative]
    gives: asked
    claims: order ordered
    examples: [Start Zorvex.]
  - id: intent.request.booked
    description: It has been booked.
    heads: [request]
    when: [via.deed_schedule, past | perfect | passive]
    gives: asked
    claims: plan planned
    examples: [She is scheduled for an MRI.]
  - id: intent.request.being_sent
    description: The patient is being referred.
    heads: [request]
    when: [progressive, present, deed_refer]
    gives: asked
    claims: plan planned
    examples: [She is being referred to urology.]
  - id: intent.request.issued
    description: An order, a prescription or a referral was issued at this visit.
    heads: [request]
    when: [via.deed_order | via.deed_prescribe | via.deed_refer | under.deed_prescribe | under.deed_refer |
        heads.deed_refer | under.deed_order, past | perfect | passive, planning | in_assessment | by.writer]
    gives: asked
    claims: order ordered
    examples: [I prescribed Zorvex.]
  - id: intent.request.refills
    description: A refill that a plan tells in shorthand.
    heads: [request]
    when: [planning, deed_prescribe, present, by.nobody]
    gives: asked
    claims: order ordered
    examples: ['Plan: refills Zorvex.']
  - id: intent.request.issued_somewhere
    description: With no heading, a prescription or an order is taken to be this visit's.
    heads: [request]
    when: [via.deed_order | via.deed_prescribe | under.deed_prescribe, past | perfect | passive]
    gives: asked
    claims: order ordered
    adds: assumed_current
    examples: [Zorvex was prescribed.]
  - id: intent.request.given_to_take
    description: A medicine that was given with directions is a prescription.
    heads: [request]
    when: [planning, deed_give, past | perfect, is.medication, own.repeated | own.at_will]
    gives: asked
    claims: order ordered
    adds: assumed_current
    examples: ['Plan: I gave her Zorvex 5 mg daily.']
  - id: intent.request.sent
    description: A medicine was sent to the pharmacy.
    heads: [request]
    when: [far.sign_sent, is.medication]
    gives: asked
    claims: order ordered
    examples: [I sent Zorvex 5 mg to the pharmacy.]
  - id: intent.request.changed
    description: In a plan, a medicine that was started, changed or stopped.
    heads: [request]
    when: [planning, deed_start | deed_adjust | deed_switch | deed_stop, past | perfect, is.medication, passive |
        by.writer | by.nobody]
    unless: [label_reasons]
    gives: asked
    claims: order ordered
    adds: assumed_current
    examples: ['Plan: she was started on Zorvex.']
  - id: intent.request.sent_home_on
    description: What the patient is sent home with.
    heads: [request]
    when: [planning, deed_move]
    unless: [verb]
    gives: asked
    claims: order ordered
    examples: ['Plan: she is discharged on a soft diet.']
  - id: intent.request.under_way
    description: What the writer is now doing.
    heads: [request]
    when: [by.writer, progressive, present]
    unless: [deed_unlisted, no_deed]
    gives: asked
    claims: plan planned
    examples: [I am starting Zorvex.]
  - id: intent.request.being_changed
    description: A medicine that is being changed.
    heads: [request]
    when: [progressive, passive, present, deed_start | deed_adjust | deed_switch | deed_stop, planning]
    gives: asked
    claims: plan planned
    examples: ['Plan: her aspirin is being stopped.']
  - id: intent.request.begins
    description: What begins at a set time.
    heads: [request]
    when: [subject, deed_start, present, own.timed, planning]
    gives: asked
    claims: plan planned
    examples: ['Plan: physical therapy begins on Monday.']
  - id: intent.request.visit_made
    description: A visit that has been arranged.
    heads: [request]
    when: [thing_visit, deed_give, past | perfect | progressive, passive | by.writer, planning]
    gives: asked
    claims: plan planned
    examples: ['Plan: an appointment was made for May.']
  - id: intent.request.has_visit
    description: A visit that the patient has.
    heads: [request]
    when: [has, present, thing_visit, planning]
    gives: asked
    claims: plan planned
    examples: ['Plan: she has an appointment in May.']
  - id: intent.request.listed
    description: A line in a list of orders, medicines or instructions.
    heads: [request]
    when: [fragment, planning, in_orders | in_medicines | label_referrals | label_tests | label_self_care | dosed |
        sign_not]
    gives: asked
    claims: order ordered
    examples: ['Instructions: soft diet.']
  - id: intent.request.listed_plan
    description: A line in a plan, or among recommendations.
    heads: [request]
    when: [fragment, planning]
    gives: asked
    claims: order ordered
    adds: assumed_request
    examples: ['Plan: chest film.']
