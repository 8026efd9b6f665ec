# What a sentence is about, which decides whether a word such as "patch", "counselling" or "CT" is a target.
format: 1
markers:
  - id: action.topic.cessation
    description: Stopping.
    means: smoking_topic
    phrases: [cessation | quit | quitting]
    examples: [Counseled on cessation.]
    near_misses: [Counseled on alcohol cessation.]
  - id: action.topic.smoking
    description: Smoking, or a strength that only nicotine products have.
    means: smoking_topic
    phrases:
      - smoking | smoke | smokes | smoker | tobacco | nicotine | cigarette | ppd | nrt | varenicline | chantix
      - relapse | relapses | craving | cravings | urges | {light} up
      - <patch_strength> | <dose> [mini] (gum | lozenge | lozenges) | (gum | lozenge | lozenges) [to] <dose>
    examples: [Try the gum for cravings.]
    near_misses: [Try the gum for alcohol cravings.]
  - id: action.topic.screening
    description: Lung screening.
    means: screening_topic
    phrases:
      - lung rads | lungrads | ldct | lcs | uspstf | low dose (ct | chest)
      - lung [cancer | ca] (screening | screen) | (for | annual | yearly) screening
    examples: ["Lung-RADS 2; next CT in 12 months."]
    near_misses: [Depression screening done.]
  - id: action.topic.other
    description: Another subject, for which a shared word such as bupropion, counselling or CT may stand.
    means: other_topic
    phrases:
      - '@actions_other_topic'
      - (alcohol | etoh | cannabis | marijuana | vaping | opioid) (cessation | cravings) | (quit | quitting) drinking
    examples: ["Smokes 1 ppd. Start bupropion for depression."]
    near_misses: [Start bupropion for smoking.]
word_lists:
  - id: words.actions_other_topic
    description: Other things that are counselled on, treated with bupropion or a patch, or scanned.
    means: actions_other_topic
    words: >-
      depression depressive mood mdd adhd anxiety affective diet weight exercise nutrition insulin diabetes vaccine
      lifestyle vaccines contraception pain throat rash alcohol etoh cannabis marijuana vaping opioid drinking
      hemoptysis haemoptysis contrast staging mass pneumonia embolism pe stone stones colon breast aaa fleischner
      incidental
    examples: [Start bupropion for depression.]
