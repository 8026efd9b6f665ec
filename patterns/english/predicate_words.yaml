# The closed classes that commands and predicates need. They are only lists, so they add nothing to the matching of a
# note.
format: 1
word_lists:
  - id: words.writer
    description: The pronouns of the note's writer.
    means: writer
    words: i we my our
  - id: words.person_object
    description: Pronouns for a person, as an object.
    means: person_object
    words: him her them me us you himself herself
  - id: words.definite
    description: Determiners that point to something already known.
    means: definite
    words: the this these those all
  - id: words.predeterminer
    description: Determiners that may stand before another.
    means: predeterminer
    words: all both either neither
  - id: words.imperative_auxiliary
    description: 'Auxiliaries that may open a command: "have her rest", "do not drive".'
    means: imperative_auxiliary
    words: have do be
  - id: words.addressing_verb
    description: 'Verbs whose object, before an infinitive, is who is to act: "asked Ben to rest".'
    means: addressing_verb
    words: >-
      {advise} {instruct} {tell} {ask} {encourage} {urge} {remind} {counsel} {warn} {caution} {direct} {want} {like}
      {allow} {permit}
  - id: words.empty_subject
    description: 'A subject that may stand for nothing: "it is best to rest".'
    means: empty_subject
    words: it
  - id: words.inverting_auxiliary
    description: The auxiliary that sets a condition by standing before its subject.
    means: inverting_auxiliary
    words: should
  - id: words.particle
    description: Prepositions that, straight after a verb, are part of it.
    means: particle
    words: up down out back
  - id: words.name_title
    description: Titles, after which one letter is a name.
    means: name_title
    words: '@title dr'
  - id: words.conditional_time
    description: Words of time that may set a condition.
    means: conditional_time
    words: when whenever
  - id: words.causal_time
    description: A word of time that may give a reason.
    means: causal_time
    words: since
  - id: words.argument_role
    description: What each preposition makes of the noun phrase after it.
    means: argument_role
    words: {with: means, on: means, via: means, of: part, including: member, to: goal, into: goal, for: aim, in: place,
            at: place, by: agent, from: source, off: source}
