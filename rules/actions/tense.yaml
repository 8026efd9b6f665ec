# What is no plan: it is done, over, denied, someone else's, or only told.
format: 1
modifiers:
  - id: action.past.done
    description: It has happened, or is under way.
    means: done
    direction: bidirectional
    reach: list
    phrases:
      - completed | done | performed | underwent | undergone | obtained | had | up to date | utd | last | most recent
      - taking | takes | using | uses | wearing | wears | tolerating | tolerates | continues [on | with | to]
      - (is | currently | remains | been | still | now | well) on
      - started | began | restarted | attended | attends | attending | called | received | gets | spoke
    examples: [LDCT completed., She is taking varenicline.]
    near_misses: [LDCT to be done next week.]
  - id: action.past.on
    description: '"On" a medicine, in shorthand.'
    means: on_it
    max_scope: 2
    applies_to: [cessation_medicine]
    phrases: ["on"]
    examples: [On varenicline.]
    near_misses: [Is on varenicline.]
  - id: action.past.result
    description: A scan has a result.
    means: result
    direction: bidirectional
    reach: list
    phrases:
      - showed | shows | revealed | demonstrated | (negative | unremarkable) [for] | normal | clear | stable
      - result | results | lung rads | lungrads
    examples: [LDCT was negative., LDCT showed no nodules.]
    near_misses: [LDCT to show any nodules.]
  - id: action.past.talked
    description: It was talked over. That is help with quitting, but no scan.
    means: talked
    direction: bidirectional
    reach: list
    phrases:
      - discussed | reviewed | educated | explained | addressed | talked | [was | were] reinforced | revisited
      - reiterated | provided | given | gave | delivered | spent | handout | brochure | pamphlet | <minutes> | despite
    examples: [Discussed smoking cessation., Quitline number given.]
    near_misses: [Will discuss smoking cessation.]
  - id: action.past.urged
    description: The patient was urged, which is itself counselling where the matter is stopping smoking.
    means: urged
    direction: bidirectional
    reach: list
    phrases: ["[(is | are | was | were) [again | strongly]] (advised | encouraged | urged)"]
    examples: [Advised to quit smoking.]
    near_misses: [Will advise him to quit smoking.]
  - id: action.past.earlier
    description: It belongs to an earlier time.
    means: earlier
    direction: bidirectional
    reach: list
    phrases:
      - previously | in the past | back in | at that time
      - (last | prior | previous) (year | month | week | visit | appointment | time | admission)
    examples: [Previously declined LDCT., Varenicline was prescribed at the last visit.]
    near_misses: [Declines LDCT at this time.]
  - id: action.past.ended
    description: It was tried and is over, or never came about.
    means: over
    direction: bidirectional
    reach: list
    phrases:
      - tried | failed | took | used | missed | no show | ran out
      - allergy | allergies | allergic | intolerant | intolerance | caused | quit (with | using)
    examples: [Tried Chantix without success., "Allergies: varenicline", He missed his LDCT.]
    near_misses: [Try Chantix.]
  - id: action.replaced
    description: It is what a new treatment replaces.
    means: over
    max_scope: 1
    phrases: ["{switch} [him | her] from"]
    examples: [Switch from Zyban.]
    near_misses: [Switch to Zyban.]
  - id: action.negated
    description: It is put off, or said not to apply.
    means: negated
    direction: bidirectional
    reach: list
    phrases:
      - ineligible | {defer} | hold off | unable | yet to
      - do not [yet | currently] (qualify | meet | need | think | apply)
      - (not | never) [yet | been] (done | completed | performed | ordered | scheduled | started)
    examples: [LDCT deferred., Hold off on varenicline.]
    near_misses: [Hold varenicline.]
  - id: action.statement
    description: The words tell or ask something, so they are no bare order even where they have no verb.
    means: statement
    direction: bidirectional
    reach: list
    phrases:
      - '{ask} [about] | questions | aware | eligible | eligibility | qualifies | candidate | meets | criteria'
      - due | overdue | interested | (here | visit) for | risks | benefits | side effects
    examples: [Eligible for LDCT., Asking about Chantix.]
    near_misses: [LDCT due in May.]
  - id: action.look_alike
    description: Words that hold a modifier and are none.
    means: pseudo
    phrases:
      - as soon as possible | in order to | (functional | cognitive) decline | decline in | due to
      - >-
        no (contraindication | contraindications | seizure | seizures | symptoms | side effects | later than | charge |
        cost)
      - (without | no) iv contrast | do not (hesitate | smoke) | not to smoke
      - (no | without) [specific | formal] recommendation
      - (tobacco | nicotine | cigarette) use | continues to smoke | given (@possessive | @determiner | age | history)
      - provided (that | he | she | they | insurance) | should (the | @possessive | it | this)
    examples: ["No contraindication to varenicline, will start it."]
    near_misses: [Varenicline is contraindicated.]
markers:
  - id: action.person.other
    description: It is for somebody else.
    means: for_other
    phrases: ["for [@possessive | the] (@relative | @people | smokers)"]
    examples: [Quitline referral sent for his wife.]
    near_misses: ["Discussed with his wife, will start varenicline."]
