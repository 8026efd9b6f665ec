# The parts of a note. What is past tense in a plan was issued at this visit; in a history it is over.
format: 1
sections:
  - id: intent.section.plan
    description: The plan, with or without the assessment.
    means: in_plan
    phrases:
      - >-
        [final | clinical] (assessment | assessments | impression | impressions | diagnosis) (and | / | ,) (plan | plans
        | recommendation | recommendations | treatment plan)
      - '[treatment | care | management | discharge | follow up | followup | postoperative | therapy] (plan | plans)'
      - >-
        plan (of | for) (care | treatment) | plan (and | /) (recommendation | recommendations | treatment | disposition
        | discussion)
      - >-
        plan (at | on) discharge | a / p | a and p | next steps | treatment | management | medical decision making |
        disposition [and plan] | dispo
    examples: ['Plan: chest film.']
    near_misses: [Plans to rest.]
  - id: intent.section.assessment
    description: The assessment, which names problems and may go on to plans.
    means: in_assessment
    phrases:
      - '[final | clinical] (assessment | impression | impressions | conclusion | conclusions | discussion) | imp'
    examples: ['Impression: gout. Will start colchicine.']
    near_misses: [My impression is gout.]
  - id: intent.section.advice
    description: A consultant's recommendations.
    means: in_advice
    phrases:
      - '[treatment] (recommendation | recommendations | suggestions) [(and | /) (plan | plans)] | recs'
    examples: ['Recommendations: chest film.']
    near_misses: [Her recommendations were followed.]
  - id: intent.section.orders
    description: Orders and instructions.
    means: in_orders
    phrases:
      - >-
        [discharge | patient | follow up | followup | home | special | postoperative | aftercare] (instructions |
        instruction) [(to | for) [the] patient | (on | at | upon) discharge]
      - >-
        (discharge instructions | instructions) (and | /) (follow up | followup | medications | plan) | (follow up |
        followup) (and | /) instructions
      - '[discharge] (follow up | followup | f/u) [appointment | appointments | care] | return precautions | aftercare'
      - >-
        [new | admission | discharge | lab | diagnostic and lab] orders | (tests | labs | studies) ordered | discharge
        (diet | activity | activities | disposition) | (procedures | tests) scheduled
    examples: ['Instructions: soft diet.']
    near_misses: [Her instructions were lost.]
  - id: intent.section.medicines
    description: The medicines to take from now on.
    means: in_medicines
    phrases:
      - '(discharge | new | transfer) (medication | medications | meds | medicines) | prescriptions | rx'
      - >-
        (medication | medications | meds) (prescribed | ordered | (on | at | upon) [the time of] (discharge | transfer)
        | (and | /) instructions on discharge)
    examples: ['Discharge medications: Zorvex.']
    near_misses: [Her discharge medications were lost.]
  - id: intent.section.taken
    description: Medicines, which are a history unless they follow a plan.
    means: in_taken
    phrases:
      - 'medications | medication | meds'
    examples: ['Medications: aspirin.']
    near_misses: [Her medications were lost.]
  - id: intent.section.history
    description: What the patient tells, what was found, and what was done.
    means: in_history
    phrases:
      - >-
        hpi | [brief] history [of [the] (present | presenting) (illness | complaint)] | interval history | subjective |
        cc | chief complaint
      - >-
        [past] (medical | surgical | family | social | psychiatric) history | past history | pmh | psh | [drug]
        allergies
      - >-
        [brief] (hospital | emergency department | emergency room | ed | clinical) course | course in [the] hospital |
        hospital summary
      - >-
        (current | home | admission | outpatient) (medications | medication | meds) | medications on admission | ros |
        review of systems
      - >-
        [physical | mental status] (exam | examination) | objective | vitals | vital signs | results | findings |
        (laboratory | diagnostic) (data | studies | results)
      - >-
        [admission | admitting | discharge | final | preoperative | postoperative] (diagnosis | diagnoses) | reason for
        (visit | consultation | consult | admission | referral)
      - >-
        (procedure | procedures | operation) (performed | in detail | note | details) | (description | details) of [the]
        (procedure | operation) | (indication | indications) [for [the] (procedure | surgery)]
    examples: ['Hospital course: aspirin was prescribed.']
    near_misses: [Her hospital course was brief.]
markers:
  - id: intent.label.medicines
    description: A label over medicines.
    means: label_medicines
    phrases:
      - 'medication | medications | meds | medicines | prescriptions | rx'
    examples: ["Plan:\nNew medicines for pain: Zorvex."]
    near_misses: ['Plan: Zorvex.']
  - id: intent.label.diet
    description: A label over diet, activity or wound care.
    means: label_self_care
    phrases:
      - 'diet | activity | activities | restrictions | limitations | wound care | weight bearing | precautions'
    examples: ["Instructions:\nDiet: regular."]
    near_misses: ['Instructions: rest.']
  - id: intent.label.referrals
    description: A label over referrals.
    means: label_referrals
    phrases:
      - 'referral | referrals | consults | consultations'
    examples: ["Plan:\nReferrals: hand clinic."]
    near_misses: ['Plan: refer to hand clinic.']
  - id: intent.label.tests
    description: A label over tests.
    means: label_tests
    phrases:
      - 'testing | tests | labs | laboratory | imaging | orders | diagnostics | studies'
    examples: ["Plan:\nTesting: chest film."]
    near_misses: ['Plan: stress test.']
  - id: intent.label.follow_up
    description: A label over return visits.
    means: label_follow_up
    phrases:
      - 'follow up | followup | f/u | appointments'
    examples: ['Follow-up: in 2 weeks.']
    near_misses: [Will follow.]
  - id: intent.label.plan
    description: A word that makes a plan of an unlisted heading.
    means: label_plan
    phrases:
      - 'plan | plans | recommendations | recommendation | instructions'
    examples: ['INITIAL PLAN: chest film.']
    near_misses: [We planned it.]
  - id: intent.label.history
    description: A word that makes a history of an unlisted heading.
    means: label_history
    phrases:
      - 'history | exam | examination | course | findings | data | results | review | summary'
    examples: ['SLEEP HISTORY: she snores.']
    near_misses: [She is a historian.]
  - id: intent.label.treatment
    description: A label over treatment and advice.
    means: label_treatment
    phrases:
      - 'treatment | education | counseling'
    examples: ["Plan:\nMedical treatment: no enemas."]
    near_misses: ['Plan: treat it.']
  - id: intent.label.reasons
    description: A label over findings and reasons.
    means: label_reasons
    phrases:
      - 'reasoning | agreements | agreement | condition | status | prognosis | diagnosis | goal | goals | axis'
    examples: ["Plan:\nReasoning: chest film clear."]
    near_misses: ['Plan: it is reasonable.']
word_lists:
  - id: words.intents_planning
    description: The sections that tell what is to be done.
    means: intents_planning
    words: in_plan in_advice in_orders in_medicines
