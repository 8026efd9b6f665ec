# Company and support, and the lack of them.
format: 1
terms:
  - id: social.term.isolated
    description: Being lonely or cut off.
    means: isolated
    phrases:
      - (lonely | loneliness | lonesome | lonelier | friendless | reclusive | recluse | hermit | unbefriended | z60.4)
      - >-
        (social (isolation | disconnection | exclusion) | socially [very | quite] (isolated | disconnected | withdrawn)
        | isolated socially)
      - >-
        ({feel} | feelings of) [very | so | quite | completely | totally | utterly | desperately | terribly |
        increasingly | all | more] (alone | isolated | isolation | abandoned | forgotten | cut off | disconnected | left
        out)
      - ((all | very | so | completely | utterly) alone | alone in the world)
      - >-
        (cut [himself | herself | myself] off | withdrawn | withdrew | isolated | alienated | disconnected) from [all]
        [@possessive] (everyone | everybody | family | friends | others | people | community)
      - (lost | losing) (touch | contact) with
      - >-
        (outlived [all | most of | all of] (@possessive | everyone) | keeps (entirely | mostly) to (himself | herself) |
        shut in | starved for (company | conversation) | (longs | longing | aches) for (company | someone))
      - >-
        (only (human | social | regular) (contact | interaction) | (his | her | my) only (company | companion | contact
        | visitor | visitors | conversation | conversations | friend) | the only (person | face | voice | people | one)
        (he | she | i))
      - (has | have) (dropped | pushed away | lost) [all | most of | all of] @possessive friends
      - >-
        (shunned | ostracized | ostracised | excluded by | {feel} invisible | misses having (someone | people |
        company))
      - >-
        (the only (person | one | people) who (comes | come | visits | visit | calls | call) | how alone (he | she | i)
        (is | am | feels | feel) | knows (nobody | no <number>))
      - (friends | everyone (he | she) knew) (have | has | are) [all] (died | gone | dead | moved away | passed)
      - stopped (seeing (people | anyone | friends) | going anywhere)
      - the first person (to (speak | talk) (to | with) (him | her) | (he | she) has (spoken | talked) (to | with))
      - ({receive} | {get}) no (visits | calls)
      - >-
        (({go} | {pass}) (day | week | <duration>) | (day | week | weekend | <duration>) ({go} | {pass}) [by]) (in
        silence | without (speaking | talking | seeing | company | a (word | [phone] call | visit | visitor |
        conversation)))
    examples: [She is lonely.]
    near_misses: [She is the only one.]
  - id: social.term.alone
    description: Being by oneself.
    means: alone
    phrases:
      - (alone | by (himself | herself | myself))
    examples: [She is alone all the time.]
    near_misses: [She is lonely.]
  - id: social.term.estranged
    description: A broken tie, which leaves others.
    means: estranged
    phrases:
      - (estranged | estrangement | disowned)
    examples: [He is estranged from his sons.]
    near_misses: [He is a stranger to us.]
  - id: social.term.apart
    description: Isolation that may be of another kind.
    means: apart
    phrases:
      - (isolated | isolation | isolating)
    examples: [She has become quite isolated.]
    near_misses: [She has become quite irritated.]
  - id: social.term.inadequate_support
    description: Being without support.
    means: inadequate_support
    phrases:
      - ({feel} [very | completely] unsupported | poorly supported | z60.8)
      - without [any] support (at home | from)
      - ((on (his | her) own | alone) with no (help | one) | no (help | assistance) (from anyone | available at home))
      - (has | have | gets) no help
    examples: [She feels unsupported.]
    near_misses: [She feels supported.]
  - id: social.term.supported
    description: Having company or support.
    means: supported
    phrases:
      - >-
        (well supported | {feel} [very] (supported | connected) | (well | socially) (connected | integrated) | socially
        (active | engaged) | moderately integrated)
      - (close | tight) knit
      - >-
        (active | involved) (in | at | with) [@possessive | the | a] [local] (church | community | synagogue | mosque |
        temple | parish | congregation | senior center)
      - surrounded by (family | friends)
      - >-
        (well (looked after | cared for | loved) | (never | rarely) alone | (never | not) (lacks | short) (for | of)
        company | full social calendar | social butterfly)
      - >-
        (not (ask | wish) for (better | more) (support | friends | family) | no (shortage | lack) of (people | friends |
        support | company | visitors | help))
      - all the (support | help) [that] (he | she | they | i) (need | needs)
      - >-
        {feel} loved
      - (strong | close | deep) ties (at | to | in | with)
    examples: [He is well supported.]
    near_misses: [He is well.]
  - id: social.term.support
    description: Support from other people.
    means: support
    phrases:
      - >-
        [social | family | emotional | community | caregiver | peer | informal | natural] (support | supports) [system |
        systems | network | networks | person | structure]
      - >-
        (social (network | circle | life | connection | connections | ties | contact | contacts | interaction |
        interactions | engagement) | human (contact | interaction) | companionship)
      - >-
        [tight] (circle | group | network | community | crew) of [close | good | old] (friends | neighbors | family |
        relatives)
      - >-
        (help at home | close relationships | contact with (others | people | anyone) | backup | family (contact |
        contacts | involvement))
    examples: [She has good social support.]
    near_misses: [She has good social skills.]
  - id: social.term.company
    description: The people in a life.
    means: company
    phrases:
      - >-
        (friends | friendships | family | relatives | visitors | callers | company | companions | neighbors | neighbours
        | kin | confidant | confidants | loved ones | emergency contact)
      - ((a single | <number> | any) (friend | visitor | person | relative) | a visitor)
      - people [that] (he | she | you | i | they) [(is | are | feels | feel) close to | (care | cares) about]
      - >-
        ((those | people) closest to (him | her | them | you) | frequency of contact | contact (question | item) |
        people (he | she) can (rely | count | lean | call | turn) | people to (rely | count | lean | talk | call | turn
        | help) | people close to (him | her | them | you) | other people | close (people | contacts))
    examples: [He has no friends.]
    near_misses: [He has no fever.]
  - id: social.term.nobody
    description: No person at all.
    means: nobody
    phrases:
      - (nobody | no <number> | noone | not a soul)
    examples: [She has no one to call.]
    near_misses: [She has one call to make.]
  - id: social.term.somebody
    description: Any person at all.
    means: somebody
    phrases:
      - >-
        (anyone | anybody | someone | somebody | a soul | another (person | human) | (any | a) (caregiver | support
        person))
    examples: [He does not have anyone to help.]
    near_misses: [He does not have any help.]
  - id: social.term.gathering
    description: Where people meet.
    means: gathering
    phrases:
      - >-
        (senior center | community center | day program | club | choir | bingo | league | congregation | bible study |
        (bridge | card | poker | quilting | knitting | walking | prayer | men 's | women 's | coffee) (group | game |
        circle | night) | socializes | socializing)
    examples: [She goes to the senior center daily.]
    near_misses: [She goes to the center of town.]
  - id: social.term.company_help
    description: A service that gives company.
    means: company_help
    phrases:
      - >-
        (befriending | friendly (visitor | visitors | visiting | caller | callers) | (senior | volunteer) companion |
        telephone reassurance | companionship (visits | program | service))
    examples: [Referred for befriending.]
    near_misses: [Referred for benefits.]
  - id: social.term.living_alone
    description: Living alone, which is no risk by itself.
    means: living_alone
    phrases:
      - '{live} (alone | by (himself | herself | myself))'
    examples: [She lives alone.]
    near_misses: [She lives along the river.]
  - id: social.term.widowed
    description: Being widowed, which is no risk by itself.
    means: widowed
    phrases:
      - (widow | widower | widowed)
    examples: [He is a widower.]
    near_misses: [He is at the window.]
