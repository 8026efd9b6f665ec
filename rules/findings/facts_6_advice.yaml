# Whether a test or a referral is advised, and which it is. A row for advice gives a rank: the lowest wins.
#
#   is.X      one of its terms      own.X, statement.X   a cue or a term in its own words, or in its statement
#   about.X   the organ named       topic.X              that of the sentence before, or of the heading
format: 1
facts:
  - id: finding.advice.general
    description: Advice for patients at large.
    heads: [advice]
    when: [statement.general]
    unless: [statement.on_condition]
    gives: nothing
    examples: [Patients may qualify for LDCT.]
  - id: finding.advice.done
    description: An exam or a procedure in the past.
    heads: [advice]
    when: [near.care_done | near.other_day | dated | in_condition]
    unless: [near.advised, timed, trail.advised]
    gives: nothing
    examples: [Compared with the prior CT.]
  - id: finding.advice.elsewhere
    description: Advice about another organ.
    heads: [advice]
    when: [about.body]
    unless: [about.lung, is.ldct_exam, is.low_dose_exam, is.screening_exam]
    gives: nothing
    examples: [Recommend adrenal CT.]
  - id: finding.advice.settled
    description: No follow-up is needed, where a nodule was looked for and denied.
    heads: [advice]
    when: [negated, is.further_care, nodule.absent]
    gives: 3
    adds: unneeded
    examples: [No nodule. Nipple shadow. No further work-up is needed.]
  - id: finding.advice.after_elsewhere
    description: Advice that follows a finding in another organ.
    heads: [advice]
    when: [topic.body]
    unless:
      - about.lung
      - topic.lung
      - is.lung_service
      - is.ldct_exam
      - is.low_dose_exam
      - is.screening_exam
      - own.plain_part
      - own.nodule
    gives: nothing
    examples: [Thyroid mass. Biopsy is recommended.]
  - id: finding.advice.not_needed
    description: Follow-up is said to be unnecessary.
    heads: [advice]
    when:
      - negated | trail.not_advised | trail.discouraged
      - is.further_care | is.screening_exam | is.ct_exam
      - statement.advised | statement.advice | zone.advice | label.further_care | statement.optional_care | statement.on_condition | is.further_care
    unless: [near.discouraged, near.instead]
    gives: 3
    adds: unneeded
    examples: [No follow-up is needed.]
  - id: finding.advice.discouraged
    description: The test is advised against.
    heads: [advice]
    when: [negated | near.discouraged | near.instead | trail.discouraged | trail.not_advised]
    gives: nothing
    examples: [Biopsy is not advised.]
  - id: finding.advice.optional
    description: Advice that is optional, or hangs on a condition.
    heads: [advice]
    when: [own.optional_care | own.on_condition | lead.on_condition]
    gives: 2
    examples: [Consider PET/CT.]
  - id: finding.advice.listed_option
    description: A further option of a list.
    heads: [advice]
    when: [lead.optional_care]
    unless: [own.advised]
    gives: 2
    examples: [Consider PET/CT or biopsy.]
  - id: finding.advice.firm
    description: Firm advice.
    heads: [advice]
    when:
      - statement.advised | statement.advice | zone.advice | label.further_care | statement.optional_care | statement.on_condition
    unless: [own.care_done]
    gives: 1
    examples: [Recommend CT.]
  - id: finding.advice.timed
    description: A test with an interval, after the findings.
    heads: [advice]
    when: [timed, zone.impression | zone.afterword | after_category | after_findings | own.advised]
    unless: [lead.care_done]
    gives: 1
    examples: ['Impression: LDCT in 12 months.']
  - id: finding.care.none
    description: No follow-up is needed.
    heads: [advised_care]
    when: [advice.unneeded]
    gives: none
    examples: [No follow-up is needed.]
  - id: finding.care.pet
    description: A PET/CT.
    heads: [advised_care]
    when: [is.pet_exam]
    gives: pet_ct
    examples: [Recommend PET/CT.]
  - id: finding.care.biopsy
    description: A biopsy.
    heads: [advised_care]
    when: [is.tissue_test]
    unless: [exam.other]
    gives: biopsy
    examples: [Recommend biopsy.]
  - id: finding.care.lung_biopsy
    description: A biopsy, where an exam of another kind found something in the lungs.
    heads: [advised_care]
    when: [is.tissue_test, about.lung | topic.lung | nodule.present]
    gives: biopsy
    examples: ["PET/CT.\nLung mass. Recommend biopsy."]
  - id: finding.care.ldct
    description: A low-dose or screening CT.
    heads: [advised_care]
    when: [is.ldct_exam | is.screening_exam | is.low_dose_exam]
    unless: [is.other_exam, own.diagnostic]
    gives: ldct
    examples: [Recommend LDCT.]
  - id: finding.care.ct
    description: Any other CT.
    heads: [advised_care]
    when: [is.ct_exam]
    gives: ct
    examples: [Recommend CT.]
  - id: finding.care.referral
    description: A referral to those who look after the lungs.
    heads: [advised_care]
    when: [is.lung_service]
    gives: referral
    examples: [Refer to pulmonology.]
  - id: finding.care.lung_referral
    description: A referral for the lungs that names no service.
    heads: [advised_care]
    when: [is.consult_care, about.lung]
    gives: referral
    examples: [Pulmonary consultation is advised.]
  - id: finding.care.same_screening
    description: Follow-up of a screening CT that names no test.
    heads: [advised_care]
    when: [is.further_care, timed, exam.ldct_screening]
    unless: [is.other_exam, is.consult_care]
    gives: ldct
    adds: assumed_test
    examples: ["CT lung screening.\nFollow-up in 6 months is advised."]
  - id: finding.care.same_ct
    description: Follow-up of a chest CT that names no test.
    heads: [advised_care]
    when: [is.further_care, timed, exam.chest_ct]
    unless: [is.other_exam, is.consult_care]
    gives: ct
    adds: assumed_test
    examples: ["CT chest.\nFollow-up in 6 months is advised."]
