# What shows that a subject is, or is not, another person.
format: 1
word_lists:
  - id: words.another
    description: Words that make a name for the patient mean someone else, as in "another member".
    means: another
    words: another other fellow
  - id: words.own
    description: The word with which a speaker turns to their own affairs.
    means: own
    words: own
  - id: words.personal_verb
    description: Verbs whose subject is a person, listed or not. A reader adds those that go with its terms.
    means: personal_verb
    words: ''
  - id: words.circumstance
    description: Nouns for how a person lives, which may be described like a person and are none.
    means: circumstance
    words: >-
      life world existence problem issue concern barrier stressor reason cause result worry fear complaint diagnosis
      situation mood depression
  - id: words.possessive_relative
    description: The relative pronoun for an owner.
    means: possessive_relative
    words: whose
