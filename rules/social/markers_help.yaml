# Help that is drawn on, offered or given, and talk about needs in general.
format: 1
markers:
  - id: social.marker.relying
    description: Drawing on help.
    means: relies
    phrases:
      - >-
        ({rely} | reliant | reliance | {depend} | dependent | {use} | {receive} | {get} | {visit} | {go} to | {eat} at |
        enrolled | recipient | {live} (on | off) | {survive} | serves | {pick} up | {line} up | {stand} in line |
        {frequent} | regular at | thanks to | {need} the)
    examples: [relies on the pantry]
    near_misses: [passes the pantry]
  - id: social.marker.via
    description: The prepositions of drawing on help.
    means: via
    phrases:
      - (on | from)
    examples: [on food stamps]
    near_misses: [with food stamps]
  - id: social.marker.referring
    description: Sending someone to help, or their asking for it.
    means: offers_help
    phrases:
      - >-
        ({refer} | referral | referrals | {connect} | {link} | {apply} | application | {ask} (for | about) | {request} |
        gave | given | provided | offered | consult | consulted | signed up | enrollment | eligibility | eligible |
        {direct} to | {point} (him | her) to | handed | sent (home with | for) | information (on | about) | info (on |
        about) | ordered | arranged)
    examples: [referred to the food bank]
    near_misses: [returned to the food bank]
  - id: social.marker.aid
    description: Help with a need.
    means: aid
    phrases:
      - >-
        (assistance | aid | resources | services | counselor | counseling | navigator | navigation | voucher | authority
        | coordinator | specialist | program | programs | prevention | help | waitlist)
      - (relief | fund | grant | subsidy)
    examples: [rental assistance]
    near_misses: [rental car]
  - id: social.marker.serving
    description: Working for those in need.
    means: serves_others
    phrases:
      - >-
        ({volunteer} (at | with | for | in | <per> | on) | volunteering | a volunteer | {work} (at | with | for | as |
        in) | (worker | nurse | manager | counselor | cook | staffer) (at | for) (a | an) | employed (at | by) |
        {donate} | (serves | serving | served | cooks | delivers) (meals | food | lunch | dinner) | {help} [out] at |
        {manage} (a | the) | runs (a | the) | director | {teach} | {study} | studying | fundraiser)
      - ({research} | {design} | {represent} | {investigate} | writes about | (shifts | day) with families)
      - ({defend} | {advocate} for) (tenants | clients | people | families)
    examples: [volunteers at the shelter]
    near_misses: [sleeps at the shelter]
  - id: social.marker.occupation
    description: Work whose subject is hardship.
    means: occupation
    phrases:
      - >-
        (attorney | lawyer | paralegal | inspector | researcher | officer | trustee | exterminator | outreach | ministry
        | coalition | charity | nonprofit | non profit | agency | firm | organization | youth | population | populations
        | policy | awareness | remediation | collector)
      - (clerk | caseworker | office (clerk | worker | manager) | analyst)
    examples: [bankruptcy attorney]
    near_misses: [bankruptcy hearing]
  - id: social.marker.populace
    description: People in the mass.
    means: populace
    phrases:
      - >-
        (people | persons | individuals | adults | families | veterans | men | women | folks | seniors | teens |
        neighbors | residents | patients)
    examples: [homes for unhoused people]
    near_misses: [homes for an unhoused man]
  - id: social.marker.leaflet
    description: Something that is handed out.
    means: leaflet
    phrases:
      - >-
        (packet | handout | handouts | brochure | flyer | pamphlet | leaflet | list | sheet | booklet | guide |
        paperwork | poster)
    examples: [resource packet]
    near_misses: [resource person]
  - id: social.marker.teaching
    description: A lesson, whose examples are nobody's.
    means: teaching
    phrases:
      - >-
        (curriculum | lecture | seminar | workshop | presentation on | (class | session | group | module | video)
        (covered | discussed | focused | on) | (topic | topics | theme) (was | were | included | of) | novel | film |
        essay | dissertation | role play)
      - (book | story | play | article | documentary | thesis) [,] about
    examples: [the curriculum covered debt]
    near_misses: [the insurance covered debt]
  - id: social.marker.wanting
    description: A wish or an aim.
    means: wanting
    phrases:
      - >-
        ({want} | {hope} | {wish} | goal | goals | would like | {look} for | {wait} (for | on) | awaiting | {try} to |
        {work} (on | toward | towards) | {build} | importance | {benefit} from | {ensure} | {arrange})
    examples: [hopes for stable housing]
    near_misses: [has stable housing]
  - id: social.marker.needs_met
    description: That needs are met in spite of having no work, or through a benefit.
    means: needs_met
    phrases:
      - >-
        (needs (are | is) [all | fully | well | being] (met | covered) | (covers | cover | meets | meet) (everything |
        [all] @possessive [basic | food] needs) | (wants | want | lacks) for nothing)
      - (which | that | it) is (enough | sufficient | plenty)
    examples: [all her needs are met]
    near_misses: [all her needs are many]
  - id: social.marker.no_concerns
    description: That nothing is the matter.
    means: no_concerns
    phrases:
      - no (concerns | issues | problems | worries | needs)
    examples: ['Housing: rents, no concerns']
    near_misses: ['Housing: rents, some concerns']
  - id: social.marker.screen_wording
    description: The wording of an item of a screen, which says nothing until it is answered.
    means: screen_wording
    phrases:
      - ((we | i | you) worried (whether | that) | food (we | i | you) bought)
      - often [true] (/ | , | or) sometimes [true] (/ | , | or | , or) never true
    examples: [we worried whether our food would run out]
    near_misses: [she worried that her food would run out]
  - id: social.marker.for_instance
    description: Words that bring in examples.
    means: for_instance
    phrases:
      - (basics (like | such as | \( | ,) | necessities (like | such as))
    examples: [basics like food]
    near_misses: [likes food]
  - id: social.marker.caseload
    description: A hardship that is the subject of someone's work.
    means: caseload
    phrases:
      - (cases | filings | clients)
    examples: [She handles bankruptcy cases.]
    near_misses: [She filed for bankruptcy.]
  - id: social.marker.for_a_cause
    description: The patient was there to help others.
    means: for_a_cause
    phrases:
      - (as a volunteer | fundraiser | charity (event | sleep out) | awareness (event | night | week | campaign))
    examples: [Cooks at the soup kitchen as a volunteer.]
    near_misses: [A volunteer takes her to the soup kitchen.]
  - id: social.marker.whoever
    description: People in general who have a need.
    means: whoever
    phrases:
      - (anyone | anybody | people | those | individuals | families | tenants) (facing | experiencing | struggling with)
    examples: [Works with people experiencing homelessness.]
    near_misses: [He is experiencing homelessness.]
