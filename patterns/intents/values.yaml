# Doses, routes, frequencies and times ahead. Each becomes one word, so that it cuts no clause and names no target.
format: 1
values:
  - id: intent.value.dose
    description: An amount of a medicine.
    means: reworded
    order: 11
    gives: <dose>
    phrases:
      - >-
        (<number> | <figures> | <date> | <year>) [(/ | - | ,) <number>] @intents_unit [(/ | per) (kg | ml | hour | hr |
        dose | m <number>)]
    examples: [Start Zorvex 20 mg.]
    near_misses: [Start 20 steps.]
  - id: intent.value.route
    description: The way in which a medicine is taken.
    means: reworded
    order: 5
    gives: <route>
    phrases:
      - >-
        p [.] o | po | by mouth | orally | subcutaneously | subcu | subq | sq | topically | intravenously | sublingually
        | intramuscularly | i [.] v | per rectum
    examples: [Start Zorvex p.o.]
    near_misses: [Rinse the mouth.]
  - id: intent.value.as_needed
    description: As needed, or as tolerated.
    means: reworded
    order: 5
    gives: <at_will>
    phrases:
      - >-
        prn | [on a] p r [.] n [basis] | [on an] as (needed | necessary | required | tolerated | desired | able) [basis]
        | when (needed | necessary) | ad lib
    examples: [Zorvex as needed.]
    near_misses: [Zorvex is needed.]
  - id: intent.value.shorthand
    description: A frequency in Latin shorthand.
    means: reworded
    order: 5
    gives: <often>
    phrases:
      - >-
        (b | t | q) i [.] day | bid | tid | qid | [q] h [.] s | qhs | q (a | p) [.] m | qam | qpm | q o day | qod | q
        [.] (day | daily) | at bedtime
    examples: [Zorvex b.i.d.]
    near_misses: [Vitamin B.]
  - id: intent.value.often
    description: A frequency in words.
    means: reworded
    order: 31
    gives: <often>
    phrases:
      - '(once | twice | <number> (times | time | x)) (<per> | a year | per year)'
      - '(every | q) (<hours> | hour | year | <number> (month | year)) | annually | yearly'
    examples: [Zorvex twice a day.]
    near_misses: [Zorvex failed twice.]
  - id: intent.value.split_denial
    description: A contraction that a space cuts in two.
    means: reworded
    order: 5
    gives: not
    phrases:
      - '(don | doesn | didn | isn | wouldn | shouldn) t'
    examples: [I don 't think so.]
    near_misses: [I don a gown.]
  - id: intent.value.hours
    description: A length of time shorter than a day.
    means: reworded
    order: 11
    gives: <hours>
    phrases:
      - '<number> [(- | to) <number>] (hour | hours | h | hr | hrs | minute | minutes | min)'
    examples: [Ice for 20 minutes.]
    near_misses: [Use the minute hand.]
  - id: intent.time.interval
    description: A length of time from the visit.
    means: ahead
    order: 61
    phrases:
      - '[in] <duration> (from (now | today) | [''s] time)'
      - 'in [another | @hedge] <duration>'
    examples: [Return in 6 months.]
    near_misses: [Rest for 6 months.]
  - id: intent.time.tomorrow
    description: Tomorrow.
    means: ahead
    order: 61
    gives: 1 day
    phrases:
      - 'tomorrow [morning | afternoon | evening]'
    examples: [Return tomorrow.]
    near_misses: [Return in the morning.]
  - id: intent.time.today
    description: Today.
    means: ahead
    order: 61
    gives: 0 day
    not_before: "'s"
    phrases:
      - '[later] today | tonight | this evening'
    examples: [Start Zorvex tonight.]
    near_misses: [Review today's film.]
  - id: intent.time.weekday
    description: A day of the week, which is the first one after the note.
    means: ahead
    order: 61
    phrases:
      - '[next | this [coming]] @weekday'
    examples: [Return on Monday.]
    near_misses: [Return next week.]
  - id: intent.time.undated
    description: A time ahead that names no single day.
    means: reworded
    order: 61
    gives: <later>
    phrases:
      - '(within | after) [another | @hedge | the next] (<duration> | <hours>) | in [@hedge] <hours>'
      - >-
        (for | in | over | within) the next (<duration> | <hours> | [few | several | couple [of]] (day | week | month))
      - >-
        in (a few | several | a couple [of]) day | [the | @possessive] next (week | month | year | visit | appointment |
        @season)
      - >-
        in [the] (morning | a [.] m | am) | in the [near] future | for (life | now) | overnight | indefinitely | (at |
        on | upon | before | prior to) discharge
      - '[later] this (week | month) | at <duration> of (age | life)'
    examples: [Return next week.]
    near_misses: [Returned last week.]
word_lists:
  - id: words.intents_value_kind
    description: The kinds of value that this file adds.
    means: value_kind
    words: '<dose> <route> <at_will> <often> <hours> <later>'
    examples: [Start Zorvex 20 mg.]
  - id: words.intents_adverbial
    description: Those that work as adverbs.
    means: adverbial_value
    words: '<route> <at_will> <often>'
    examples: [Zorvex as needed.]
  - id: words.intents_unit
    description: The units of a dose.
    means: intents_unit
    words: >-
      mg mgs mcg g gm gram grams milligram milligrams microgram micrograms meq unit units iu ml cc % puff puffs tablet
      tablets tab tabs capsule capsules drops sprays
    examples: [Take the tablets.]
  - id: words.intents_value
    description: The feature that each kind of value gives to the words before it.
    means: intents_value
    words: {<dose>: dosed, <route>: routed, <often>: repeated, <per>: repeated, <at_will>: at_will, <later>: timed,
            <time>: timed, <duration>: timed, <hours>: timed, <span>: timed}
    examples: [Start Zorvex 20 mg.]
idioms:
  - id: intent.idiom.if
    description: Opens the condition on which an action depends.
    means: if
    phrases:
      - >-
        in the event [that | of | if] | in case [of] | as long as | provided (that | those | these | he | she | they |
        it | there) | assuming | depending (on | upon) | only if
      - >-
        should (he | she | they | you | the | his | her | your | it | there | this | these | any | patient | symptoms |
        pain)
    examples: [Call should the rash spread.]
    near_misses: [She should call.]
  - id: intent.idiom.when
    description: Opens the time of an action.
    means: when
    phrases:
      - >-
        as soon as | pending (the | his | her | results | further | on) | at (which | what) (time | point) | after which
      - 'once (he | she | they | we | i | you | the | his | her | your | it | this | these | results | patient)'
    examples: [Return once the cast is off.]
    near_misses: [Take it once.]
  - id: intent.idiom.purpose
    description: Opens a purpose or a reason, whose words are no action.
    means: because
    phrases:
      - >-
        in (order | an effort | an attempt) to | so (that | as to) | in (hopes | the hope) (of | that) | to (see |
        determine | assess) (if | whether) | to (make | be) sure | to rule out | r / o
      - >-
        so (he | she | they | we | i | you | it) (can | may | could | does | do) | even (if | though) | based on |
        instead of | rather than | in place of | , (sooner | earlier) if | attributable to | whether | thank you for | ,
        given (the | this | that | his | her) | according to | as per | in (regard | regards) to | or (sooner | earlier)
        [,] (if | should | for | with)
      - 'as (if | though) | despite | in spite of | thank you (very | so) much for'
    examples: [Order a film in order to date the fracture.]
    near_misses: [Order a film.]
  - id: intent.idiom.members
    description: Brings in the members of a group.
    means: including
    phrases:
      - >-
        such as | to include | (which | that) [will] (include | includes) | consisting of | in the form of | e.g. | i.e.
        | for example | specifically | namely
    examples: [Start a statin such as Zorvex.]
    near_misses: [Avoid such foods.]
  - id: intent.idiom.and
    description: Joins like "and".
    means: and
    phrases:
      - 'along with | together with | and / or | in (conjunction | combination) with'
    examples: [Use ice along with rest.]
    near_misses: [Walk along the hall.]
  - id: intent.idiom.or
    description: Joins like "or".
    means: or
    phrases:
      - 'versus | vs'
    examples: [Consider a cast versus a splint.]
    near_misses: [Consider a cast.]
  - id: intent.idiom.filler
    description: Words that neither name an action nor set a condition.
    means: indeed
    phrases:
      - >-
        {go} ahead (and | with) | over the counter | otc | as (an outpatient | an inpatient | outpatient | soon as
        possible | directed | prescribed | instructed | scheduled | planned | discussed | ordered | recommended |
        previously (prescribed | scheduled | directed | planned))
      - >-
        or (sooner | earlier) [<at_will>] | (or | and) <at_will> | no refills | <number> (pounds | lbs) | if (possible |
        at all possible) | feel free to | (be | make) sure to | do not hesitate to | not to hesitate to | first thing |
        at all times | in addition | for the time being | at least | as much as possible | at home
      - 'preoperatively | intraoperatively | perioperatively | postoperatively'
    examples: [We will go ahead and order a film.]
    near_misses: [We will go home.]
