# Having a home, and the places where people stay without one.
format: 1
terms:
  - id: social.term.homeless
    description: Having no home.
    means: homeless
    phrases:
      - >-
        (homeless | homelessness | undomiciled | unhoused | houseless | houselessness | unhomed | non domiciled | nfa |
        z59.0 | z59.00)
      - (no | without [a] | lacks a) (fixed | permanent) (address | abode | residence | home | place)
      - (nowhere | no place | no where) [else | safe | stable | permanent] to (live | stay | sleep)
      - (does not know | unsure | not sure) where (he | she | they | i) (will | would | can) (sleep | stay | live)
      - (no (home | place) of @possessive own | without a (home | roof | place to (live | stay)) | no roof)
      - (does not know | unsure | not sure) where (he | she | they | i) will be (sleeping | staying | living)
    examples: [She is homeless.]
    near_misses: [She is home less often.]
  - id: social.term.whereabouts
    description: Where someone stays.
    means: whereabouts
    phrases:
      - >-
        where (he | she | patient | they) (is staying | is living | is sleeping | lives | stays | sleeps | has been
        (staying | living | sleeping))
    examples: [It is unclear where he is staying.]
    near_misses: [It is unclear why he is staying.]
  - id: social.term.off_the_streets
    description: A homelessness that is over.
    means: off_the_streets
    phrases:
      - (off the (street | streets) | out of homelessness | exited homelessness)
    examples: [He has been off the streets since May.]
    near_misses: [He was off the mark.]
  - id: social.term.no_destination
    description: Having nowhere to go, which may be said of other things too.
    means: no_destination
    phrases:
      - (nowhere | no place | no where | no home) [else | safe] to (go | return) [back] [to]
      - (has | have) nowhere else
      - (does not know | unsure | not sure | no idea) where (he | she | they | i) (will | would | can) go
    examples: [He has nowhere to go at discharge.]
    near_misses: [He has to go.]
  - id: social.term.sheltered
    description: Housing that is for people with no home, or is borrowed from others.
    means: sheltered
    phrases:
      - (transitional | emergency | bridge | interim) (housing | accommodation | living) [program]
      - (doubled | doubling) up (with | at | in)
      - (is | are | been | living | currently | now | was | were) doubled up
      - ((motel | hotel) voucher | in a (motel | hotel) on a)
      - (crammed | squeezed | crowded | packed) (into | in) (@possessive | a | an) @social_kin 's
    examples: [Lives in transitional housing.]
    near_misses: [Lives in senior housing.]
  - id: social.term.staying_with
    description: Staying in another's home, which people do for many reasons.
    means: staying_with
    phrases:
      - >-
        (staying | crashing | crashes | stays | moved in | squeezed in | crowded in | crammed in) (with | at @possessive
        @social_kin 's)
    examples: [She is staying with friends until she finds a place.]
    near_misses: [She is friends with him.]
  - id: social.term.couch_surfing
    description: Moving among other people's homes.
    means: couch_surfing
    phrases:
      - (couch | sofa) (surfing | surfs | surfed | surf | surfer | hopping)
      - (couchsurfing | couch to couch)
      - >-
        ({bounce} | {move} | {rotate} | {shuttle} | {drift}) [around] (between | among) [different | various] (friends |
        relatives | couches | motels | shelters)
      - (couch | night) to (couch | sofa)
      - (wherever | anywhere) (he | she | they | i) can find (a bed | a couch | a spot)
      - ({sleep} | {crash} | {stay}) (wherever | anywhere | where he can | where she can)
    examples: [He is couch surfing.]
    near_misses: [He fell while surfing.]
  - id: social.term.unsheltered
    description: Sleeping with no roof.
    means: unsheltered
    phrases:
      - >-
        (unsheltered | rough (sleeping | sleeper) | {sleep} (rough | outside | outdoors | in the open) | living (outside
        | outdoors) | lives outdoors | living rough | street (homeless | homelessness) | z59.02)
      - '{sleep} (behind | beneath) (a | an | the)'
      - (discharged | discharge) [back] to the (street | streets)
    examples: [He has been sleeping rough.]
    near_misses: [He had a rough sleep.]
  - id: social.term.eviction
    description: Being put out of a home.
    means: eviction
    phrases:
      - ({evict} | eviction | evictions | foreclosure | foreclosed | foreclosing | foreclose | z59.811)
      - (notice | order) to (vacate | quit)
      - (pay or quit | housing court | unlawful detainer)
      - (kicked | thrown | threw | kicking | throwing | locked) (him | her | me | them | us) out
      - >-
        (kicked | thrown | put | forced | locked) out (of (@possessive | the) (home | house | apartment | apt | place) |
        by)
      - (be | been | was | got | being) (kicked | thrown) out
      - (lease | tenancy) [is | was | will] (not [be | being] renewed | terminated)
      - >-
        (writ of possession | notice of default | sheriff 's sale | <duration> notice | non renewal | padlocked |
        changed the locks)
      - (not | refusing to | refuses to) (renew | renewing) (the | @possessive) lease
      - (bank is (taking | repossessing) | told to be (out | gone) by)
      - (pay or (go | leave | get out | vacate) | (home | house) (goes | going) to auction)
      - no fault eviction
      - (could | may | might | will) be put out
    examples: [She got an eviction notice.]
    near_misses: [She gave notice at work.]
  - id: social.term.leaving
    description: Having to leave, which is an eviction where a home or a landlord is named.
    means: eviction_date
    phrases:
      - (<duration> | until (<time> | @weekday)) to (leave | vacate | move out | get out | be out)
      - >-
        (must | has to | have to | told to | asked to | ordered to | forced to | (told | asked | ordered) (him | her |
        them) to) (vacate | move | be out | be off | be gone | get out | leave | clear out)
      - >-
        ((wants | {put}) (him | her | them) out | (selling | sold) the (building | property) | being (demolished | torn
        down | sold))
    examples: [The landlord says she must be out by Friday.]
    near_misses: [She is out on Friday.]
  - id: social.term.unstable_housing
    description: A hold on a home that is not secure.
    means: unstable_housing
    phrases:
      - (unstably | precariously | marginally | insecurely | inadequately | tenuously | temporarily) housed
      - (between (homes | apartments | places | addresses) | from place to place | z59.81 | z59.819 | z59.812)
      - (frequent | multiple | repeated | forced) (move | moves | relocations)
      - ({move} | {bounce}) (around | frequently | constantly) (a lot | from | between | because)
      - (behind with | ahead of | owes) [the | her | his] landlord
    examples: [She is precariously housed.]
    near_misses: [She is housed.]
  - id: social.term.moves
    description: A count of moves.
    means: repeated_moves
    phrases:
      - (move | moved | relocated) <number> times
      - >-
        (<number> | <ordinal> | third | fourth | fifth | sixth) [different] (moves | addresses | move | address |
        apartments | places) (in | this | since | <time>)
    examples: [They have moved four times this year.]
    near_misses: [They moved four boxes.]
  - id: social.term.unfit_dwelling
    description: A home that is not fit to live in.
    means: unfit_dwelling
    phrases:
      - >-
        (uninhabitable | unlivable | condemned | squalor | squalid | dilapidated | red tagged | unfit for [human]
        habitation | z59.1 | z59.10)
      - >-
        (substandard | unsafe | unfit | overcrowded | deplorable | hazardous) (housing | living conditions | dwelling |
        apartment)
    examples: [The flat is uninhabitable.]
    near_misses: [The flat is inhabited.]
  - id: social.term.housed
    description: Having a secure home.
    means: housed
    phrases:
      - '[stably | securely | permanently | safely | adequately] (housed | domiciled | rehoused)'
      - permanent [supportive] housing
      - (owns | own) @possessive [own] (home | house | condo) (outright | free and clear)
      - (owns | own) @possessive [own] (bungalow | farm | place | townhouse) outright
      - (secure | settled) in (@possessive | a | an) [own | new] (home | house | apartment | place | flat)
    examples: [He is stably housed.]
    near_misses: [He is stable.]
  - id: social.term.housing
    description: Housing as a need.
    means: housing
    phrases:
      - (housing | accommodation | lodging | tenancy) [situation | status | arrangement | arrangements | need | needs]
      - living (situation | arrangement | arrangements)
      - (place | somewhere | anywhere) to (live | stay | sleep)
      - roof over @possessive (head | heads)
    examples: [Housing is stable.]
    near_misses: [The house is cold.]
  - id: social.term.dwelling
    description: A home.
    means: dwelling
    phrases:
      - >-
        (home | house | apartment | apt | flat | condo | trailer | residence | address | studio | duplex | rental |
        lease | sublet | farmhouse | unit | building | bungalow | townhouse | townhome | cottage | cabin | mobile home |
        farm | rooming house | sro)
      - (@possessive [own] | a) place
    examples: [She may lose her apartment.]
    near_misses: [She may lose weight.]
  - id: social.term.rent
    description: What is paid for a home.
    means: rent
    phrases:
      - >-
        (rent | rents | rental (assistance | aid | help | relief) | lot (fee | fees) | mortgage | house (payment |
        payments) | property (tax | taxes) | housing (cost | costs))
    examples: [He is behind on rent.]
    near_misses: [He is behind on shots.]
  - id: social.term.fixture
    description: What a home needs to be lived in.
    means: fixture
    phrases:
      - >-
        (running water | hot water | toilet | plumbing | sanitation | working (toilet | furnace | stove | heat |
        heater))
    examples: [There is no running water.]
    near_misses: [The water is running.]
  - id: social.term.defect
    description: What makes a home unfit.
    means: defect
    phrases:
      - >-
        (mold | mould | roaches | cockroaches | cockroach | rats | rodents | rodent | mice | vermin | bedbugs | bed bugs
        | infested | infestation | sewage | lead paint | mildew)
      - >-
        ((leaking | leaky | collapsed | collapsing | caved in) (roof | ceiling) | (roof | ceiling) [is | has] (leaks |
        leaking | collapsed | caving | caved))
      - >-
        ((hole | holes) (in | through) the (floor | roof | ceiling | wall | walls) | exposed (wiring | wires) | broken
        (furnace | windows | boiler | toilet) | (furnace | boiler | toilet) (is | has been) (broken | out | dead) | no
        (heat | heating | electricity))
    examples: [The apartment has black mold.]
    near_misses: [The apartment is black.]
  - id: social.term.shelter
    description: A shelter for people.
    means: shelter
    phrases:
      - '[homeless | emergency | women ''s | men ''s | family | domestic violence | dv | youth] (shelter | shelters)'
      - >-
        ((rescue | gospel | union | city | the | 's) mission | night shelter | overnight shelter | ymca | salvation army
        | warming center | halfway house | safe house | refuge | hostel | medical respite)
    examples: [He stays at the shelter.]
    near_misses: [He stays at the Sheraton.]
  - id: social.term.outdoors
    description: A place that is no home, and where a person sleeps only for lack of one.
    means: outdoors
    phrases:
      - >-
        (car | van | truck | vehicle | minivan | suv | hatchback | sedan | wagon | jeep | camper | rv | back seat |
        backseat | honda | toyota | ford | chevy | subaru | buick | nissan | kia | hyundai | civic | corolla | camry |
        prius | tarp | cardboard | dumpster | porch | barn | campground | culvert | ravine | riverbank | tracks |
        laundromat | loading dock | airport | hospital lobby | bus | train | trains | buses | pickup | tent | tents |
        woods | park | alley | doorway | doorways | sidewalk | bench | garage | shed | stairwell)
      - >-
        (bridge | overpass | underpass | viaduct | parking (lot | garage) | storage (unit | locker) | subway | (bus |
        train) (station | terminal | stop | shelter | depot) | abandoned | vacant | (abandoned | vacant | empty) (lot |
        building | house | warehouse))
      - (side street | camper shell | parking structure | rest stop | cemetery | beach)
    examples: [She sleeps in her car.]
    near_misses: [She sleeps in her bed.]
  - id: social.term.street
    description: The street, and camps of people with no home.
    means: street
    phrases:
      - >-
        (on the (street | streets) | under (the | a) (bridge | overpass | viaduct | freeway | highway) | encampment |
        encampments | tent city | homeless camp)
    examples: [He is back on the streets.]
    near_misses: [He crossed the street.]
  - id: social.term.borrowed_bed
    description: Someone else's couch or floor.
    means: borrowed_bed
    phrases:
      - >-
        ('s | friends | relatives | people) [living room] (couch | sofa | floor | floors | futon | living room | air
        mattress)
      - (couches | sofas | (different | another) (couch | sofa))
    examples: [He sleeps on a friend's couch.]
    near_misses: [He sleeps on his side.]
  - id: social.term.motel
    description: A room that is paid for by the night or the week.
    means: motel
    phrases:
      - (motel | motels | hotel | hotels)
    examples: [They live in a motel.]
    near_misses: [They live in a model home.]
  - id: social.term.squatting
    description: Staying where one has no right to, which is also an exercise.
    means: squatting
    phrases:
      - >-
        (squatting | squatter | camping | camped | (squats | camps) [out] (in | at | under | behind | along | by |
        near))
    examples: [He is squatting in an empty house.]
    near_misses: [He is sitting in an empty house.]
