format: 1
actions:
  - id: action.target.counselled
    description: Having counselled, where the subject is smoking.
    means: cessation_counselling
    target: cessation counselling
    needs: smoking
    weak: true
    reads_as: spent
    phrases: [counseled]
    examples: [Counseled on smoking.]
    near_misses: ["Smokes 1 ppd. Counseled on diet."]
  - id: action.target.counselling
    description: Counselling or behavioural support, where the subject is smoking.
    means: cessation_counselling
    target: cessation counselling
    needs: smoking
    weak: true
    phrases:
      - counseling | coaching | motivational (interviewing | interview) | teaching | cbt | relapse prevention
      - (behavioral | behavioural) (support | therapy | treatment | intervention | session | sessions)
      - brief (advice | intervention) | <number> a's
    examples: [Will provide cessation counseling at the next visit., Plan motivational interviewing about smoking.]
    near_misses: ["Smokes 1 ppd. Will provide counseling on diet."]
  - id: action.target.counsel
    description: To counsel, where the subject is smoking.
    means: cessation_counselling
    target: cessation counselling
    needs: smoking
    weak: true
    reads_as: advise
    phrases: [counsel | teach | coach (him | her | patient | on)]
    examples: [Will counsel on smoking.]
    near_misses: ["Smokes 1 ppd. Will counsel on diet."]
  - id: action.target.quit_date
    description: A day on which to stop smoking.
    means: quit_date
    target: target quit date
    weak: true
    phrases: ["(quit | cessation | stop smoking) (date | day)", (date | day) to (quit | stop smoking)]
    examples: [Agreed on a target quit date., Quit date set for next Monday.]
    near_misses: ["Former smoker. Quit date: 2011"]
  - id: action.target.tqd
    description: The shorthand for a target quit date, which is never a former smoker's.
    means: quit_date
    target: target quit date
    phrases: [tqd]
    examples: [TQD 11/18.]
    near_misses: [Missed his TQD.]
  - id: action.target.quit_on
    description: Stopping smoking at a stated time ahead.
    means: quit_date
    target: target quit date
    needs: time
    weak: true
    reads_as: quit
    phrases:
      - quit | quitting | (stop | stopping | give up | giving up) (smoking | cigarette | tobacco)
      - be (smoke | tobacco) free | last cigarette
    examples: [Plans to quit on 7/4., She will stop smoking tomorrow.]
    near_misses: [He wants to quit some day., She will quit her job tomorrow., Quit on 7/4.]
  - id: action.target.talk
    description: Talking about, or urging, stopping smoking.
    means: cessation_counselling
    target: cessation counselling
    needs: talk
    weak: true
    phrases: [cessation | quit | quitting | (stop | stopping | give up | giving up) (smoking | cigarette | tobacco)]
    examples: [Will revisit quitting next month., Declines help with smoking cessation.]
    near_misses: [Is thinking about quitting.]
  - id: action.target.other_quit
    description: Quitting something else, and counselling about something else.
    means: look_alike
    phrases:
      - >-
        (quit | quitting) [his | her | the] (job | work | working | drinking | alcohol | vaping | marijuana | cannabis |
        coffee | caffeine | soda)
      - >-
        (alcohol | etoh | drinking | vaping | cannabis | marijuana | opioid) ([target] quit (date | day) | cessation
        [program | programme | counseling])
      - >-
        (diet | dietary | nutrition | nutritional | genetic | grief | marriage | weight loss | exercise | alcohol |
        lifestyle) counseling
    examples: [She will quit her job tomorrow., "Smokes 1 ppd. Recommend genetic counseling."]
    near_misses: [She will quit tomorrow.]
