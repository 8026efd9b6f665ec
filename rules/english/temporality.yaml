format: 1
modifiers:
  - id: modifier.history
    description: A history of something, which may or may not have ended.
    means: history
    reach: list
    terminated_by: [current]
    phrases:
      - 'history [of]'
    examples: [history of gout]
    near_misses: [gout]
  - id: modifier.either
    description: '"Current or former" says that it was so at some time, and not which.'
    means: history
    phrases:
      - '(current | present) (or | and | /) [a] (past | prior | former | previous)'
      - (past | prior | former | previous) (or | and | /) (current | present)
    examples: [current or former driver]
    near_misses: [current driver]
  - id: modifier.history_after
    description: A history, named after its noun.
    means: history
    direction: backward
    max_scope: 3
    phrases:
      - 'history [of]'
    examples: [gout history]
    near_misses: [gout]
  - id: modifier.background
    description: The medical history, whose items may or may not be over.
    means: background
    reach: list
    terminated_by: [current]
    phrases:
      - >-
        [past] (medical [/ surgical] | surgical | psychiatric | oncologic | cardiac | obstetric | gynecologic | gyn)
        history [of]
      - (comorbidities | background {include} | (past | prior | previous) (illnesses | problems | conditions))
      - (known to have | carries (a | the) diagnosis of | survivor of | pre existing | preexisting | childhood)
      - (postoperative | postsurgical) changes (of | from)
      - (risk factors | medical problems) ({include} | are | of | consist of)
      - (fh | fhx | was diagnosed with | been diagnosed with)
      - (pmh | pmhx | psh | patient history | (past | prior) (diagnosis | diagnoses))
      - status post
      - (previous | prior | earlier) (report | reports | biopsy | admission | episode | episodes) [of]
      - '(previous | prior) (admissions | {hospitalization} | {surgery} | {operation}) for'
    examples: [past medical history of gout]
    near_misses: [medical care for gout]
  - id: modifier.in_youth
    description: What was so in childhood or youth is history.
    means: background
    direction: backward
    reach: list
    phrases:
      - (as a (child | teenager | baby) | in [@possessive] (childhood | infancy | adolescence | youth))
    examples: [had asthma as a child]
    near_misses: [has a child]
  - id: modifier.former
    description: Something that has ended.
    means: former
    terminated_by: [current]
    phrases:
      - (former | formerly | ex | reformed | remote | remotely | used to | use to | distant)
    examples: [ex-drinker]
    near_misses: [used the gym]
  - id: modifier.former_after
    description: Something that has ended, said after it.
    means: former
    direction: backward
    phrases:
      - in the (remote | distant) past
      - former
      - '(is | are) [entirely | all | now] ([a thing of | in] the past | behind (him | her) | over)'
      - (is | are) (long | well | far) behind (him | her)
      - '(now | currently) in [early | sustained | full] remission'
      - (is | are) long gone
    examples: [gout is in the distant past]
    near_misses: [gout in the past]
  - id: modifier.prior
    description: Something earlier.
    means: prior
    terminated_by: [current]
    phrases:
      - (previous | previously | prior | past | earlier | in the past | at one (time | point))
    examples: [previously drank]
    near_misses: [drank]
  - id: modifier.past_after
    description: Something that is placed in the past.
    means: history
    direction: backward
    reach: list
    phrases:
      - (in the past | historically | historical | previously)
    examples: [gout in the past]
    near_misses: [gout in the foot]
  - id: modifier.current
    description: Something that goes on now.
    means: current
    terminated_by: [former]
    phrases:
      - >-
        (current | currently | still | now | presently | present | active | actively | ongoing | persistent | persists
        in)
      - '(continues | continue | keeps) [to | with]'
      - (these day | nowadays | at present | at this time)
      - '(keeps | carries | carrying) on [with]'
    examples: [still coughing]
    near_misses: [coughing]
  - id: modifier.continued
    description: Something that went on, perhaps up to now.
    means: continued
    max_scope: 2
    phrases:
      - '(continued | continuing | kept [on] | carried on) [to | with | use of]'
    examples: [continued coughing]
    near_misses: [coughing]
  - id: modifier.current_after
    description: Something that goes on now, said after it.
    means: current
    direction: backward
    phrases:
      - (currently | now | presently | ongoing | is active | remains active | is continuing | is current | continues | continue | persists | these day | nowadays | at present | at this time)
      - '(to this day | to [the] present | [up to and] including (now | today) | current)'
      - (still | at the moment)
    examples: [the cough continues]
    near_misses: [the cough]
  - id: modifier.today
    description: This visit, as the time that something was not asked about.
    means: today
    direction: bidirectional
    reach: clause
    phrases:
      - today
      - (this | our) (visit | encounter)
    examples: [gait not assessed today]
    near_misses: [gait not assessed]
  - id: modifier.affirmed
    description: Words that affirm without placing in time.
    means: affirmed
    max_scope: 4
    phrases:
      - (yes | yeah | positive | + | \( + \))
      - (occasional | occasionally | rare | social | socially | some day | someday | light | <per>)
      - weekend only
      - (not | non) <per>
    examples: [occasional cough]
    near_misses: [cough]
  - id: modifier.positive_for
    description: A list of findings that are present.
    means: affirmed
    reach: list
    phrases:
      - positive for
    examples: [positive for cough and fever]
    near_misses: [negative for cough]
  - id: modifier.affirmed_after
    description: A sign or a frequency after its noun.
    means: affirmed
    direction: backward
    max_scope: 3
    phrases:
      - '(yes | positive | + | \( + \) | <per> | some day | socially | occasionally | on [the] weekend)'
    examples: [cough+]
    near_misses: [cough]
  - id: modifier.reported
    description: The patient owns to it, which leaves the tense open.
    means: reported
    phrases:
      - '({admit} [to] | {endorse} | reports | acknowledges)'
    examples: [admits to snoring]
    near_misses: [snoring]
  - id: modifier.old
    description: Something that is left from an earlier time.
    means: background
    max_scope: 3
    phrases:
      - (old | healed | sequelae of | sequela of)
    examples: [an old fracture]
    near_misses: [a new fracture]
  - id: modifier.family_past
    description: The family history, which is a history too.
    means: background
    reach: list
    phrases:
      - family history of
    examples: [family history of gout]
    near_misses: [family of four]
