# The names of exams and of further care. The same words name this exam, an earlier one, and one that is advised.
format: 1
terms:
  - id: finding.term.ct
    description: A CT.
    means: ct_exam
    phrases:
      - '[re] ct | cts | cta | ctpa | hrct | cect | ncct | cat scan | computed (tomography | tomographic)'
    examples: [CT chest.]
    near_misses: [CT-guided biopsy.]
  - id: finding.term.ldct
    description: A low-dose CT, in one word.
    means: ldct_exam
    phrases: [ldct | ldcts | ctls | ld ct]
    examples: [LDCT in 6 months.]
    near_misses: [LDL in 6 months.]
  - id: finding.term.low_dose
    description: Low dose.
    means: low_dose_exam
    phrases: ['(low | ultralow | ultra low | reduced) [radiation] dose | lowdose']
    examples: [Low-dose CT.]
    near_misses: [Low lung volumes.]
  - id: finding.term.screening
    description: Screening.
    means: screening_exam
    phrases: [screening | screen | screens | lcs | rescreen | rescreening | lung health check]
    examples: [CT lung screening.]
    near_misses: [Screened off.]
  - id: finding.term.pet
    description: A PET/CT.
    means: pet_exam
    phrases: ['pet [[/ | -] ct] | petct | positron emission tomography']
    examples: [PET/CT is advised.]
    near_misses: [Petechiae.]
  - id: finding.term.other_exam
    description: Any other exam.
    means: other_exam
    phrases:
      - >-
        radiograph | radiographs | radiography | xr | cxr | xray | x ray | x rays | pa and lateral | portable | mri | mr
        | mra | ultrasound | ultrasonography | sonogram | us | mammogram | mammography | echocardiogram |
        echocardiography | echo | endoscopy | colonoscopy | scintigraphy | fluoroscopy | film | (lateral | frontal | ap
        | pa | <number>) (view | views | projection)
    examples: [Chest radiograph.]
    near_misses: [Radiographic stability.]
  - id: finding.term.tissue
    description: A biopsy, and the ways to take one.
    means: tissue_test
    phrases:
      - >-
        biopsy | be (biopsied | sampled) | bx | biopsies | rebiopsy | fna | ebus | bronchoscopy | bronchoscopic |
        histology
      - (tissue | histologic | histological | pathologic) (sampling | diagnosis | confirmation | correlation)
      - '[fine] needle aspiration | sampling'
    examples: [Tissue sampling is advised.]
    near_misses: [Soft tissue is normal.]
  - id: finding.term.guided
    description: An exam that only guides or corrects another.
    means: exam_method
    phrases: [(ct | ultrasound | us | image) (guided | guidance)]
    examples: [CT-guided biopsy.]
    near_misses: [CT guidelines.]
  - id: finding.term.consult
    description: A referral.
    means: consult_care
    phrases: [refer | referral | referred | consult | consultation]
    examples: [Refer to pulmonology.]
    near_misses: [Reference range.]
  - id: finding.term.lung_service
    description: Those who look after the lungs.
    means: lung_service
    phrases:
      - >-
        pulmonology | pulmonologist | respirology | oncology | oncologist | multidisciplinary | multi disciplinary | mdt
      - (tumor | tumour) board
      - >-
        (pulmonary | respiratory | thoracic | cardiothoracic | chest | ct) [ild] (medicine | surgery | surgeon |
        surgeons | surgical | physician | physicians | specialist | clinic | team | service)
      - (nodule | lung | ild | lung disease) (clinic | program | conference)
    examples: [Refer to thoracic surgery.]
    near_misses: [Thoracic spine.]
  - id: finding.term.further
    description: Follow-up that names no test.
    means: further_care
    phrases:
      - >-
        follow up | followup | f/u | surveillance | work up | workup | imaging | scan | scans | rescan | recall |
        recheck
      - (further | additional) (evaluation | action | investigation | testing)
    examples: [No follow-up is needed.]
    near_misses: [Follows the fissure.]
  - id: finding.term.scheme
    description: The name of Lung-RADS.
    means: lung_rads_name
    phrases: [<scheme>]
    examples: [Lung-RADS 2.]
    near_misses: [BI-RADS 2.]
  - id: finding.term.grade
    description: A category.
    means: lung_rads_grade
    phrases: [<grade>]
    examples: [Lung-RADS 4A.]
    near_misses: [Lung-RADS 7.]
  - id: finding.term.interval
    description: A length of time.
    means: care_interval
    phrases: [<interval> | annual | annually | yearly | (next | every | each) year]
    examples: [LDCT in 6 months.]
    near_misses: [LDCT 6 months ago.]
word_lists:
  - id: words.exam_term
    description: The meanings that name an exam.
    means: exam_term
    words: ct_exam ldct_exam low_dose_exam screening_exam pet_exam other_exam
  - id: words.care_term
    description: The meanings that name something to be done.
    means: care_term
    words: '@exam_term tissue_test consult_care lung_service further_care exam_method'
  - id: words.findings_staging
    description: Anatomy to which a lung nodule spreads, so that advice about it is about the lungs.
    means: findings_staging
    words: >-
      node nodes lymph nodal hilar mediastinal mediastinum subcarinal paratracheal pleural lymphadenopathy adenopathy
  - id: words.findings_term
    description: The meanings of the terms whose words make a text worth reading as a report.
    means: findings_term
    words: '@exam_term'
