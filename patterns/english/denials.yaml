# What tells how far down a list a denial reaches.
format: 1
word_lists:
  - id: words.denying_cue
    description: Meanings that deny.
    means: denying_cue
    words: negated never ended
  - id: words.denying_verb
    description: Words that deny all that follows them.
    means: denying_verb
    words: '{deny} negative'
  - id: words.denying_determiner
    description: Denials that open an item of their own, even as the first word of a term.
    means: denying_determiner
    words: no neither none nothing nobody nowhere
