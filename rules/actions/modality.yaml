# How strongly an action is put. A phrase may stand in several rules: "refilled" is both `ordered` and `continue`.
# The longest phrase takes the words, so some here are as long as those of rules/english that they must stand beside.
format: 1
modifiers:
  - id: action.declined
    description: The patient refuses.
    means: declined
    direction: bidirectional
    reach: list
    phrases:
      - '({decline} | {refuse}) [to discuss] | unwilling | uninterested | rejects | rejected | no thanks | no interest'
      - not [at all | currently | yet] (interested | willing | ready | open | agreeable | amenable | keen)
      - (says | said) no | wants (no | nothing) | (does | did | do) not (want | wish | agree | consent)
      - '{turn} [it | this | that] down | ({opt} | {decide}) (out | against) | (passes | passed) on'
      - (would rather | {prefer} | {choose} | {elect}) not [to]
      - will not (take | try | consider | do | go | have | accept | agree | call | attend | commit)
      - (he | she | patient) will not use
    examples: [Declines LDCT., "Offered varenicline, but she is not interested."]
    near_misses: [Order LDCT given the decline in lung function.]
  - id: action.prohibited
    description: The clinician forbids it.
    means: prohibited
    direction: bidirectional
    reach: list
    phrases:
      - '{avoid} | contraindicated | (do | must | should) not [be] | can not (take | use | have) | not to'
      - ({recommend} | {advise}) against | not (recommended | advised) | under no circumstances
      - (would | will) not (use | prescribe | start | give | recommend | order)
    examples: [Do not prescribe varenicline., Nicotine patch is contraindicated.]
    near_misses: [I do not think varenicline helped.]
  - id: action.ordered
    description: An order, prescription or referral is issued.
    means: ordered
    direction: bidirectional
    reach: list
    phrases:
      - ordered | ordering | prescribed | prescribing | eprescribed | reordered | requested | enrolled | dispensed
      - (referred | referring) [[him | her | patient] (to | for)] | referral (placed | sent) (to | for)
      - >-
        refilled | refilling | renewed | renewing | sent | sending | placed | placing | signed | signing | issued |
        issuing
      - entered | submitted | faxed | faxing | written | wrote | writing | called in | transmitted | (put | putting) in
      - rx | erx | (prescription | script) (given | provided) | order (is in | in (epic | cerner | the chart))
      - (verbal | telephone) order [received]
    examples: [LDCT ordered., Quitline referral sent., Rx varenicline.]
    near_misses: [Will order LDCT., LDCT to be ordered.]
  - id: action.permitted
    description: The patient is allowed it.
    means: optional
    reach: list
    phrases: [may | can | (welcome | free) to]
    examples: [May use nicotine gum.]
    near_misses: [Start varenicline on May 3.]
  - id: action.optional
    description: It is left to the patient.
    means: optional
    direction: bidirectional
    reach: list
    phrases:
      - optional | optionally | option | offer | offered | available | (may | can) be (used | taken | added | tried)
      - up to (him | her | them | you | the patient) | (@possessive | patient 's) (choice | discretion | preference)
    examples: [Quitline offered., Nicotine gum may be used.]
    near_misses: [Titrate varenicline up to 1 mg.]
  - id: action.considered
    description: The clinician is weighing it.
    means: considered
    direction: bidirectional
    reach: list
    phrases:
      - "[will | would | may | can | could | should | to] consider | considering | consideration"
      - "[may | can | could | should | might | will] (be | being) considered"
      - might [be] | possibly | possible | perhaps | maybe | could | debating | wonder | wondering
      - (thinking | think) (about | of) | weighing | contemplating | leaning (toward | towards)
      - may (benefit | need [to] | be worth | be a candidate | warrant)
    examples: [Consider varenicline., Might repeat LDCT in a year.]
    near_misses: [Start varenicline as soon as possible.]
  - id: action.queried
    description: A question mark before or after it.
    means: considered
    direction: bidirectional
    reach: list
    phrases: ["?"]
    examples: ["?LDCT"]
    near_misses: [LDCT.]
  - id: action.recommended
    description: The clinician advises it.
    means: recommended
    direction: bidirectional
    reach: list
    phrases:
      - "[would] ({recommend} | {advise} | {suggest} [to] | {encourage} | urge | urged) | recommendation | rec"
      - (is | are | was | were) [again | strongly] (encouraged | advised | recommended | urged)
      - should [be [referred | ordered | prescribed | started | enrolled | sent | done]] | ought | advisable
      - would (benefit | need) | needs [to]
    examples: [Recommend annual LDCT., She should call the quitline., LDCT is recommended.]
    near_misses: [LDCT is not recommended.]
  - id: action.planned
    description: It will happen, or is agreed or booked.
    means: planned
    direction: bidirectional
    reach: list
    phrases:
      - will | going to | let 's | {plan} | intends | aims | aiming | (is | are) to | wants to | would like [to]
      - agreed | agrees | agreeable | amenable | accepts | accepted | committed | commits | decided
      - booked | scheduled | arranged | upcoming | chose | chosen | chooses | picked | picks | set | sets | target
      - due (in | on | by)
      - >-
        to be (done | completed | performed | obtained | provided | given | discussed | reviewed | addressed | started |
        ordered | sent | placed | prescribed | referred)
    examples: [Will start varenicline., LDCT scheduled.]
    near_misses: [She will not take varenicline.]
markers:
  - id: action.at_will
    description: A condition that is only the patient's own wish.
    means: at_will
    phrases:
      - >-
        (if | should | when | whenever | as) (he | she | they | you | [the] patient) [so | would | ever] ({wish} | like
        | likes | {want} | {prefer} | {choose} | {desire})
      - (if | as) (desired | wanted | preferred) | if [(he | she) is] interested
    examples: [Quitline if she wishes.]
    near_misses: [Quitline if she relapses.]
