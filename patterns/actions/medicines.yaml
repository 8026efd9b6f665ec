format: 1
actions:
  - id: action.target.varenicline
    description: Varenicline, by any name.
    means: cessation_medicine
    target: varenicline
    phrases: [varenicline | chantix | champix | varenecline | varenicilne | vareniclin | chantex]
    examples: [Start varenicline., Chantix prescribed.]
    near_misses: [Varenicline is a partial agonist.]
  - id: action.target.cytisine
    description: Cytisine.
    means: cessation_medicine
    target: cytisine
    phrases: [cytisine | cytisinicline | tabex]
    examples: [Consider cytisine.]
    near_misses: [Asked about cytisine.]
  - id: action.target.zyban
    description: Bupropion under its name for smoking cessation.
    means: cessation_medicine
    target: bupropion
    phrases: [zyban]
    examples: [Start Zyban.]
    near_misses: [Zyban caused a rash.]
  - id: action.target.bupropion
    description: Bupropion, unless it is for something else.
    means: cessation_medicine
    target: bupropion
    needs: smoking
    phrases: [bupropion | buproprion | wellbutrin]
    examples: [Start bupropion for smoking cessation., "Smokes 1 ppd. Avoid bupropion given his seizures."]
    near_misses: ["Smokes 1 ppd. Start bupropion for depression."]
  - id: action.target.nicotine
    description: Nicotine replacement in any form.
    means: cessation_medicine
    target: nicotine replacement
    phrases:
      - nrt | nicoderm | nicorette | nicotrol | habitrol | niquitin | nicotinell | transdermal nicotine
      - >-
        (nicotine | nic) [<number> | <dose> | <patch_strength>] [/ <number> (h | hr)] [mini | nasal | oral | mouth]
        (patch | patches | gum | lozenge | lozenges | inhaler | inhalator | spray | replacement | polacrilex |
        transdermal | td)
    examples: [Start nicotine patch 21 mg., Will add NRT., Start nicotine 14 mg/24 hr patch.]
    near_misses: [Nicotine dependence.]
  - id: action.target.nicotine_form
    description: A patch, gum or lozenge, where the subject is smoking or the strength is that of nicotine.
    means: cessation_medicine
    target: nicotine replacement
    needs: smoking
    phrases: [patch | patches | gum | lozenge | lozenges]
    examples: [May use gum for cravings., Step down to the 14 mg patch.]
    near_misses: ["Smokes 1 ppd. Start lidocaine patch.", Apply the patch to the knee.]
  - id: action.target.cessation_drug
    description: A medicine for stopping smoking that is not named.
    means: cessation_medicine
    target: cessation medicine
    phrases:
      - >-
        (cessation | quit smoking | stop smoking | quit) ({medication} | {medicine} | meds | aid | aids |
        pharmacotherapy | drug | drugs)
      - >-
        ({medication} | medicine | meds | pharmacotherapy) (for [smoking | tobacco] cessation | to help [him | her |
        them] (quit | stop smoking))
    examples: [Declines cessation medication.]
    near_misses: [Continue home medications.]
  - id: action.target.pharmacotherapy
    description: Pharmacotherapy, where the subject is smoking.
    means: cessation_medicine
    target: cessation medicine
    needs: smoking
    phrases: [pharmacotherapy | pharmacologic (therapy | treatment | support | aids)]
    examples: ["Tobacco use: will consider pharmacotherapy."]
    near_misses: ["Obesity: will consider pharmacotherapy."]
  - id: action.target.other_product
    description: Patches, gums and lozenges that hold no nicotine.
    means: look_alike
    phrases:
      - >-
        (lidocaine | lidoderm | fentanyl | estradiol | estrogen | clonidine | scopolamine | nitroglycerin | nitro |
        rivastigmine | buprenorphine | testosterone | eye | zio | skin | white | throat | cough | zinc | sugar free |
        sugarless) [<noise>] [transdermal] (patch | patches | gum | lozenge | lozenges)
      - gum (disease | bleeding | line) | patch (test | testing | of)
    examples: ["Smokes 1 ppd. Start lidocaine patch."]
    near_misses: [Start nicotine patch.]
