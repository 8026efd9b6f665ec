# Words that open a condition or a reason in a plan, and words that only seem to.
format: 1
idioms:
  - id: action.trigger
    description: Opens the condition on which the action depends.
    means: if
    phrases:
      - once | as soon as | as long as | assuming | in the event | in case | contingent on | subject to | pending
      - provided (that | he | she | they | the | his | her | it | there | insurance)
      - >-
        should (he | she | they | the | his | her | it | there | this | patient | cravings | symptoms | nausea |
        withdrawal | insurance)
    examples: ["Should cravings persist, add nicotine gum.", Start varenicline once insurance approves.]
    near_misses: [Start nicotine patch once daily.]
  - id: action.background
    description: Opens a reason or a purpose, whose words are not the action's.
    means: because
    phrases:
      - citing | for (fear | cost | financial | personal) | so that | in place of
      - >-
        to (help | prevent) | to (reduce | avoid | decrease | lower | increase) (@possessive | risk | cravings |
        withdrawal)
    examples: [Start varenicline to help him cut down.]
    near_misses: [Advised to avoid varenicline.]
  - id: action.no_trigger
    description: Words that look like a condition and are none.
    means: indeed
    phrases:
      - once (<per> | <duration> | a year | <time> | more | again) | as soon as possible | (if | when | as) needed
      - (is | are | still) pending
    examples: [Start nicotine patch once daily., Use nicotine gum if needed.]
    near_misses: [Start varenicline once insurance approves.]
  - id: action.concession
    description: A concession, on which nothing depends.
    means: as
    phrases: [even if]
    examples: [Continue varenicline even if he slips.]
    near_misses: [Continue varenicline if he slips.]
