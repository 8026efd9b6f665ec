# Words that give a target its category. The last such word of a phrase decides. A target needs none of them to be
# found.
format: 1
terms:
  - id: intent.thing.laboratory
    description: Tests of a specimen.
    means: thing_laboratory
    phrases:
      - >-
        lab | labs | laboratory | laboratories | bloodwork | labwork | (blood | lab) (work | test | tests | draw | draws
        | count | counts | gas | gases) | {panel} | {profile} | {culture} | {level} | {titer} | serology | serologies |
        {antibody} | antigen | assay | {swab} | {smear} | cytology | pathology | toxin | {enzyme} | markers | genotype |
        viral load | chemistry | chemistries | counts | fasting
      - >-
        complete (blood count | metabolic (panel | profile)) | count | ast | alt | cbc | bmp | cmp | tsh | psa | inr |
        ptt | protime | prothrombin time | patient (/ | and) (inr | ptt) | esr | crp | ana | bnp | abg | ua | urinalysis
        | lft | lfts | hcg | pcr | ldh | cpk | ck | cea | pth | bun | gfr | egfr | hiv | rpr | ldl | pap | chem | c and
        s | h and h | [hemoglobin | hgb] (a | hba | hgba) <number> c | [free] t <number>
      - 'ck mb | hemoccult | occult blood | serum protein'
      - >-
        hemoglobin | hematocrit | platelets | creatinine | electrolytes | lytes | lipids | cholesterol | triglycerides |
        troponin | troponins | ferritin | lipase | amylase | bilirubin | cortisol | prolactin | microalbumin | uric acid
        | d dimer | (sed | sedimentation) rate | rheumatoid factor | (liver | renal | kidney | thyroid) function | type
        and (screen | cross) | (drug | tox | toxicology) screen
      - >-
        (urine | stool | blood | serum | sputum | iron | thyroid | coagulation | strep | pregnancy | covid | flu |
        genetic | lyme | function) (test | tests | testing | study | studies | sample | analysis)
    examples: [Order a lipid panel.]
    near_misses: [Order a blood pressure cuff.]
  - id: intent.thing.analyte
    description: What is both measured and given.
    means: thing_analyte
    phrases:
      - >-
        potassium | magnesium | calcium | sodium | iron | phosphorus | folate | testosterone | [vitamin] b <number> |
        vitamin d
    examples: [Check the potassium.]
    near_misses: [Check the vitamin label.]
  - id: intent.thing.imaging
    description: Scans and films.
    means: thing_imaging
    phrases:
      - >-
        x (ray | rays) | xray | xrays | cxr | kub | {radiograph} | films | film | views | imaging | {scan} | ct | cta |
        mri | mris | mra | mrcp | pet | dexa | dxa | {ultrasound} | doppler | dopplers | duplex | echo | tte | tee |
        fibroscan | bone density | barium (enema | swallow) | (nuclear | stress) (test | testing | study) | swallow
        study | spect | upper gi series | small bowel follow through
    examples: [Order a chest x-ray.]
    near_misses: [Order a chest binder.]
  - id: intent.thing.procedure
    description: Operations, injections and lines.
    means: thing_procedure
    phrases:
      - >-
        {surgery} | operation | intervention | {procedure} | {injection} | {biopsy} | {transfusion} | {repair} |
        replacement | removal | excision | resection | incision and drainage | debridement | closure | fusion | fixation
        | reconstruction | revision | decompression | ablation | aspiration | dilation | dilatation | extraction |
        placement | insertion | implantation | transplant | bypass | graft | stent | stenting | epidural | block |
        blocks | catheterization | cath | cardioversion | dialysis | hemodialysis | intubation | amputation |
        exploration | circumcision | cesarean | lumbar puncture | tube | picc | arterial line | leep | washout |
        induction | central line | port | iud | release | shot | catheter | foley | pacemaker | egd | ercp | orif | cabg
        | turp | prbc | prbcs | packed red [blood] cells
    examples: [Schedule a knee injection.]
    near_misses: [Schedule a knee brace.]
  - id: intent.thing.tracing
    description: Tests that are neither of a specimen nor an image.
    means: thing_tracing
    phrases:
      - >-
        visual (field | fields) | ekg | ecg | eeg | emg | electrocardiogram | electroencephalogram | electromyography |
        pft | pfts | spirometry | (pulmonary | lung) function (test | tests | testing | studies) | sleep [apnea] study |
        polysomnogram | polysomnography | nerve conduction [study | studies] | audiogram | neuropsychological (testing |
        evaluation)
    examples: [Schedule a sleep study.]
    near_misses: [Schedule a sleep diary.]
  - id: intent.thing.therapy
    description: Rehabilitation, supports and physical treatments.
    means: thing_therapy
    phrases:
      - >-
        (physical | occupational | speech | radiation | hand | aquatic | pelvic floor | behavioral | massage |
        respiratory) therapy | physiotherapy | psychotherapy | cbt | counseling | rehab | rehabilitation | ot | patient
        (/ | and) ot | radiation | radiotherapy | acupuncture | massage | chiropractic | traction | modalities | tens
        unit
      - >-
        [home] exercise program | exercises | stretches | stretching | strengthening | range of motion | ice | icing |
        heat | heating pad | {compress} | compression | rice | sitz (bath | baths) | incentive spirometry | oxygen |
        cpap | bipap
      - >-
        {brace} | bracing | {splint} | splinting | sling | cast | boot | crutches | cane | walker | wheelchair |
        immobilizer | immobilization | collar | {orthotic} | inserts | insoles | stockings | wrap | sleeve | bandage |
        hearing (aid | aids) | hose | ice packs | gargles | soaks | orthosis | scooter | pump | humidifier | taping |
        kegels | kegel | mask | appliance | spirometer | scds | machine | {device} | aircast | shoe | shoes
    examples: [Start physical therapy.]
    near_misses: [Start physical work.]
  - id: intent.thing.service
    description: Clinicians and services.
    means: thing_service
    phrases:
      - >-
        {specialist} | {surgeon} | ob / gyn | doctor | doctors | dr | physician | provider | pcp | primary care |
        dentist | {therapist} | counselor | dietitian | dietician | nutritionist | nutrition | educator | pediatrician |
        clinic | center | team | service | services | ent | gi | ob | gyn | ortho | orthopedics | orthopedic surgery |
        orthopedist | neurosurgery | neurosurgeon | endocrine | pulmonary | (general | vascular | plastic | thoracic)
        surgery | infectious (disease | diseases) | sleep medicine | social (work | worker) | case (management |
        manager) | home health | hospice | speech pathology | palliative care | nursing | (surgical | psychiatric |
        neurological | neurologic) (evaluation | opinion) | second opinion | pain (management | clinic) | genetics |
        visiting (nurse | nurses)
    examples: [Refer to a surgeon.]
    near_misses: [Refer to the social history.]
  - id: intent.thing.visit
    description: A visit.
    means: thing_visit
    phrases:
      - >-
        {appointment} | appt | visits | (office | clinic | return | telehealth | nurse | wellness) visit | checkup |
        checkups | check up | reevaluation | re evaluation
    examples: [Schedule an appointment.]
    near_misses: [Schedule an office party.]
  - id: intent.thing.measure
    description: What is watched at home or on the ward.
    means: thing_measure
    phrases:
      - >-
        blood (pressure | pressures | sugar | sugars | glucose) | bp | glucose | sugars | heart rate | pulse | vitals |
        vital signs | weight | weights | temperature | saturation | saturations | oximetry | telemetry | holter |
        surveillance | observation | checks | readings | i and o | intake and output | urine output | fingersticks |
        diary
    examples: [Check blood pressure daily.]
    near_misses: [Avoid pressure on the heel.]
  - id: intent.thing.self_care
    description: Diet, activity and the care of wounds.
    means: thing_self_care
    phrases:
      - >-
        diet | dietary | {food} | fluids | hydration | water | salt | fiber | intake | consumption | alcohol | caffeine
        | smoking | tobacco | cessation | lifestyle | {modification} | weight (loss | reduction | management) | exercise
        | activity | activities | rest | bedrest | elevation | lifting | driving | walking | ambulation | ambulate |
        liquids | sports | npo | n <route> | [non] (weight bearing | weightbearing) | weight bear | nonweightbearing |
        nonweight bearing | wound care | dressing | dressings | hygiene | precautions | {restriction} | compliance |
        adherence | sunscreen | meal plan | out of bed | baths | sex | intercourse
    examples: [Advised a soft diet.]
    near_misses: [Advised a weight check.]
  - id: intent.thing.treatment
    description: A treatment of no stated kind.
    means: thing_treatment
    phrases:
      - 'therapy | therapies | treatment | treatments | program | prophylaxis'
    examples: [Continue the treatment.]
    near_misses: [Treat the cough.]
  - id: intent.thing.test
    description: A test of no stated kind.
    means: thing_test
    phrases:
      - 'test | tests | testing | study | studies | screening'
    examples: [Order a tilt test.]
    near_misses: [Order a screen door.]
  - id: intent.thing.exam
    description: An examination or a work-up.
    means: thing_exam
    phrases:
      - >-
        workup | work up | evaluation | exam | exams | examination | investigation | assessment | clearance | admission
        | hospitalization
    examples: [Begin a work-up.]
    near_misses: [Write a work note.]
  - id: intent.thing.carrier
    description: 'A noun that only leads to the target: "a course of".'
    means: thing_carrier
    phrases:
      - >-
        course | trial | dose | doses | dosage | dosing | round | series | set | combination | supply of | burst | cycle
        | cycles | pair | bottle | authorization | approval | arrangements | session | sessions |
        indication | indications
    examples: [Start a course of Zorvex.]
    near_misses: [Start the coursework.]
  - id: intent.thing.care
    description: Care in general, which is an action only if another word says of what kind.
    means: thing_care
    phrases:
      - 'care | management | measures | approach | protocol'
    examples: [Continue supportive care.]
    near_misses: [Be careful.]
  - id: intent.thing.vague
    description: A noun that names no action.
    means: thing_vague
    phrases:
      - >-
        {option} | {risk} | benefits | {question} | {concern} | {symptom} | {result} | {finding} | diagnosis | {problem}
        | {issue} of | issues | condition | time | information | {handout} | education | instructions | consent |
        improvement | relief | progress | response | pain | effects | complications | chance | need for | decision |
        process | opportunity | case | course of action | side | way | thing | things | note | home | latter | former |
        notion | idea | assistance | etiology | recommendations | plan | discharge (summary | summaries | instructions)
        | records | cause | conservative (therapy | therapies | treatment | treatments) | somebody | someone |
        deficit | deficits
      - 'sig | allow generic'  # fields of a prescription form
    examples: [We will discuss the options.]
    near_misses: [It is optional.]
