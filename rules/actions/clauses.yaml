# How the modifiers of actions behave from one clause to the next.
format: 1
markers:
  - id: action.filler
    description: >-
      Words that name nothing new, so that a clause of these and modifiers goes on about the target before it.
    means: filler
    phrases:
      - pharmacy | radiology | referral | prescription | script | dose | bid | prn | strength | meds | medication
      - scan | test | moment | directed
    examples: ["Discussed varenicline, prescription sent."]
    near_misses: ["Discussed varenicline, letter sent."]
  - id: action.destination
    description: What follows is the place that an order went to, and no new matter.
    means: destination
    phrases: [(sent | faxed | called in | prescribed | transmitted) to]
    examples: ["Discussed varenicline, sent to Walgreens."]
    near_misses: ["Discussed varenicline, sent a letter to cardiology."]
word_lists:
  - id: words.actions_directive
    description: Meanings that say what is to be done, or how strongly.
    means: actions_directive
    words: declined prohibited ordered optional considered recommended planned usual_verb continue change discontinue
    examples: [Consider LDCT.]
  - id: words.actions_predicate
    description: Meanings that give a clause something to say, so that it takes nothing from the clause before.
    means: actions_predicate
    words: >-
      declined prohibited ordered optional considered recommended planned usual_verb continue change discontinue discuss
      done result talked over negated never ended statement
    examples: [Consider LDCT.]
  - id: words.actions_heading_meaning
    description: Meanings that, in a label, cover all that stands under it.
    means: heading_meaning
    words: declined prohibited ordered considered recommended planned continue discontinue discuss done talked over
    examples: ["Ordered: LDCT"]
  - id: words.actions_trigger
    description: Words of time that make a condition of their clause.
    means: actions_trigger
    words: when whenever
    examples: [LDCT when she turns 50.]
  - id: words.actions_concession
    description: Words of contrast that open an aside, and no statement of equal weight.
    means: actions_concession
    words: although though
    examples: ["Order LDCT, though he is frail."]
