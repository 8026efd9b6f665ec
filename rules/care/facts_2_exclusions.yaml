# A patient is excluded only by a row that fits. Words that no row knows exclude nobody.
format: 1
facts:
  - id: care.fact.hospice_left
    description: The patient has left hospice.
    heads: [hospice, comfort_measures]
    when: [hospice_left | ended]
    unless: [negated, future, infinitive, modal, scan_weighed, either_person]
    gives: hospice_left
    examples: [She revoked hospice.]
    near_misses: [She may revoke hospice.]
  - id: care.fact.cancer_recurrence
    description: Talk of its recurrence shows that the patient has had it.
    heads: [lung_cancer]
    when: [cancer_recurrence]
    unless: [other_subject, either_person]
    gives: lung_cancer
    examples: [No evidence of recurrence of lung cancer.]
    near_misses: [No evidence of lung cancer.]
  - id: care.fact.condition_denied
    description: It is denied, doubted or only foreseen.
    when: [denied | negated | never | all_but | uncertain | future | modal | advice | intent]
    gives: nothing
    examples: [No history of lung cancer.]
    near_misses: ["History of lung cancer, no recurrence."]
    heads: [lung_cancer, tumor_type, hospice, comfort_measures, death, death_hint]
  - id: care.fact.either_person
    description: The pronoun fits both the patient and the relative who called.
    heads: [lung_cancer, hospice, death]
    when: [either_person]
    gives: unclear
    examples: ["Spoke with her sister, who says she entered hospice."]
    near_misses: ["Spoke with her brother, who says she entered hospice."]
  - id: care.fact.on_paper
    description: It is the subject of a leaflet, a message or a study, which may concern the patient or not.
    heads: [lung_cancer, tumor_type, hospice, comfort_measures]
    when: [on_paper]
    unless: [cancer_feared, cancer_suspected, beside_screening, scan_talk]
    gives: unclear
    examples: [Pamphlet on hospice enrollment.]
    near_misses: [Hospice enrollment.]
  - id: care.fact.cancer_unproven
    description: It is suspected, feared or talked of.
    heads: [lung_cancer, tumor_type]
    when: [cancer_suspected | cancer_feared | beside_screening]
    gives: nothing
    examples: [Nodule suspicious for lung cancer.]
    near_misses: [Known lung cancer.]
  - id: care.fact.cancer_likeness
    description: A likeness on a scan proves nothing.
    heads: [lung_cancer, tumor_type]
    when: [cancer_consistent]
    unless: [tissue]
    gives: nothing
    examples: [Mass consistent with lung cancer.]
    near_misses: [Biopsy consistent with lung adenocarcinoma.]
  - id: care.fact.cancer_as_choice
    description: One of two readings of a finding, or a report's own reading, is no diagnosis.
    heads: [lung_cancer, tumor_type]
    when: [alternative | in_report]
    unless: [history, background, cancer_known, tissue]
    gives: nothing
    examples: [Lung cancer or metastasis.]
    near_misses: [Lung cancer with metastasis.]
  - id: care.fact.lung_tissue
    description: Tissue from the lung holds a cancer.
    heads: [tumor_type]
    when: [lung_site, tissue]
    unless: [other_site]
    gives: lung_cancer
    examples: [Biopsy of the RUL nodule showed adenocarcinoma.]
    near_misses: [Biopsy of the colon showed adenocarcinoma.]
  - id: care.fact.lung_tumor_treated
    description: A cancer is staged or treated in the lung.
    heads: [tumor_type]
    when: [in_lung, cancer_established]
    unless: [other_site, other_subject, scan_talk, about_it]
    gives: lung_cancer
    examples: [Right upper lobectomy for stage I adenocarcinoma.]
    near_misses: [Colectomy for stage I adenocarcinoma.]
  - id: care.fact.tumor_near_lung
    description: The lung is named beside a cancer, and the table cannot tell how.
    heads: [tumor_type]
    when: [lung_site]
    unless: [other_site, in_report]
    gives: unclear
    examples: [Adenocarcinoma in the lung.]
    near_misses: [Adenocarcinoma in the chart.]
  - id: care.fact.other_tumor
    description: The cancer may be of any organ.
    heads: [tumor_type]
    gives: nothing
    examples: [History of adenocarcinoma.]
    near_misses: [History of lung adenocarcinoma.]
  - id: care.fact.cancer_had
    description: The patient has lung cancer, or has had it.
    heads: [lung_cancer]
    when: [history | background | cancer_established | cancer_known | tissue | having | drug_for]
    unless: [other_subject, describes_other, scan_talk, about_it]
    gives: lung_cancer
    examples: [History of lung cancer.]
    near_misses: [Her landlord has lung cancer.]
  - id: care.fact.cancer_discussed
    description: Talk of a cancer that is staged or treated.
    heads: [lung_cancer]
    when: [cancer_established, possessed]
    unless: [other_subject]
    gives: lung_cancer
    examples: [Discussed treatment of his stage II lung cancer.]
    near_misses: [Discussed treatment of lung cancer.]
  - id: care.fact.cancer_listed
    description: Lung cancer is an item of a list of problems.
    heads: [lung_cancer]
    when: [listed]
    unless: [scan_talk, other_subject]
    gives: lung_cancer
    examples: ["Problem list: COPD, lung cancer."]
    near_misses: [Handout on lung cancer.]
  - id: care.fact.hospice_proposed
    description: Hospice is proposed, refused, or a place of work.
    heads: [hospice, comfort_measures]
    when: [hospice_work | hospice_proposed | scan_declined | scan_weighed | scan_due | former]
    gives: nothing
    examples: [Declined hospice.]
    near_misses: [Enrolled in hospice.]
  - id: care.fact.hospice_entered
    description: The patient has moved to hospice or comfort care.
    heads: [hospice, comfort_measures]
    when: [hospice_entered]
    unless: [other_subject, scan_talk, scan_advised, scan_to_order, under_other_verb, wished]
    gives: hospice
    examples: [Transitioned to comfort care.]
    near_misses: [Discussed a transition to comfort care.]
  - id: care.fact.lives_in_hospice
    description: The patient lives there, or has been taken on.
    heads: [hospice]
    when: [dwells_in]
    unless: [other_subject, describes_other, scan_talk, scan_advised, infinitive, beside_relative]
    gives: hospice
    examples: [He is living at a hospice.]
    near_misses: [He is living at a hospice with his dying wife.]
  - id: care.fact.hospice_under_way
    description: The care is said to be under way.
    heads: [hospice]
    when: [under_way]
    unless: [other_subject, scan_talk, scan_advised, scan_ordered, oblique, beside_relative]
    gives: hospice
    examples: [Comfort care orders are in effect.]
    near_misses: [Comfort care orders were discussed.]
  - id: care.fact.in_hospice
    description: The patient is in hospice.
    heads: [hospice]
    when: [having | listed]
    unless:
      - other_subject
      - describes_other
      - scan_talk
      - scan_advised
      - scan_referred
      - scan_to_order
      - scan_accepted
      - infinitive
      - unknown_verb
    gives: hospice
    examples: [He is on hospice.]
    near_misses: [Pamphlet on hospice.]
  - id: care.fact.died
    description: The patient has died.
    heads: [death]
    when: [of_patient | listed]
    unless: [other_subject, describes_other]
    gives: death
    examples: [Patient passed away on 3/4/2024.]
    near_misses: [Her dog passed away on 3/4/2024.]
  - id: care.fact.unclear
    description: The words may be of the patient, and the table cannot tell.
    heads: [lung_cancer, hospice, death, death_hint]
    unless: [other_subject, scan_talk, scan_advised, in_report]
    gives: unclear
    examples: [Lung cancer paperwork brought in.]
    near_misses: [Discussed lung cancer.]
