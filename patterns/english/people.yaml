format: 1
word_lists:
  - id: words.patient
    description: The ways of naming the patient.
    means: patient
    words: >-
      patient <age> man woman male female gentleman lady m f wm wf aam aaf client member resident adult individual
      applicant claimant examinee inmate participant
  - id: words.title
    description: Titles, which notes give to the patient.
    means: title
    words: mr mrs ms miss
  - id: words.only_patient
    description: Words that give the patient's sex wherever they stand.
    means: only_patient
    words: mr mrs gentleman lady
  - id: words.female
    description: Words that give a female patient's sex after her age, or as a title.
    means: female
    words: f female woman lady mrs ms miss wf aaf
  - id: words.male
    description: Words that give a male patient's sex after his age, or as a title.
    means: male
    words: m male man gentleman mr wm aam
  - id: words.pronoun_sex
    description: The sex of each pronoun.
    means: pronoun_sex
    words: {he: m, his: m, she: f, her: f}
  - id: words.plural_pronoun
    description: Subject pronouns that may stand for anyone.
    means: plural_pronoun
    words: they we
  - id: words.speaker_possessive
    description: What a patient says of their own.
    means: speaker_possessive
    words: my
  - id: words.addressee
    description: The pronoun of a question, and of advice to people in general.
    means: addressee
    words: you
  - id: words.relative
    description: >-
      People whom notes often name. No verb is needed to tell that they are not the patient.
      Each has its sex (f, m or x) and whether a family history would list them (+).
    means: relative
    words: {mother: f+, mom: f+, mum: f+, father: m+, dad: m+, parent: x+, parents: x+, brother: m+, brothers: x+,
            sister: f+, sisters: x+, sibling: x+, siblings: x+, grandmother: f+, grandfather: m+, grandparents: x+,
            grandma: f+, grandpa: m+, aunt: f+, uncle: m+, cousin: x+, twin: x+, twins: x, grandsons: x, granddaughters: x, stepfather: m+, stepmother: f+,
            wife: f, husband: m, spouse: x, partner: x, girlfriend: f, gf: f, boyfriend: m, fiance: x, fiancee: f,
            son: m, sons: x, daughter: f, daughters: x, dtr: f, child: x, children: x, kids: x, grandson: m,
            granddaughter: f, grandchild: x, grandchildren: x, grandkids: x, niece: f, nephew: m, roommate: x,
            roommates: x, housemate: x, friend: x, friends: x, coworker: x, coworkers: x, colleagues: x,
            colleague: x, workmate: x, workmates: x, classmates: x, shipmates: x, buddies: x, peers: x, mates: x,
            neighbor: x,
            caregiver: x, others: x, anyone: x, someone: x, everyone: x, everybody: x,
            nobody: x, household: x, family: x, crew: x}
  - id: words.counterpart
    description: What each of these relatives would call the patient.
    means: counterpart
    words: {daughter: mother mom mum father dad, dtr: mother mom mum father dad, son: mother mom mum father dad,
            wife: husband, husband: wife, niece: aunt uncle, nephew: aunt uncle,
            granddaughter: grandmother grandfather, grandson: grandmother grandfather}
  - id: words.spouse
    description: Spouses, whose sex suggests the patient's.
    means: spouse
    words: wife husband
  - id: words.people
    description: People in general, as in guidelines and leaflets.
    means: people
    words: people adults individuals persons patients veterans men women beneficiaries candidates
  - id: words.person
    description: Every word that is known to name a person.
    means: person
    words: '@patient @title @relative @people'
  - id: words.informant
    description: Words that make a relative the source of the history.
    means: informant
    words: >-
      per by with social informant report account
  - id: words.per
    description: The preposition that names an informant.
    means: per
    words: per
  - id: words.introducing
    description: The determiner with which a note introduces its patient.
    means: introducing
    words: this
  - id: words.apposition
    description: Words that open a description of the noun before them.
    means: apposition
    words: a an also himself herself
  - id: words.person_relative
    description: The relative pronoun for a person.
    means: person_relative
    words: who
  - id: words.accompanying
    description: The preposition that brings in what a person has.
    means: accompanying
    words: with
  - id: words.role_preposition
    description: The preposition that brings in what a person is.
    means: role_preposition
    words: as
  - id: words.owner_preposition
    description: Prepositions that name whose a condition or a habit is.
    means: owner_preposition
    words: by in from of
  - id: words.thing_relative
    description: The relative pronoun for a thing.
    means: thing_relative
    words: which
  - id: words.plural_object
    description: The pronoun for several things as an object.
    means: plural_object
    words: them
  - id: words.pointing_back
    description: The determiner for something just told of.
    means: pointing_back
    words: that
  - id: words.object_pronoun
    description: The pronouns for one person as an object.
    means: object_pronoun
    words: him her me
  - id: words.third_plural
    description: The pronoun for several other people.
    means: third_plural
    words: they
  - id: words.promising
    description: Verbs after which the subject, and not the object, does what follows.
    means: promising
    words: '{promise}'
  - id: words.singular_pronoun
    description: Pronouns for one thing.
    means: singular_pronoun
    words: it that this
  - id: words.vague_pronoun
    description: A pronoun for a thing that is not named.
    means: vague_pronoun
    words: something
  - id: words.getting
    description: The meanings of modifiers after which "from her son" names a source and no owner.
    means: getting
    words: ''
