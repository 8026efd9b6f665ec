# The words of engine/noun_ties, which finds what is said of a noun. Only the readers that use it look at these lists.
# Those named X_cue hold meanings of markers and modifiers, and a reader adds its own.
format: 1
word_lists:
  - id: words.adverse_cue
    description: Meanings that say that a thing is wanting, so that to deny them is good news.
    means: adverse_cue
    words: ''
  - id: words.verdict_cue
    description: Meanings, good or bad, that give an item of a list something of its own to say.
    means: verdict_cue
    words: ''
  - id: words.neutral_cue
    description: Meanings that add nothing to a denial, as "has" adds nothing to "no".
    means: neutral_cue
    words: ''
  - id: words.finding_cue
    description: Meanings whose denial, after an adverse term, denies the term, as in "was not reported".
    means: finding_cue
    words: reported
  - id: words.talk_cue
    description: Meanings of asking or teaching about a thing, which does not say that it applies.
    means: talk_cue
    words: ''
  - id: words.answer_cue
    description: >-
      Meanings that answer an item of a form, each with its kind. The kinds are yes, no, none and missing; true and
      false, for the options of a scale; and clear, for a result that finds nothing whichever way the question runs.
    means: answer_cue
    words: {blank: missing}
  - id: words.option_cue
    description: Meanings of the answers that count wherever they stand in a sentence.
    means: option_cue
    words: ''
  - id: words.item_cue
    description: Meanings that show a sentence to be an item of a form, though it ends like prose.
    means: item_cue
    words: ''
  - id: words.answer_filler
    description: Words that an answer may hold beside itself.
    means: answer_filler
    words: >-
      answer answered response both item items question questions today all time times point month year really current
      currently
  - id: words.linking_word
    description: Words that may stand between a thing and what is said of it.
    means: linking_word
    words: >-
      {feel} {experience} {seem} {appear} {become} {fall} {face} {try} {start} {begin} able ability evidence {sign}
      {episode} {source} kind sort {term} {area} real really major significant serious severe ongoing chronic current
      recent own new more most much less other further additional whatsoever anywhere available {bit} gone been kept
      left {cause} {relate} {bring} {hold} {contain} {leave} {mean} single multiple needed ever quite pretty extremely
      currently situation {thing} lately itself made makes making
  - id: words.place_preposition
    description: The prepositions of being in a place.
    means: place_preposition
    words: in at on under inside of behind
  - id: words.complement_preposition
    description: Prepositions that complete an adjective or a participle, as in "limited to".
    means: complement_preposition
    words: to from of for on
  - id: words.past_modal
    description: Modals that tell of the past.
    means: past_modal
    words: could would
  - id: words.past_opener
    description: Verbs in the past tense that are tagged as adjectives at the start of a clause.
    means: past_opener
    words: experienced endured
  - id: words.timeless_participle
    description: Participles that tell nothing of the time of what follows, as in "known to be living".
    means: timeless_participle
    words: known noted reported said found believed thought
  - id: words.period_value
    description: The values that may be the period of a frequency.
    means: period_value
    words: <per> <duration>
  - id: words.times_word
    description: The words for a number of times.
    means: times_word
    words: {once: 1, twice: 2, thrice: 3}
  - id: words.less_word
    description: Words that make a frequency an upper bound.
    means: less_word
    words: less fewer <
  - id: words.object_pronoun
    description: Pronouns for a person as an object.
    means: object_pronoun
    words: him her me us them
  - id: words.existential
    description: The word that opens a statement of its own after a phrase, as in "after tea there is none".
    means: existential
    words: there
