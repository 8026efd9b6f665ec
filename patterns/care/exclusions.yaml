# What takes a patient out of screening.
format: 1
word_lists:
  - id: words.care_lobe
    description: Short names for a lobe of the lung.
    means: care_lobe
    words: rul rml rll lul lll lingula lingular
    examples: [RUL adenocarcinoma.]
  - id: words.care_cancer
    description: Words for a cancer of any organ.
    means: care_cancer
    words: cancer cancers ca carcinoma adenocarcinoma adenoca malignancy scc
    examples: [Lung cancer.]
terms:
  - id: care.term.lung_cancer
    description: Lung cancer by name.
    means: lung_cancer
    phrases:
      - >-
        (lung | pulmonary | bronchogenic | bronchial | bronchoalveolar | bronchioloalveolar | @care_lobe) [primary]
        [squamous [cell] | [non] small cell | large cell] @care_cancer
      - (upper | middle | lower) lobe [lung] [squamous [cell]] @care_cancer
      - "[non] small cell [lung] (cancer | ca | carcinoma) | nonsmall cell [lung] (cancer | ca | carcinoma)"
      - nsclc | sclc | nsclca | pancoast (tumor | tumour)
    examples: [History of lung cancer., Stage IIIA NSCLC.]
    near_misses: [Lung cancer screening ordered.]
  - id: care.term.cancer_of_lung
    description: A cancer, and then the lung as its place.
    means: lung_cancer
    phrases:
      - >-
        (cancer | ca | [squamous [cell]] carcinoma | adenocarcinoma | scc | malignant neoplasm) (of [the | his | her] |
        ,) [right | left | primary] (lung | bronchus | @care_lobe | (upper | middle | lower) lobe)
      - >-
        (cancer | [squamous [cell]] carcinoma | adenocarcinoma | scc) (of | , | consistent with [a]) (lung | pulmonary)
        (origin | primary)
      - (carcinoma | adenocarcinoma | scc) (right | left) (lung | (upper | middle | lower) lobe)
      - >-
        malignant neoplasm of (unspecified part of | overlapping sites of) [right | left | unspecified] (lung |
        bronchus)
      - >-
        (cancer | carcinoma | adenocarcinoma) in (the | his | her) (right | left) (lung | (upper | middle | lower) lobe)
    examples: [Adenocarcinoma of the right upper lobe.]
    near_misses: [History of adenocarcinoma of the colon.]
  - id: care.term.tumor_type
    description: A kind of cancer that other organs have too.
    means: tumor_type
    phrases: ["adenocarcinoma | squamous [cell] (carcinoma | cancer) | large cell carcinoma"]
    examples: [Biopsy of the lung nodule showed adenocarcinoma.]
    near_misses: [Lung adenocarcinoma.]
  - id: care.term.hospice
    description: Hospice, or care for comfort alone.
    means: hospice
    phrases:
      - "[home | inpatient] hospice [care | services | program | benefit | house | facility | unit]"
      - >-
        comfort (care [only | measures | orders] | measures only | (focused | directed | oriented) (care | approach) |
        only) | end of life care
    examples: [Enrolled in home hospice., Comfort measures only.]
    near_misses: [Enrolled in palliative care for comfort.]
  - id: care.term.comfort_measures
    description: Words that mean the end of life only where the patient moves to them.
    means: comfort_measures
    phrases: [comfort measures | cmo]
    examples: [Transitioned to comfort measures.]
    near_misses: [Comfort measures only.]
  - id: care.term.death
    description: A death.
    means: death
    reads_as: died
    phrases:
      - died | passed (away | peacefully) | expired | [pronounced | declared] (dead | deceased)
      - (was | has been) found (dead | deceased)
    examples: [The patient died on 3/4/2024.]
    near_misses: [The patient passed out.]
  - id: care.term.death_record
    description: Words that only the record of a death has.
    means: death
    phrases: [(date | time | cause) of death | death (note | summary | pronouncement) | patient 's death]
    examples: ["Date of death: 3/4/2024"]
    near_misses: [Fear of death.]
  - id: care.term.death_hint
    description: Words that often tell of a death, and do not say whose, or mean other things too.
    means: death_hint
    phrases:
      - (his | her) (death | passing | widow | widower) | death certificate | obituary | autopsy | succumbed
      - condolence | condolences | pronounced at | passed on <time> | passed at home
    examples: [Death certificate signed.]
    near_misses: [Birth certificate signed.]
  - id: care.term.other_cancer
    description: Words that hold a cancer's name and are no cancer of the lung.
    means: look_alike
    phrases:
      - (secondary | metastatic) malignant neoplasm of [right | left | unspecified] lung
      - lung (cancer | ca) (risk | mortality | prevention | awareness | education)
      - "[non] small cell (carcinoma | cancer) of [the] (bladder | prostate | cervix | ovary | esophagus)"
      - (cancer | ca) , lung (nodule | nodules | disease | mass | metastases | mets)
    examples: [Lung cancer risk is high.]
    near_misses: [Lung cancer is advanced.]
