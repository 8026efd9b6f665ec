# What a note says of lung cancer, hospice and death.
format: 1
modifiers:
  - id: care.established
    description: The disease is diagnosed, staged or treated.
    means: cancer_established
    direction: bidirectional
    reach: list
    phrases:
      - >-
        diagnosed | dx | dxd | diagnosis | known | proven | confirmed | stage | staged | metastatic | metastasis |
        metastases | mets | recurrent | advanced | survivor | remission | found to have
      - >-
        treated | treatment | receiving | undergoing | therapy | resected | mutant | mutated | resection | lobectomy |
        pneumonectomy | segmentectomy | wedge | surgery
      - >-
        chemotherapy | chemo | chemoradiation | chemoradiotherapy | radiation | radiotherapy | sbrt | xrt |
        immunotherapy | oncology | oncologist
      - >-
        getting (chemo | chemotherapy | radiation | treatment | immunotherapy) | living with | battling | turned out to
        be | tumor board
      - (followed | follow up | f/u | surveillance) (for | of)
    examples: [Diagnosed with lung cancer in 2021.]
    near_misses: [Read about lung cancer in 2021.]
  - id: care.known
    description: The disease was known before the exam that a report describes.
    means: cancer_known
    direction: bidirectional
    reach: list
    phrases: [known | diagnosed | proven | treated | resected | restaging]
    examples: [Known lung cancer.]
    near_misses: [Metastatic lung cancer.]
  - id: care.recurrence
    description: Only a cancer that the patient has had can come back, or fail to.
    means: cancer_recurrence
    reach: list
    phrases: [(recurrence | progression) of]
    examples: [No recurrence of his lung cancer.]
    near_misses: [No history of lung cancer.]
  - id: care.tissue
    description: Tissue was examined.
    means: cancer_tissue
    direction: bidirectional
    reach: list
    phrases:
      - pathology | path | histology | cytology | biopsied
    examples: [Pathology showed lung adenocarcinoma.]
    near_misses: [Imaging showed lung adenocarcinoma.]
  - id: care.suspected
    description: The disease is suspected, or looked for.
    means: cancer_suspected
    direction: bidirectional
    reach: list
    phrases:
      - >-
        suspicious | suspicion | suspect | suspected | concerning | worrisome | suggestive | suggests | suggesting |
        presumed | presumptive | likely | unlikely | probably | favor | favored | differential | ddx | versus | vs |
        potential
      - >-
        (may | might | could) (represent | have | reflect) | {evaluate} | evaluation | workup | work up | assess |
        {detect} | detection | (look | looking | check) for | ?
    examples: [Nodule suspicious for lung cancer.]
    near_misses: [Nodule proven to be lung cancer.]
  - id: care.consistent
    description: A likeness, which proves the disease only in tissue.
    means: cancer_consistent
    direction: bidirectional
    reach: list
    phrases:
      - (consistent | compatible | in keeping) with | c / w
    examples: [Mass consistent with lung cancer.]
    near_misses: [Man with lung cancer.]
  - id: care.feared
    description: The disease is feared, or is a risk.
    means: cancer_feared
    direction: bidirectional
    reach: list
    phrases:
      - >-
        {fear} | fearful | afraid | scared | {worry} | anxious | anxiety | concerned | concerns | concern | nervous |
        thinks | believes | convinced
      - risk | risks | chance | chances | odds | {prevent} | {develop} | getting | cause | causes | signs | symptoms
    examples: [Worried about lung cancer.]
    near_misses: [Treated for lung cancer.]
  - id: care.entered
    description: The patient takes up the care.
    means: hospice_entered
    direction: bidirectional
    reach: list
    phrases:
      - >-
        {enroll} | enrolment | enrollment | admitted [to] | admission | {transition} | {elect} | chose | chosen |
        decided (on | for) | (elected | decided) to pursue | opted | entered | started | initiated | began | signed [on
        | up]
      - >-
        {receive} | remains | continues | is following | (rn | nurse | nursing | aide) visit | followed by | made |
        placed | switched | changed | moved | transferred | discharged [home] (to | with | on) | went home | code status
      - under the care of
    examples: [Transitioned to hospice.]
    near_misses: [Asked about hospice.]
  - id: care.dwells
    description: Words that put their subject in hospice, where they stand just before it.
    means: dwells_in
    reach: near
    max_scope: 2
    phrases:
      - ({live} | {reside}) (at | in) | accepted (by | into | to | onto) | [at] home with | pursuing | focused on
    examples: [Lives at a hospice.]
    near_misses: [Lives near a hospice.]
  - id: care.under_way
    description: Words that show the care to be under way, where they stand just after it.
    means: under_way
    direction: backward
    reach: near
    max_scope: 3
    phrases:
      - >-
        (is | are | remain | remains) in effect | intake | recertification | recertified | election | (is | has been)
        involved | (rn | nurse | aide) visits
    examples: [Hospice has been involved since March.]
    near_misses: [Involved in hospice fundraising.]
  - id: care.left
    description: The patient leaves hospice.
    means: hospice_left
    direction: bidirectional
    reach: list
    phrases:
      - revoked | revocation | (discharged | graduated | disenrolled | withdrew) from | came off | live discharge
    examples: [Revoked hospice.]
    near_misses: [Discharged to hospice.]
  - id: care.proposed
    description: Hospice is only proposed.
    means: hospice_proposed
    direction: bidirectional
    reach: list
    phrases:
      - consult | consulted | consultation | referral | option | options | information | informational | appropriate
    examples: [Hospice consult placed.]
    near_misses: [Hospice started.]
  - id: care.occupation
    description: The patient works there.
    means: hospice_work
    direction: bidirectional
    reach: list
    phrases:
      - "{work} | {volunteer} | retired | employed | job | occupation"
    examples: [Volunteers at a hospice.]
    near_misses: [Lives at a hospice.]
  - id: care.all_but
    description: It did not quite happen.
    means: all_but
    phrases: [nearly | almost | practically]
    examples: [He nearly died.]
    near_misses: [He died near home.]
