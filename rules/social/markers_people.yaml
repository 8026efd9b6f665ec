# The people around the patient, and what they do.
format: 1
markers:
  - id: social.marker.contact
    description: Being in touch, or lending a hand.
    means: in_touch
    phrases:
      - >-
        ({phone} | {ring} | {knock} | crossed | stopped by | been by | {write} | {text} | {chat} | {meet} | ({stop} |
        {drop}) (in | by | over) | cares | {socialize} | {lend} a hand | in (his | her | my) life | left | around |
        {play} | {gather} | {attend} | {join} | {go} to | {host} | {cook} | takes (him | her) | (lunch | dinner |
        breakfast | coffee | cards | walks) with | next door | in touch | (is | are) (over | there | with (him | her)))
      - >-
        ({call} | {talk} | {speak} | {see} | {visit} | {help} | {check} | {turn} to | {confide} | {rely} | {count} on |
        {lean} | {trust} | contact | contacts | touch | {hear} from | conversation | conversations)
      - >-
        ({assist} | {care} for | {look} (after | in) | {drive} | {stay} with | {bring} | {pick} | escort | {name} |
        {list} | {identify} | {know} | {notice} | {come} | {made} | close to | ask | nearby | local | in (town | the
        area))
    examples: [no one to call]
    near_misses: [no one to blame]
  - id: social.marker.often
    description: Regular company.
    means: regularly
    phrases:
      - >-
        (regularly | (regular | frequent) (contact | visits | calls | visitors | company) | often | frequently | always
        | most (day | evening | night | weekend) | every @weekday | every weekend | on weekend | (several | many |
        multiple) times | all the time | (on | most) (sundays | saturdays | mondays | tuesdays | wednesdays | thursdays
        | fridays) | reliably | dependably | faithfully | constantly | in and out | whenever | (each | every) (afternoon
        | lunchtime) | <number> (morning | afternoon | afternoons | evening | night) | on (@weekday | alternate day) |
        around the clock)
    examples: [visits every Sunday]
    near_misses: [visited last Sunday]
  - id: social.marker.visits_often
    description: Regular visits, by someone who was named before.
    means: visits_often
    phrases:
      - >-
        (visits | calls | phones | (comes | stops | drops) (by | in | over) | checks in) (<per> | often | regularly |
        most day)
    examples: [he visits every day]
    near_misses: [he visited that day]
  - id: social.marker.mostly
    description: For all or most of the time.
    means: mostly
    phrases:
      - >-
        (all | most | every | each) [of] [the | @possessive] (day | time | night | evening | weekend | holiday |
        holidays | meal | meals)
      - (day and night | day after day | always | constantly)
      - '{spend} (<per> | @possessive (day | time | holidays))'
    examples: [Alone most of the time.]
    near_misses: [Alone at times.]
  - id: social.marker.less_than
    description: An upper bound.
    means: less_than
    phrases:
      - (less | fewer) than
    examples: [less than once a week]
    near_misses: [more than once a week]
  - id: social.marker.warmly
    description: Help that can be depended on.
    means: warmly
    phrases:
      - >-
        (wonderful | supportive | involved | attentive | devoted | helpful | (great | big | huge | wonderful) help |
        {count} on | {lean} on | (take | taking | takes) turns | (is | are | remains | remain) [very] close | close (to
        | with) | (dependable | reliable | devoted | loving | constant) (help | support | care | presence | company) |
        (good | close | warm | strong | great) (relationship | relationships | ties | bond) | rallied | {dote} | there
        for (him | her) | by (his | her) side | {support} (him | her) | {look} out for | {take} [good | great |
        excellent] care of (him | her) | can (rely | depend) on | (is | are) [very | both] (dependable | reliable) |
        (great | real | constant) comfort | {look} after (him | her | each other | <number> another) | (plenty | lots)
        of help | (helps | help) (a lot | with everything | out) | (look | looks | check | checks) [in] on (him | her))
      - (is | are | been) (a | his | her) (rock | godsend | lifeline | great support)
      - (is | are | has been | have been) (terrific | fantastic | amazing | marvelous | marvellous)
      - (tremendous | enormous | real | terrific) (help | support)
      - willing (caregiver | caregivers)
      - (committed | dependable | reliable | capable) (caregiver | caregivers | helpers)
    examples: [is a great help]
    near_misses: [is a help]
  - id: social.marker.will_help
    description: Help that is promised.
    means: will_help
    phrases:
      - >-
        (will | {offer} to | {agree} to | {plan} to) [be (home | there | around) to | stay to] (help | assist | look
        after | care for | stay with | check on)
      - will (provide | share | give) [round the clock | full time | the] (help | care | support | assistance)
      - (committed | willing | available | ready) to (help | helping | support | supporting | assist)
    examples: [Her sister has offered to help.]
    near_misses: [Her sister needs help.]
  - id: social.marker.never_without
    description: Never lacking.
    means: never_without
    phrases:
      - (never | rarely | seldom | hardly ever) [been | goes | go] without
    examples: [never without food]
    near_misses: [often without food]
  - id: social.marker.counted_on
    description: That someone can be counted on.
    means: counted_on
    phrases:
      - ({count} | {lean}) on
    examples: [he can count on her]
    near_misses: [he can count to ten]
  - id: social.marker.never_in_touch
    description: Someone does not keep in touch.
    means: never_in_touch
    phrases:
      - >-
        (never | rarely | seldom | no longer | hardly ever | stopped) (call | calls | calling | visit | visits |
        visiting | come | comes | coming)
    examples: [they never call]
    near_misses: [they never fall]
  - id: social.marker.unfriendly
    description: Dealings that are no company.
    means: unfriendly
    phrases:
      - >-
        ({argue} | {fight} | abusive | abuse | hits | yells | drinks | drinking | uses | sex | sexually | intercourse |
        caring for | cares for | caregiver for | worries | worried)
    examples: [argues with her son daily]
    near_misses: [walks with her son daily]
  - id: social.marker.own_business
    description: Other things that are said of nobody, or of no family.
    means: own_business
    phrases:
      - >-
        (sick | ill | symptoms | smokes | smoke | cancer | disease | similar | witnessed | injured | hurt | hurting |
        harm | harmed | threatened | told | tell | answered | accompanied | accompanying | bedside | today | diagnosed |
        affected | (was | is | were) present | in the room | history)
    examples: [no one is sick]
    near_misses: [no one is near]
  - id: social.marker.infection
    description: A setting in which isolation is from germs.
    means: of_infection
    phrases:
      - >-
        (precautions | infection | infectious | transplant | positive | exposure | mrsa | vre | diff | covid | tb |
        tuberculosis | influenza | quarantine | culture | cultures | organism | neutropenic | neutropenia | aureus |
        coli | bacteria | virus | strain | artery | vein | dissected | ligated)
    examples: [isolation for MRSA]
    near_misses: [isolation for months]
  - id: social.marker.kin
    description: Someone close.
    means: kin
    phrases:
      - (@social_kin | sponsor | church [community | family] | the same <number> (men | women | ladies | guys))
    examples: [her niece]
    near_misses: [her knees]
  - id: social.marker.stranger
    description: Others, whom a word of hardship before them describes.
    means: stranger
    phrases:
      - (tenants | employees | clients | students | customers | families in need | (man | woman | person) 's)
    examples: [a homeless man's dog]
    near_misses: [a homeless man]
  - id: social.marker.household
    description: The people of one home.
    means: household
    phrases:
      - (they | we | their | our | family | household | couple | both of them)
    examples: [they ran out of food]
    near_misses: [he ran out of food]
  - id: social.marker.cohabiting
    description: Sharing a home.
    means: cohabiting
    phrases:
      - ({live} | {stay}) [at home] with
    examples: [lives with her son]
    near_misses: [argues with her son]
  - id: social.marker.child
    description: Signs that the patient is a child.
    means: of_a_child
    phrases:
      - >-
        (well (child | baby) | wcc | pediatric | pediatrics | peds | infant | baby | newborn | toddler | boy | girl |
        <duration> old | <ordinal> (grade | grader) | kindergarten | percentile | lactation | postpartum | daycare)
    examples: [well child visit]
    near_misses: [well woman visit]
