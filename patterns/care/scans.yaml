# The names of scans, and of the other tests that a note may turn to.
format: 1
terms:
  - id: care.term.ldct
    description: A low-dose or screening CT of the chest.
    means: screening_scan
    phrases:
      - ldct | ldcts | ld ct | ldcct | ctls
      - >-
        (low dose | lowdose | low radiation | screening) [chest | lung | thoracic | non contrast | noncontrast | spiral
        | helical] (ct | cts | cat scan | computed tomography) [scan | scans]
      - (low dose | screening) (chest | lung) (scan | scans) | low dose scan | lung scan
      - ct [scan] [of the | of] [chest | thorax | lung] [,] (low dose | screening | lung screening)
      - (annual | yearly) (lung | chest) (ct | scan)
      - lung (ct | cts | cat scan) [scan] [screening | screen]
    examples: [LDCT ordered., Had a low-dose chest CT in 2022.]
    near_misses: [Low-dose aspirin before the CT.]
  - id: care.term.screening
    description: Lung cancer screening by name.
    means: screening_scan
    phrases:
      - "[ct] lung [cancer | ca] (screening | screen | screens | screenings) [ct | cts | scan | ldct | chest ct]"
      - (lung [cancer] screening | low dose ct) protocol
      - lcs | (screening | screen) for [malignant neoplasm of] (lung (cancer | ca) | lung | respiratory organs)
      - screened for lung (cancer | ca)
    examples: [Declines lung cancer screening.]
    near_misses: [Declines colon cancer screening.]
  - id: care.term.chest_ct
    description: A CT of the chest that is not said to be for screening.
    means: chest_scan
    phrases:
      - (chest | thoracic) (ct | cts | cta | cat scan | computed tomography) [scan]
      - (ct | cta | cat scan | computed tomography) [scan | angiogram] [of [the | his | her]] (chest | thorax | lungs)
      - ctpa | ct pulmonary (angiogram | angiography) | hrct
    examples: [CT of the chest on 3/4/2024 was normal.]
    near_misses: [CT of the head on 3/4/2024 was normal.]
  - id: care.term.any_scan
    description: A CT or a scan, which is the screening scan only where that is the topic.
    means: any_scan
    phrases: ["ct [scan] | cat scan | cts | scan | scans | rescreen"]
    examples: ["Lung cancer screening: last CT 3/2023."]
    near_misses: ["Lung cancer screening: last LDCT 3/2023."]
  - id: care.term.category
    description: Lung-RADS, which only a screening scan is given.
    means: scan_category
    phrases: [lung rads | lungrads | lrads | l rads]
    examples: [Lung-RADS 2 in March 2023.]
    near_misses: ["LDCT due. BI-RADS 2 in March 2023."]
  - id: care.term.work_up
    description: A test that works a finding up.
    means: work_up_test
    phrases: ["pet [/] (ct | scan) | pet | biopsy | tissue sampling | bronchoscopy | ebus | fna"]
    examples: ["LDCT showed a mass, PET/CT recommended."]
    near_misses: ["LDCT showed a mass, CT recommended."]
  - id: care.term.other_imaging
    description: An image of another part or kind, which ends the talk of the screening scan.
    means: other_imaging
    phrases:
      - >-
        [low dose | screening] (ct | cta) [scan] [of] [the | his | her] (abdomen | abd | a / p | pelvis | head | brain |
        sinus | sinuses | kub | kidneys | colonography | urogram | spine | neck | stone | renal | calcium | coronary)
      - >-
        (cardiac | coronary | calcium | head | brain | neck | abdominal | abdomen | pelvis | sinus | bone | density |
        dexa | dxa | thyroid | bladder) (ct | scan)
      - mammogram | mammography | mammo | dexa | dxa | ultrasound | mri | echo | cxr | xr | x ray | xray | radiograph
    examples: ["LDCT discussed. Low-dose CT abdomen ordered."]
    near_misses: [Low-dose CT of the chest ordered.]
  - id: care.term.other_test
    description: Other care that is ordered and declined beside the scan.
    means: other_test
    phrases:
      - colonoscopy | cologuard | pap | psa | pft | pfts | spirometry | labs | vaccine | vaccines | shot
      - (colon | colorectal | breast | cervical | prostate | skin | aaa | depression) [cancer | ca] screening
    examples: [Discussed LDCT. Colon cancer screening declined.]
    near_misses: [Discussed LDCT. Lung cancer screening declined.]
  - id: care.term.health_factor
    description: The VA's smoking rows, which only bear the name of the screening programme.
    means: look_alike
    phrases: [lcs (current | former | lifelong | quit | pack | packs | year)]
    examples: ["LCS QUIT YEAR: 2015"]
    near_misses: ["LCS ordered"]
