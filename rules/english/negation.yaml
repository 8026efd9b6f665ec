# ConText modifiers. `reach` sets the edges of the scope:
#   near      an adjective's noun phrase, or the rest of an adverb's or a verb's clause
#   list      the clause, the further items of its list, and a clause that it reports
#   clause    the same; ConText rules that a program adds have this reach
#   sentence  the whole sentence
format: 1
modifiers:
  - id: modifier.negated
    description: A denial.
    means: negated
    reach: list
    terminated_by: [addition]
    phrases:
      - '(no | not | {deny} | without | nor | neither | none | nil | nope | nothing)'
      - ((negative | unremarkable) for | negative | (absence | lack | free) of | \( - \))
      - (nonuser | non user) of
      - (instead of | rather than)
      - (ruled | rules) out
      - '{fail} to (show | reveal | demonstrate)'
      - not (consistent | compatible | associated) with
      - low (suspicion | probability) (for | of)
    examples: [denies pain]
    near_misses: [has pain]
  - id: modifier.negated_after
    description: A denial after the words that it denies.
    means: negated
    direction: backward
    reach: list
    max_scope: 12
    terminated_by: [addition]
    phrases:
      - (none | negative | nil | zero | denied | absent | resolved | ruled out | \( - \))
      - not (seen | present | noted | identified | appreciated | detected | found | visualized)
    examples: [pain is denied]
    near_misses: [denies pain]
  - id: modifier.never
    description: A denial that covers the lifetime.
    means: never
    reach: list
    terminated_by: [addition]
    phrases:
      - never
      - at no (time | point)
      - not (once | ever)
    examples: [never fainted]
    near_misses: [not fainted]
  - id: modifier.never_after
    description: '"Never" after its noun, as on a form.'
    means: never
    direction: backward
    max_scope: 2
    phrases:
      - never
    examples: [fainting never]
    near_misses: [fainting now]
  - id: modifier.no_longer
    description: A denial that also says that it was so before.
    means: ended
    phrases:
      - no longer
      - not any (more | longer)
    examples: [no longer drives]
    near_misses: [does not drive]
  - id: modifier.any_more
    description: After a denial, words that say that it was so before.
    means: any_more
    direction: backward
    reach: list
    phrases:
      - any (more | longer)
    examples: [does not drive anymore]
    near_misses: [does not drive any distance]
  - id: modifier.addition
    description: '"With" brings in something that a denial before it does not cover.'
    means: addition
    phrases:
      - with
    examples: [no fever with a cough]
    near_misses: [no fever without a cough]
  - id: modifier.lifetime
    description: Words that stretch a denial over the lifetime.
    means: lifetime
    direction: bidirectional
    phrases:
      - (ever | lifelong | life long | always | at any [earlier | previous | prior] (time | point | age))
      - '(in | all | for) [all] [of] @possessive [whole | entire] life'
      - >-
        (past or present | present or past | [either] now or [at any time | ever] in the past | (current | present) (or | and | /) (past | prior |
        former | previous))
      - (past | prior | former | previous) (or | and | /) (current | present)
      - '@possessive (whole | entire) life'
    examples: [denies ever fainting]
    near_misses: [denies life stress]
  - id: modifier.lifetime_after
    description: Words at the end of a list that stretch its denial over the lifetime.
    means: lifetime
    direction: backward
    reach: list
    phrases:
      - '(in | all | during | throughout) [of] @possessive [whole | entire] (life | lifelong)'
      - now or [at any time | ever] in the past
      - past or present
    examples: [no falls or faints in his life]
    near_misses: [no falls in his home]
  - id: modifier.qualified
    description: Words that limit a denial to what is heavy or recent.
    means: qualified
    max_scope: 3
    phrases:
      - (significant | meaningful | substantial | appreciable | heavy | heavier | big | recent | much)
    examples: [no significant pain]
    near_misses: [no pain]
  - id: modifier.qualified_after
    description: Words after the verb that limit a denial to what is heavy.
    means: qualified
    direction: backward
    max_scope: 2
    phrases: [(heavily | much | more | less)]
    examples: [never drank heavily]
    near_misses: [never drank]
  - id: modifier.on_record
    description: After "no", these words deny the record and not the thing.
    means: on_record
    direction: backward
    reach: clause
    phrases:
      - >-
        (obtained | taken | documented | recorded | gathered | reviewed | addressed | in [the] (chart | record) |
        available | avail | collected | on file | provided | elicited | information | data)
    examples: [no history was obtained]
    near_misses: [no history of falls]
  - id: modifier.not_denied
    description: A denial of a denial, which affirms.
    means: reported
    reach: list
    phrases:
      - 'not {deny}'
      - 'not ({dispute} | {contest})'
      - not <duration> (passes | goes by) (that | when) (he | she | i) (does | do) not
    examples: [does not deny pain]
    near_misses: [does deny pain]
  - id: modifier.not_never
    description: A denial of "never", which tells of some past.
    means: history
    phrases:
      - 'not [a] never'
    examples: [not a never drinker]
    near_misses: [a never drinker]
  - id: modifier.pseudo
    description: Words that only look like a modifier, and so hide it.
    means: pseudo
    phrases:
      - (not only | not just | no doubt | never again | at first | more than once | gram negative)
      - '(no | without) [significant | interval] (change | changes | increase | difference | different)'
      - '(family history | social history | personal history : | history of present illness | clinical history)'
      - (no | without) (slips | lapses | cravings | difficulty | contrast)
      - (poor history | history is limited | (hour | hours | <noise>) history of | previously (described | seen | noted))
      - previously (documented | recorded | listed | charted | coded) as
      - past (<noise> | a | an | the)
      - should (read | have read | be)
      - if (applicable | known | yes | so)
      - followed up
      - as previously
      - (year | month | week | day) old
      - nothing else
      - never (longer | more) (than | then)
      - as (planned | scheduled | advised | recommended | instructed | promised)
      - in case <number>
      - again (he | she | i | patient)
      - '({review} | {discuss} | which | history) again'
      - 'no [safe] (level | amount) of'
      - (as | than) (he | she | i) used to
      - (is | am | got | gets) used to
    examples: [no change in her cough]
    near_misses: [no cough]
