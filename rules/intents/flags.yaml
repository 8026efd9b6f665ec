# The review flags of planned actions. A row of the table raises one with `adds`.
format: 1
reasoning:
  - id: intent.flag.guessed_category
    description: No rule knows the target, so its category was taken from its verb.
    examples: [Start Zorvex.]
  - id: intent.flag.guessed_target
    description: No rule knows the target, which was taken from the label over it or from its place.
    examples: ["Instructions:\nDiet: regular."]
  - id: intent.flag.assumed_request
    description: The line has no verb, and was taken for a request because of its heading.
    examples: ['Plan: chest film.']
  - id: intent.flag.assumed_current
    description: The action is told in the past tense, and was taken to be issued at this visit.
    examples: [Zorvex was prescribed.]
  - id: intent.flag.assumed_antecedent
    description: The verb has a pronoun or no object, so the target was taken from the words before.
    examples: [She takes warfarin. We will stop it.]
