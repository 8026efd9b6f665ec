# Common medicines. Any other is known by its ending, its dose or its verb.
format: 1
terms:
  - id: intent.thing.medicines
    description: Medicines in general, and their classes.
    means: thing_medication
    phrases:
      - >-
        {medication} | {medicine} | meds | {drug} | regimen | {antibiotic} | antimicrobial | antiviral | antifungal |
        hormone | hormones | enema | enemas | hormonal | {steroid} | corticosteroid | corticosteroids | nsaid | nsaids |
        anti (inflammatory | inflammatories) | antiinflammatory | antiinflammatories | {analgesic} | {narcotic} | opioid
        | opioids | {antihistamine} | {decongestant} | {antidepressant} | antihypertensive | antihypertensives |
        {anticoagulant} | anticoagulation | antiemetic | antiemetics | {antacid} | {diuretic} | diuresis | {laxative} |
        {softener} | {relaxant} | relaxer | relaxers | {blocker} | {inhibitor} | bronchodilator | bronchodilators |
        statin | statins | ppi | ssri | thinner | thinners | {contraceptive} | birth control | chemotherapy | chemo |
        immunotherapy | sedation | {vaccine} | {vaccination} | {immunization} | flu shot | booster | {vitamin} |
        multivitamin | multivitamins | supplements | supplement | supplementation | probiotic | probiotics | (iv |
        intravenous) (fluids | fluid | hydration) | saline | lactated ringer ['s] | contrast | artificial tears |
        petrolatum | vaseline | sliding scale
    examples: [Start an antibiotic.]
    near_misses: [Start a slide show.]
  - id: intent.thing.form
    description: The form in which a medicine comes.
    means: thing_form
    phrases:
      - >-
        {tablet} | {capsule} | {pill} | cream | ointment | gel | lotion | drops | spray | {patch} | {inhaler} |
        {nebulizer} | nebs | drip | infusion | {suppository} | syrup | solution | suspension | shampoo | powder |
        lozenges | gum | iv | intravenous | topical | dosepak | dose (pack | pak)
    examples: [Apply Zorvex cream.]
    near_misses: [Apply a dose.]
  - id: intent.thing.generic
    description: Generic names that no ending gives away.
    means: thing_medication
    phrases:
      - >-
        acetaminophen | acyclovir | allopurinol | amiodarone | aspirin | asa | baclofen | bacitracin | benzonatate |
        bupropion | buprenorphine | buspirone | carbidopa | cefazolin | cefdinir | cefepime | ceftriaxone | cefuroxime |
        cephalexin | clonidine | clopidogrel | codeine | colchicine | cyclobenzaprine | digoxin | diltiazem | docusate |
        donepezil | epinephrine | estrogen | ezetimibe | fenofibrate | fentanyl | ferrous sulfate | finasteride | fish
        oil | folic acid | glipizide | glimepiride | glyburide | guaifenesin | haloperidol | hctz | hydroxychloroquine |
        insulin | isosorbide | ketorolac | lactulose | lamotrigine | levetiracetam | levothyroxine | lithium |
        loratadine | meclizine | melatonin | meloxicam | methadone | methocarbamol | methotrexate | metoclopramide |
        morphine | mupirocin | naloxone | naltrexone | naproxen | nicotine | nitrofurantoin | nitroglycerin | oxybutynin
        | phenytoin | pregabalin | senna | sertraline | spironolactone | sucralfate | tamoxifen | tamsulosin | thiamine
        | tizanidine | topiramate | tramadol | trazodone | varenicline | venlafaxine | verapamil | warfarin | zolpidem
    examples: [Start warfarin.]
    near_misses: [Start fish meals.]
  - id: intent.thing.brand
    description: Brand names.
    means: thing_medication
    phrases:
      - >-
        abilify | adderall | advair | advil | aldactone | aleve | allegra | ambien | ancef | antivert | aricept | ativan
        | atrovent | augmentin | bactrim | benadryl | bumex | cardizem | celebrex | celexa | chantix | cipro | claritin
        | colace | coreg | coumadin | cozaar | crestor | cymbalta | darvocet | decadron | demerol | depakote | diflucan
        | dilantin | dilaudid | diovan | dulcolax | effexor | elavil | eliquis | epipen | flagyl | flexeril | flomax |
        flonase | flovent | fosamax | glucophage | haldol | humalog | humira | imdur | imitrex | imodium | januvia |
        jardiance | keflex | keppra | klonopin | lamictal | lantus | lasix | levaquin | lexapro | lipitor | lopressor |
        lortab | lovenox | lyrica | macrobid | medrol | metamucil | miralax | mobic | motrin | mucinex | naprosyn |
        neurontin | nexium | norco | norvasc | ozempic | paxil | pepcid | percocet | phenergan | plaquenil | plavix |
        prevacid | prilosec | protonix | prozac | reglan | risperdal | robitussin | rocephin | seroquel | singulair |
        solu medrol | spiriva | sudafed | symbicort | synthroid | tamiflu | toprol | toradol | tums | tylenol | ultram |
        valium | valtrex | ventolin | vicodin | voltaren | wellbutrin | xanax | xarelto | zantac | zithromax | z (pak |
        pack) | zocor | zofran | zoloft | zosyn | zyprexa | zyrtec
    examples: [Start Coumadin.]
    near_misses: [Start a pack.]
