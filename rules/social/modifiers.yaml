# Doubt and denial, where the rules of English leave them out or read them otherwise.
format: 1
modifiers:
  - id: social.modifier.suspected
    description: A suspicion.
    means: uncertain
    reach: clause
    phrases:
      - >-
        (suspects | suspect | (suspect | suspects | doubt | doubts | wondering) (he | she | they | patient | that) |
        doubts | suspected | suspicious for | suspicion (for | of | that) | {wonder} [if | whether | about])
      - >-
        (may | might | could (be | have) | possibly | possible | perhaps | maybe | probably | probable | likely |
        presumably | presumed | potential | question (of | whether | if) | query)
      - >-
        ([is | seems] (possible | likely | probable | plausible | conceivable) that | (thought | believed | felt) (he |
        she) (might | may | could) | (some | is | a | my | our) (concern | worry | question) [that] (he | she | they) |
        hinted | hints | (a | my) (hunch | sense | guess | impression) (is | that) | rumor | raising the (question |
        possibility) | points to | guesses | (suggests | suggesting | suggestive of | suggest) | (concern | concerns |
        concerning) for | raises [the] (concern | question | possibility) [of | for | about | that])
      - ((hard | difficult) to (know | tell | say) | (i | @social_teller) (thinks | think | believes | believe))
      - >-
        (i | @social_teller) ([am | is | are] (worried | concerned) | worry | worries | fears) [that] (he | she |
        patient)
      - questions (whether | if)
    examples: [I suspect she is homeless.]
    near_misses: [I see she is homeless.]
  - id: social.modifier.surmised
    description: What someone thinks of another, which is a suspicion if the thinker is not the patient.
    means: surmised
    reach: clause
    phrases:
      - (believes | thinks | thought | believed | assumes | gathers) [that] (he | she | they)
    examples: [Her son called and believes she is homeless.]
    near_misses: [Her son knows she is homeless.]
  - id: social.modifier.suspected_after
    description: A suspicion, said after what it is about.
    means: uncertain
    direction: backward
    reach: list
    phrases:
      - >-
        (suspected | (is | seems) (possible | likely) | (may | might | could) (be | explain | play | underlie | account)
        | a possibility | (on | in) the differential | a consideration | (needs | need) to be (considered | explored |
        ruled out) | (is | are) (a guess | unconfirmed))
      - (not | never) [been | be | yet] (ruled out | excluded)
    examples: [Food insecurity is suspected.]
    near_misses: [Food insecurity is present.]
  - id: social.modifier.queried
    description: A question mark before a word.
    means: uncertain
    max_scope: 2
    phrases:
      - '?'
    examples: ['?homeless']
    near_misses: [homeless]
  - id: social.modifier.seeming
    description: How something looks.
    means: seeming
    reach: list
    phrases:
      - ({seem} | {appear} | apparently | looks)
    examples: [He seems lonely.]
    near_misses: [He is lonely.]
  - id: social.modifier.no_trouble
    description: A denial of difficulty, which English alone takes for no denial.
    means: negated
    reach: list
    phrases:
      - (no | without) difficulty
    examples: [No difficulty paying bills.]
    near_misses: [Difficulty paying bills.]
  - id: social.modifier.at_risk
    description: A threat, which English alone takes for advice.
    means: threatened
    reach: list
    phrases:
      - (at [high | imminent | immediate | serious | real] | no) risk (of | for)
    examples: [She is at risk of eviction.]
    near_misses: [She knows the risk.]
  - id: social.modifier.no_risk
    description: The denial of a threat.
    means: negated
    reach: list
    phrases:
      - no risk (of | for | to)
    examples: [There is no risk of eviction.]
    near_misses: [There is a risk of eviction.]
  - id: social.modifier.someday
    description: A time that may never come.
    means: condition
    direction: bidirectional
    reach: clause
    phrases:
      - (someday | hypothetically | in the event | what if | were to)
    examples: [She could someday be homeless.]
    near_misses: [She is homeless.]
  - id: social.modifier.pseudo
    description: Words that only look like a modifier here.
    means: pseudo
    phrases:
      - >-
        (social (work | worker) | past due | used to (buy | pay) for | need to (choose | skip | borrow) | needs to
        (choose | skip | borrow) | not to mention)
      - deferred (for | because | due)
      - (trouble | difficulty | difficulties | problem | problems | issues | concerns | help | {struggle}) with
    examples: [She has a social worker.]
    near_misses: [She is a social drinker.]
