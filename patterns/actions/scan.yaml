# The words that make a sentence worth reading. The scan adds a word from each target that these lists miss.
format: 1
word_lists:
  - id: words.actions_term
    description: The types of action.
    means: actions_term
    words: screening_ct cessation_counselling referral cessation_medicine quit_date
    examples: [Order LDCT.]
  - id: words.actions_anchor
    description: Words that make a sentence worth reading.
    means: actions_anchor
    words: >-
      ct cts scan tomography screening screen cessation quit quitting nicotine nic patch patches gum lozenge lozenges
      counseling pharmacotherapy helpline hotline smoking tobacco
    examples: [Start nicotine patch.]
  - id: words.actions_sequel
    description: Words that give the sentences after them their topic, and so are read in a note with an anchor.
    means: actions_sequel
    words: smoke smokes smoker cigarette ppd cravings rads lungrads uspstf
    examples: [Smokes 1 ppd. Start bupropion.]
  - id: words.actions_context
    description: Words that give a sentence another topic, and so are read just before a target.
    means: actions_context
    words: '@actions_other_topic'
    examples: [Depression. Start bupropion.]
