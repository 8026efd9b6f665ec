# How the meanings of modifiers map to medSpaCy, and how they behave in a clause.
format: 1
word_lists:
  - id: words.category
    description: The ConText category of each meaning that medSpaCy has a name for. Any other is its own name in capitals.
    means: category
    words: {negated: negated_existence, history: historical, condition: hypothetical, relative: family,
            uncertain: possible_existence}
  - id: words.attribute
    description: The attribute that each meaning sets. Where only the attribute is set, it is read as its first meaning.
    means: attribute
    words: {negated: is_negated, never: is_negated, ended: is_negated, history: is_historical, former: is_historical,
            prior: is_historical, background: is_historical, condition: is_hypothetical, advice: is_hypothetical,
            intent: is_hypothetical, people: is_hypothetical, relative: is_family, uncertain: is_uncertain}
  - id: words.verdict
    description: Meanings that give an item of a list its own verdict, so that a denial before it stops short.
    means: verdict
    words: negated never ended current former prior history affirmed reported
  - id: words.answer_meaning
    description: Meanings that can answer a form's label or a question.
    means: answer_meaning
    words: negated never ended former prior current affirmed uncertain lifetime
  - id: words.refinement
    description: Meanings that may follow a yes or a no, and still be part of the answer.
    means: refinement
    words: never ended former current lifetime
  - id: words.heading_meaning
    description: Meanings that, in a label, cover all that stands under it.
    means: heading_meaning
    words: negated background relative condition uncertain
  - id: words.history_meaning
    description: The meanings of the modifiers whose list goes on after a remark on one of its items.
    means: history_meaning
    words: history background
  - id: words.historical_section
    description: The sections whose entities are historical, as in medSpaCy.
    means: historical_section
    words: past social family
  - id: words.remark
    description: Meanings that say something with no term beside them.
    means: remark
    words: negated never ended former current uncertain attempt intent
  - id: words.example_key
    description: The inputs that an example may give.
    means: example_key
    words: text note_date age policy