markers:
  - id: care.not_own_history
    description: What follows is the family's history, or a list of criteria.
    means: not_own_history
    phrases:
      - >-
        fh | fhx | fmh | fam history | familial | relative | relatives | exclusions | criteria | criterion |
        contraindications
    examples: [Strong FH of lung cancer.]
    near_misses: [Strong history of lung cancer.]
  - id: care.lung_site
    description: The lung, as the place of a finding.
    means: lung_site
    phrases:
      - >-
        lung | pulmonary | @care_lobe | (upper | middle | lower) lobe | lobectomy | pneumonectomy | endobronchial |
        bronchial
    examples: [Biopsy of the RUL nodule showed adenocarcinoma.]
    near_misses: [Biopsy of the colon showed adenocarcinoma.]
  - id: care.other_site
    description: Another organ, or a spread from one.
    means: other_site
    phrases:
      - >-
        metastasis | metastases | mets | metastatic (to | from) | colon | colorectal | rectal | breast | prostate |
        colonic | bladder | cervix | ovarian | uterine | thyroid | pancreas | pancreatic | skin | renal | esophageal |
        esophagus | tongue | larynx |
        gastric | endometrial
    examples: [Colon adenocarcinoma metastatic to the lung.]
    near_misses: [Metastatic lung adenocarcinoma.]
  - id: care.describes
    description: Words that describe a cancer or a death, and name nothing else.
    means: condition_filler
    phrases:
      - >-
        right | left | r | l | sided | bilateral | primary | invasive | early | limited | extensive | locally | newly |
        new | active | squamous | cell | non | small | malignant | personal
      - >-
        i | ia | ib | ii | iia | iib | iii | iiia | iiib | iiic | iv | iva | ivb | unspecified | nodule | mass |
        specimen | problem | problems | list | assessment | status | disposition | goals | goal | care | dnr | dni
    examples: [Right lung cancer.]
    near_misses: [Library book on lung cancer.]
word_lists:
  - id: words.care_having
    description: Words that, just before a condition, give it to their subject.
    means: care_having
    words: is has have had with on in under his her developed
    examples: [She has lung cancer.]
  - id: words.care_about
    description: Prepositions that make a condition the topic of a noun or a verb.
    means: care_about
    words: about on regarding re into of against with
    examples: [A film about lung cancer.]
  - id: words.care_decider
    description: Those who choose hospice for the patient, and not for themselves.
    means: care_decider
    words: family proxy hcp poa hcpoa dpoa guardian surrogate conservator
    examples: [Family elected hospice.]
  - id: words.care_choosing
    description: Verbs by which they choose it.
    means: care_choosing
    words: '{elect} {choose} {opt} {decide} {sign} {agree} {request}'
    examples: [Her proxy chose hospice.]
  - id: words.care_object
    description: Words for the one whom a subject enrols in hospice, or chooses it for.
    means: care_object
    words: him her patient
    examples: [His wife enrolled him in hospice.]
  - id: words.care_calling
    description: Verbs by which a relative brings the clinic news.
    means: care_calling
    words: '{call} {phone} {telephone} {notify} {inform} {report} {write} {message} {email} {speak}'
    examples: [Wife phoned that her husband died.]
  - id: words.care_child
    description: Callers whose mother or father may be the patient.
    means: care_child
    words: son daughter dtr
    examples: [Son called that his father died.]
  - id: words.care_parent
    description: What such a caller calls the patient.
    means: care_parent
    words: mother mom mum father dad
    examples: [Son called that his father died.]
  - id: words.care_telling
    description: Verbs whose clause is news, and no mere thought.
    means: care_telling
    words: '{inform} {notify} {learn} {hear} {call} {reveal} {find} {prove}'
    examples: [We learned he has lung cancer.]
  - id: words.care_taking
    description: Words before a medicine that the patient takes.
    means: care_taking
    words: on taking takes started starting began cycle
    examples: [On osimertinib for lung cancer.]
  - id: words.care_person
    description: Nouns for the patient, in "a smoker with lung cancer".
    means: care_person
    words: '@patient smoker nonsmoker'
    examples: [Smoker with lung cancer.]
