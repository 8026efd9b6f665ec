# The closed classes of English, which can be listed to the end. Nouns, verbs and adjectives are never listed: the
# dictionary and their place in the sentence tell what they are. A word in several classes is settled by its neighbours.
format: 1
word_lists:
  - id: words.closed_class
    description: The lists that hold function words.
    means: closed_class
    words: determiner possessive subject pronoun auxiliary preposition joint adverb ones teens tens
  - id: words.determiner
    description: Determiners.
    means: determiner
    words: a an the this that these those some any each every all both either neither no another such several
  - id: words.indefinite_article
    description: The indefinite article.
    means: indefinite_article
    words: a an
  - id: words.definite_article
    description: The definite article.
    means: definite_article
    words: the
  - id: words.article
    description: The articles.
    means: article
    words: the a an
  - id: words.possessive
    description: Possessive pronouns, and the ending that makes a noun one.
    means: possessive
    words: his her their my your our its 's
  - id: words.clitic
    description: The ending that is a possessive after a noun, and a verb after a pronoun.
    means: clitic
    words: '''s'
  - id: words.subject
    description: Subject pronouns.
    means: subject
    words: he she i they you we
  - id: words.pronoun
    description: The other pronouns.
    means: pronoun
    words: >-
      it this that these those them him her me us there both either neither any all some each none nothing anything
      something everything hers mine @reflexive
  - id: words.reflexive
    description: Words that turn from someone else to the patient.
    means: reflexive
    words: himself herself myself self personally personal
  - id: words.auxiliary
    description: Auxiliaries, each with its kind and its form.
    means: auxiliary
    words: {is: be present, am: be present, are: be present, "'s": be present, was: be past, were: be past,
            be: be base, been: be participle, being: be ing, has: have present, have: have present, had: have past,
            having: have ing, does: do present, do: do present, did: do past, will: modal future, shall: modal future,
            would: modal modal, could: modal modal, should: modal modal, may: modal modal, might: modal modal,
            must: modal modal, can: modal modal, ought: modal modal}
  - id: words.preposition
    description: Prepositions.
    means: preposition
    words: >-
      of for in on at to from by with without as into onto over under about around after before since until till
      through thru throughout during between within per x via upon across along against among beyond toward towards
      like unlike near inside outside up down off out behind including following regarding re than versus vs as_of
      amid amidst alongside underneath
  - id: words.infinitive_marker
    description: The word that opens an infinitive.
    means: infinitive_marker
    words: to
  - id: words.until
    description: The words that put a denied event off to some time.
    means: until
    words: until till
  - id: words.asking_joint
    description: The words that open a reported question.
    means: asking_joint
    words: how why
  - id: words.genitive
    description: The preposition that joins one noun phrase to another.
    means: genitive
    words: of
  - id: words.joint
    description: Conjunctions, relative pronouns and marks, each with the way in which it joins its clause.
    means: joint
    words: {",": comma, and: and, plus: and, or: or, nor: or, "/": or, but: contrast, however: contrast,
            although: contrast, though: contrast, whereas: contrast, except: contrast, so: contrast,
            despite: contrast, yet: contrast, then: then, "->": then, ";": stop, ".": stop, "!": stop, "?": stop,
            "-": dash, ":": dash, "=": dash, "(": open, "[": open, ")": close, "]": close, after: time, when: time,
            since: time, until: time, till: time, before: time, during: time, following: time, upon: time,
            while: time, whenever: time, because: cause, given: cause, as: cause, if: condition, unless: condition,
            whether: condition, that: complement, how: complement, what: complement, why: complement, who: relative,
            which: relative, whose: relative, whom: relative, where: relative}
  - id: words.adverb
    description: Adverbs that the dictionary also gives as nouns or adjectives, or that are also prepositions.
    means: adverb
    words: >-
      not never still now then just only also again even ever yet so today yes yeah nope please well very quite rather
      once twice ago since before back up down off out away inside outside over around about indeed here more most less
      much too already always sometime however though given whatsoever anyway oh um uh hmm
  - id: words.before_verb
    description: Adverbs that belong to the verb after them.
    means: before_verb
    words: >-
      not never still now just only also currently finally recently eventually subsequently later previously formerly
      initially first
  - id: words.bare_auxiliary
    description: The auxiliary that opens a prohibition.
    means: bare_auxiliary
    words: do
  - id: words.verb_negator
    description: The denial that needs an auxiliary before it.
    means: verb_negator
    words: not
  - id: words.bare_perfect
    description: The auxiliary of a perfect infinitive.
    means: bare_perfect
    words: have
  - id: words.negator
    description: Adverbs that deny a verb.
    means: negator
    words: not never
  - id: words.privative
    description: The preposition that denies its object.
    means: privative
    words: without
  - id: words.fresh_start
    description: Denials that start a new statement in a line with no punctuation.
    means: fresh_start
    words: no none
  - id: words.fresh_description
    description: Words that start a new statement about a person, after a denied noun in a line with no punctuation.
    means: fresh_description
    words: current former ex
  - id: words.answer_word
    description: Words that answer a question by themselves.
    means: answer_word
    words: yes no none never negative nil nope yeah
  - id: words.adverbial_value
    description: Values that work as adverbs.
    means: adverbial_value
    words: <per> <mask> <blank>
  - id: words.role
    description: What each preposition makes of a time or a duration after it.
    means: role
    words: {for: length, x: length, over: length, without: length, since: since, until: end, till: end, through: end,
            thru: end, to: end, after: after, following: after, upon: after, before: before, by: by, within: within,
            between: between, as_of: as_of, from: from, in: in, on: in, at: in, during: length, when: in}
  - id: words.away_preposition
    description: The preposition before what someone keeps away from.
    means: away_preposition
    words: from
  - id: words.object_preposition
    description: Prepositions that may stand between a verb and its object.
    means: object_preposition
    words: of from with on off for
  - id: words.limiting
    description: Words that limit a deed to a place or an occasion.
    means: limiting
    words: in inside at on around near during while when
  - id: words.limiting_noun
    description: Words that limit a deed if only a noun follows them, as in "before noon" and "as a teenager".
    means: limiting_noun
    words: before as
  - id: words.limiting_adverb
    description: Adverbs that limit a deed to a place.
    means: limiting_adverb
    words: inside indoors outside outdoors
idioms:
  - id: idiom.before
    description: '"Prior to" and the like.'
    means: before
    phrases:
      - prior to
      - ahead of
    examples: [prior to surgery]
    near_misses: [prior surgery]
  - id: idiom.until
    description: '"Up until" and the like.'
    means: until
    phrases:
      - '[right] up (until | till)'
      - right up to
    examples: [up until May]
    near_misses: [up to date]
  - id: idiom.since
    description: '"Ever since" and the like.'
    means: since
    phrases:
      - (ever since | from the time)
      - out from
      - '[ever] since the (day | night | week | month | year | time) [of]'
    examples: [(ever since | from the time) May]
    near_misses: [ever seen]
  - id: idiom.as_of
    description: '"As of", which dates a statement.'
    means: as_of
    phrases:
      - as of
    examples: [as of May]
    near_misses: [as often]
  - id: idiom.because
    description: Phrases that give a cause.
    means: because
    phrases:
      - (due | owing | secondary) to
      - in (view | light) of
    examples: [due to pain]
    near_misses: [due in May]
  - id: idiom.except
    description: Phrases that make an exception.
    means: except
    phrases: [other than, (apart | aside) from, besides, with the exception of, save for]
    examples: [no pain other than cramps]
    near_misses: [no other pain]
  - id: idiom.and
    description: Phrases that join like "and".
    means: and
    phrases:
      - as well as
      - in addition to
    examples: [tea as well as coffee]
    near_misses: [doing well]
  - id: idiom.then
    description: '"Followed by".'
    means: then
    phrases:
      - followed by
    examples: [rest followed by exercise]
    near_misses: [followed up]
  - id: idiom.when
    description: Phrases that date something by an event.
    means: when
    phrases:
      - '(at | around | about) [the] time of'
      - 'the (year | month | week | day) [of]'
      - (at | around | about) the time
      - (during | in) which
      - as soon as
    examples: [the year she retired]
    near_misses: [a year of rest]
  - id: idiom.adverb
    description: Phrases that work as an adverb, and so are no object and open no clause.
    means: indeed
    phrases:
      - cold turkey
      - (at | in) all
      - for (good | keeps)
      - so much as
      - in (total | fact | general)
      - a (lot | little | bit)
      - (so | thus) far
      - (before | prior to | after | until | till | since) (that | then)
      - (on | by) @possessive own
      - of (note | course)
      - once (again | more)
      - any (more | longer)
      - no longer
      - as (above | usual | always | well | before)
      - in the (past | meantime | interim)
      - at (this | that) (time | point)
      - at (present | first | times)
      - at the moment
      - these day
      - most day
      - some day
      - in between
      - to date
      - to be (exact | precise)
      - on (average | occasion)
      - '(in | all | for | during | throughout) [all] [of] @possessive [whole | entire] (life | lifelong)'
      - at (no | any) (time | point | age)
      - by contrast
      - (over | through) the year
      - yet again
      - 'per [the] (patient | chart | report | record | records | history)'
    examples: [stopped cold turkey]
    near_misses: [ate cold chicken]
  - id: idiom.after
    description: '"Status post".'
    means: after
    phrases:
      - status post
    examples: [status post bypass]
    near_misses: [status of the post]
  - id: idiom.if
    description: Words that make a condition of what follows.
    means: if
    phrases:
      - '{wait} (until | till)'
    examples: [wait until he is well]
    near_misses: [wait in line]
  - id: idiom.amounts_to
    description: A sum is its figure.
    means: is
    phrases:
      - (comes | amounts | adds up | works out) to
    examples: [it comes to 30 years]
    near_misses: [he came to clinic]
  - id: idiom.in_law
    description: A relative by marriage is still named by the first word.
    means: indeed
    phrases:
      - in (law | laws)
    examples: [father in law]
    near_misses: [in the law]
