# What the names in a `format: 1` site file stand for, where they are no longer those of a built-in rule or list.
format: 1
# The subjects that site files have always been able to extend. If several subjects share a meaning, a site's rule goes
# to the one ranked highest here, so that a newer reader never takes it from an older one.
core: {smoking: 3, english: 2, actions: 1}
# By kind: a meaning, and the keys that a rule with it gets in its place.
means:
  terms:
    smokes: {means: smoke, reads_as: smokes}
    smoked: {means: smoke, reads_as: smoked}
    smoking: {means: smoke, reads_as: smoking}
  modifiers:
    place: {means: limited}
  word_lists:
    intents_deed_term: {means: command_term}
    intents_definite: {means: definite}
    intents_force: {means: force_marker}
    intents_heading_term: {means: action_noun_term}
    intents_idle: {means: stative_verb}
    intents_link: {means: argument_role}
    intents_plain_auxiliary: {means: imperative_auxiliary}
    intents_reason: {means: causal_time}
    intents_resuming: {means: command_term}
    intents_silent: {means: verdict_marker}
    intents_someone: {means: person_object}
    intents_telling: {means: stative_verb}
    intents_when: {means: conditional_time}
    intents_whole: {means: intransitive_term}
    intents_writer: {means: writer}
# Meanings that no built-in modifier has, since the clause's grammar gives them. A site's modifier may.
grammar: [past, present, perfect, limited]
# A list, and the lists and words that now do its work.
lists:
  bare_use: use used usage consumption exposure habit
  before_relative: "@possessive @determiner @degree <age> <number> adult late ex older younger own maternal paternal"
  clause_start: "@joint with"
  duration_filler: "@genitive @degree @general_noun daily continuous"
  event_opener: after when since following upon before during until once
  going_on: still ongoing continues active persists
  intents_definite: "@definite"
  intents_idle: "@stative_verb"
  intents_link: "@argument_role"
  intents_plain_auxiliary: "@imperative_auxiliary"
  intents_reason: "@causal_time"
  intents_someone: "@person_object"
  intents_telling: "@stative_verb"
  intents_when: "@conditional_time"
  intents_writer: "@writer"
  link: "@role lasted lasting"
  link_filler: "@determiner @adverb @general_noun exactly"
  list_joint: ", / and or nor"
  neutral: "@determiner @possessive @subject @pronoun @auxiliary @preposition @joint @adverb @general_noun @light_verb @degree"
  never_filler: "@auxiliary @pro_verb @determiner @possessive @pronoun"
  no_object: or nor / use uses no
  object_filler: "@determiner @possessive @object_preposition using use"
  object_pronoun: it them these those they
  other_product: "@rival_term"
  own_participle: using during following starting beginning having according being
  patient_word: "@reflexive @title patient i"
  scan_anchor: "@smoking_anchor"
  scan_commonplace: "@smoking_follow_on"
  scan_context: "@smoking_context"
  scan_follow_on: "@smoking_follow_on"
  scan_never_anchor: "@smoking_never_anchor"
  scan_sequel: "@smoking_sequel"
  subordinator: after when since before until following while because upon
# An id under `disable`, and the rules that are turned off for it. `rule:word` turns off only the phrases with that
# word. Where the list is empty, grammar does the work, and nothing is left to turn off.
disable:
  modifier.at_home: []
  modifier.past: []
  modifier.perfect: []
  modifier.present: []
  modifier.speaker: []
  term.disease_relapse: []
  term.smoked: ["term.smoke:smoked"]
  term.smokes: ["term.smoke:smokes", "term.smoke:lights"]
  term.smoking: ["term.smoke:smoking", "term.smoke:lighting"]
  time.birthday_in_words: [number.ordinal_words]
  time.elapsed: []
