# Targets are rules of kind `actions`. `means` is the record's type, and `target` its standard name.
#   needs    a topic (smoking, screening) of the sentence or its heading, a modifier (talk, refer), or a time ahead
#   weak     it gives way to any other target in its clause
#   heading  it may be the mere title of a problem, so it needs a verb or a time
# Of rules with the same words, the first whose need is met counts. Of two targets of one type in a clause, the earlier
# rule names the record. A rule that means `look_alike` hides the target within its words.
format: 1
actions:
  - id: action.target.ldct
    description: A low-dose CT.
    means: screening_ct
    target: low-dose CT for lung cancer screening
    phrases:
      - ldct | ldcts | ld ct
      - >-
        (low dose | lowdose | low radiation | screening) [chest | lung | thoracic | non contrast | noncontrast | spiral
        | screening] (ct | cts | cat scan | computed tomography | scan)
      - ct [chest | thorax | lung] (low dose | screening)
    examples: [Order LDCT., Will get a low-dose chest CT.]
    near_misses: [Order low-dose aspirin before the CT.]
  - id: action.target.screening
    description: Lung cancer screening by name.
    means: screening_ct
    target: low-dose CT for lung cancer screening
    heading: true
    phrases:
      - lcs | ctls | lung [cancer | ca] (screening | screen | screens)
      - '{screen} [him | her] for lung (cancer | ca)'
    examples: [Recommend lung cancer screening., Lung cancer screening in 12 months.]
    near_misses: [Will order colon cancer screening., "# Lung cancer screening", LCS CURRENT SMOKER]
  - id: action.target.ct
    description: A CT or a scan, where the sentence or its heading is about screening.
    means: screening_ct
    target: low-dose CT for lung cancer screening
    needs: screening
    phrases: [ct | cat scan | scan | rescreen | re screen, (annual | yearly) (screening | screen)]
    examples: ["Lung-RADS 3, repeat CT in 6 months."]
    near_misses: [Order CT chest for hemoptysis., Annual screening mammogram ordered.]
  - id: action.target.other_scan
    description: A CT of another part or for another purpose.
    means: look_alike
    phrases:
      - >-
        [low dose | screening] ct [scan] [of] [the | his | her] (abdomen | abd | pelvis | head | brain | sinus | sinuses
        | kub | kidneys | colonography | angiogram | angiography | urogram | spine | neck | stone | renal | calcium |
        coronary | guided)
      - >-
        (pet | pet / | diagnostic | diagnostic chest | contrast | cardiac | head | abdominal | sinus | bone | dexa |
        high resolution) (ct | scan)
      - "[annual | yearly] screening (mammogram | colonoscopy | labs | ultrasound)"
      - lcs (current | former | lifelong | quit | pack | year)
    examples: [Low-dose CT abdomen for stones ordered., Will order PET/CT for the screening finding.]
    near_misses: [Order low-dose CT of the chest.]