word_lists:
  - id: words.intents_thing_term
    description: The meanings of this file and of medicines.yaml.
    means: intents_thing_term
    words: >-
      thing_medication thing_form thing_laboratory thing_analyte thing_imaging thing_procedure thing_tracing
      thing_therapy thing_service thing_visit thing_measure thing_self_care thing_treatment thing_test thing_exam
      thing_carrier thing_care thing_vague
    examples: [Order a lipid panel.]
  - id: words.intents_bare
    description: 'Words for a test that name none with only adjectives: "the exact level".'
    means: intents_bare
    words: level levels
    examples: [Check the level.]
  - id: words.intents_announcing
    description: A word that only announces a list.
    means: intents_announcing
    words: following
    examples: [Order the following tests.]
  - id: words.intents_group
    description: Words for a group, which give way to its members.
    means: intents_group
    words: medications medicines meds regimen labs
    examples: [Resume her medications of Zorvex and aspirin.]
  - id: words.intents_title
    description: The title before a clinician's name.
    means: intents_title
    words: dr
    examples: [See Dr. Quill.]
  - id: words.intents_capitals
    description: Shorthand that has this meaning only in capitals, and where it is no subject.
    means: intents_capitals
    words: {pt: thing_therapy, us: thing_imaging}
    examples: [Start PT.]
  - id: words.intents_ending
    description: The meaning of an unlisted word with each ending. The longest ending decides.
    means: intents_ending
    words: {ectomy: thing_procedure, otomy: thing_procedure, ostomy: thing_procedure, plasty: thing_procedure,
            scopy: thing_procedure, centesis: thing_procedure, pexy: thing_procedure, rrhaphy: thing_procedure,
            desis: thing_procedure, tripsy: thing_procedure, ogram: thing_imaging, ograms: thing_imaging,
            graphy: thing_imaging, ology: thing_service, ologist: thing_service, iatry: thing_service,
            iatrist: thing_service, ometrist: thing_service, therapy: thing_therapy, itis: thing_vague,
            emia: thing_vague, pathy: thing_vague, algia: thing_vague, penia: thing_vague, uria: thing_vague,
            oma: thing_vague,  pril: thing_medication, sartan: thing_medication, olol: thing_medication,
            dilol: thing_medication, statin: thing_medication, dipine: thing_medication, azole: thing_medication,
            cillin: thing_medication, mycin: thing_medication, micin: thing_medication, cycline: thing_medication,
            oxacin: thing_medication, ovir: thing_medication, avir: thing_medication, mab: thing_medication,
            tinib: thing_medication, gliptin: thing_medication, gliflozin: thing_medication, glutide: thing_medication,
            formin: thing_medication, azepam: thing_medication, zolam: thing_medication, oxetine: thing_medication,
            opram: thing_medication, triptyline: thing_medication, triptan: thing_medication, tidine: thing_medication,
            setron: thing_medication, semide: thing_medication, thiazide: thing_medication, asone: thing_medication,
            isone: thing_medication, olone: thing_medication, onide: thing_medication, terol: thing_medication,
            tropium: thing_medication, parin: thing_medication, xaban: thing_medication, profen: thing_medication,
            fenac: thing_medication, coxib: thing_medication, codone: thing_medication, morphone: thing_medication,
            caine: thing_medication, dronate: thing_medication, lukast: thing_medication, azosin: thing_medication,
            afil: thing_medication, apine: thing_medication, idone: thing_medication, azine: thing_medication,
            pentin: thing_medication, amine: thing_medication}
