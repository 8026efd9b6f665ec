# How the meanings of terms behave in a sentence. The engine gives a term the trait X if the list X_term holds its
# meaning.
format: 1
word_lists:
  - id: words.event_term
    description: Deeds and states that take their product from an object or from what was said before.
    means: event_term
    words: quit stop quitting switch abstinent pause relapse start change last_cigarette likewise
  - id: words.timed_term
    description: What happens at a time, and so is the first to be given a date.
    means: timed_term
    words: '@event_term smoke_free'
  - id: words.verb_term
    description: Meanings whose words may be verbs.
    means: verb_term
    words: >-
      smoke quit stop last_cigarette switch abstinent pause relapse likewise failed lasted start change experiment vape smokeless alcohol
  - id: words.transitive_term
    description: Meanings that take an object.
    means: transitive_term
    words: smoke smoker quit stop quitting switch abstinent pause relapse start change likewise
  - id: words.agent_term
    description: Deeds that only a person does, so that an unknown subject is someone else.
    means: agent_term
    words: smoke quit vape
  - id: words.person_term
    description: Nouns for a person.
    means: person_term
    words: smoker nonsmoker
  - id: words.measure_term
    description: Amounts.
    means: measure_term
    words: rate total
  - id: words.rival_term
    description: What is used like cigarettes and is none.
    means: rival_term
    words: vape cigar pipe smokeless cannabis passive alcohol other
  - id: words.substance_term
    description: What can be the object of a deed.
    means: substance_term
    words: cigarette tobacco smoke diagnosis topic @rival_term medicine
  - id: words.naming_term
    description: Meanings that name smoking outright.
    means: naming_term
    words: cigarette tobacco smoke smoker nonsmoker smoke_free diagnosis topic experiment
  - id: words.ignored_term
    description: Meanings whose words are about something else.
    means: ignored_term
    words: look_alike
  - id: words.general_term
    description: Meanings whose words name nothing by themselves.
    means: general_term
    words: habit
  - id: words.smokable
    description: The other products that can be smoked.
    means: smokable
    words: vape cigar pipe cannabis other
  - id: words.strong_event
    description: Words that are seldom said of anything but a substance.
    means: strong_event
    words: >-
      quit quits quitting cessation abstinent abstinence abstained relapsed relapse
  - id: words.place
    description: Places that can be smoke-free while the patient is not.
    means: place
    words: >-
      home homes house household car building apartment campus workplace facility environment hospital
  - id: words.present_use
    description: Words that show a product other than cigarettes to be in use, so that a later quit is not its own.
    means: present_use
    words: drinks vapes chews dips uses social socially occasional occasionally rare rarely currently still enjoys
      moderate weekend
  - id: words.example_field
    description: The fields that an example may expect.
    means: example_key
    words: >-
      smoking_status pack_years pack_years_min pack_years_max pack_years_type pack_years_basis quit_date
      quit_date_precision quit_date_basis quit_date_approximate
  - id: words.keeping_up
    description: Verbs that say that a state is kept up, and so was reached.
    means: keeping_up
    words: '{remain} {stay} {keep} {continue} {maintain}'
  - id: words.pro_verb
    description: Verbs that may stand for "smoke".
    means: pro_verb
    words: 'done doing {use} {touch} {buy} {continue} {keep}'
  - id: words.abstract_noun
    description: Nouns for abstinence that name the idea until something says that it came about.
    means: abstract_noun
    words: abstinence abstention
  - id: words.after_use
    description: Words for abstinence that only one who used to smoke would use.
    means: after_use
    words: off quit stopped
  - id: words.source_preposition
    description: The prepositions before what a total is of.
    means: source_preposition
    words: of from
  - id: words.service
    description: The last words of topics that name help or an illness, and not the smoking itself.
    means: service
    words: >-
      related counseling program clinic resources class classes aids options education advice treatment service services
      support
  - id: words.plan_label
    description: The label of a plan.
    means: plan_label
    words: plan
  - id: words.exposure
    description: The noun that leaves open whose smoke it is.
    means: exposure
    words: exposure exposures
  - id: words.both
    description: The pronoun that takes in every product named before.
    means: both
    words: both
  - id: words.past_adjective
    description: '"Past tobacco use", unlike "prior", does not suggest an end.'
    means: past_adjective
    words: past
  - id: words.quit_ends_event
    description: A date after "quit" is the quit's.
    means: ends_event
    words: quit
  - id: words.reminder_noun
    description: Words of VA reminders that name nothing.
    means: general_noun
    words: lcs va actual
  - id: words.needs_object
    description: Verbs that mean a quit only with their object.
    means: needs_object
    words: dropped kicked abandoned ditched
  - id: words.needs_person
    description: Verbs that mean smoking only where a person is the subject.
    means: needs_person
    words: '{light}'
  - id: words.smoking_getting
    description: Cigarettes got from someone are the patient's to smoke.
    means: getting
    words: uses
  - id: words.asks_status
    description: The last word of a topic that a frequency can answer with no colon between them.
    means: asks_status
    words: status
