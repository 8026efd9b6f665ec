# What is said of a resource. Each counts only where nothing but light words part it from the resource.
format: 1
markers:
  - id: social.marker.trouble
    description: Difficulty.
    means: trouble
    phrases:
      - >-
        (trouble | troubles | difficulty | difficulties | difficult | {struggle} | hard [time] | harder | unable |
        inability | impossible | challenge | challenges | challenging)
      - >-
        (problem | problems | issue | issues | barrier | barriers | obstacle | hardship | hardships | strain | strained
        | strains | burden | constraints | constraint | crisis | woes | pressure | pressures)
      - >-
        (insecurity | insecure | instability | unstable | precarious | tenuous | unreliable | inconsistent | shaky | in
        jeopardy | unmet)
      - >-
        (overwhelmed | overwhelming | drowning | crushing | buried | mounting | piling up | piled up | prohibitive |
        ({choose} | {decide} | choice) (between | which))
    examples: [trouble paying for food]
    near_misses: [paying for food]
  - id: social.marker.worry
    description: Worry, or a threat.
    means: worry
    phrases:
      - >-
        ({worry} | concern | concerns | concerned | afraid | {fear} | fearful | scared | terrified | anxious | anxiety |
        stress | stressed | stressor | stressors | stressful)
      - >-
        (risk | danger | {threaten} | threat | facing | faces | about to | on the (verge | brink) | imminent |
        impending)
    examples: [worried about rent]
    near_misses: [pays the rent]
  - id: social.marker.scarce
    description: Too little.
    means: scarce
    phrases:
      - >-
        ({run} (out | low | short) | short | shortage | low | limited | inadequate | insufficient | {lack} | scarce |
        scant | sparse | minimal | little | few | poor | weak | thin | meager)
      - >-
        (tight | stretched | gone | empty | bare | depleted | exhausted | drained | (burned | burning | gone | went |
        ran) through | {give} out | wiped out | used up | spent | {eat} (up | into | through) | dwindling | dwindled |
        dried up | {go} without | (day | <duration>) without | (is | are | was | were | been | almost | nearly |
        completely) out of)
      - (barely | hardly | scarcely | rarely | seldom | {ration} | {stretch})
      - ((hardly | scarcely | barely) ever | almost never)
      - (not stretch | (also | now | currently) out of)
    examples: [limited support]
    near_misses: [limitless support]
  - id: social.marker.lasting
    description: Lasting, or being left over.
    means: lasting
    phrases:
      - (last | lasts | lasted | left | remaining | go far)
      - (go | stretch) (further | any further)
    examples: [the food did not last]
    near_misses: [the food did not arrive]
  - id: social.marker.arrears
    description: Being behind with a payment.
    means: arrears
    phrases:
      - >-
        (behind | arrears | overdue | past due | unpaid | {owe} | delinquent | late | {miss} | default | defaulted |
        nonpayment | non payment | back (rent | taxes))
    examples: [behind on rent]
    near_misses: [on top of the rent]
  - id: social.marker.losing
    description: Losing.
    means: losing
    phrases:
      - ({lose} | loss | burned down | destroyed | displaced)
    examples: [lost her home]
    near_misses: [left her home]
  - id: social.marker.cut_off
    description: A service or an income that is stopped.
    means: cut_off
    phrases:
      - (shut | cut | turned | shutting | cutting | turning | turn | switched) (off | down)
      - (shutoff | shutoffs | cutoff | disconnected | disconnection | disconnect | off for nonpayment)
    examples: [the gas was shut off]
    near_misses: [the gas was shut in]
  - id: social.marker.reduced
    description: Being cut.
    means: cut_back
    phrases:
      - (cut | reduced | slashed | lapsed | ended | terminated)
    examples: [her hours were cut]
    near_misses: [her hours were long]
  - id: social.marker.paying
    description: Paying for something.
    means: pays
    phrases:
      - >-
        ({afford} | {pay} | {buy} | {purchase} | {cover} | {keep} up | {make} (the | @possessive) | payment | payments |
        {repay} | come up with | {meet})
    examples: [cannot pay for food]
    near_misses: [cannot prepare food]
  - id: social.marker.getting
    description: Getting something.
    means: obtains
    phrases:
      - ({get} | {obtain} | {access} | {find} | {put} | securing | {provide} | {maintain} | {feed} | availability)
    examples: [trouble getting food]
    near_misses: [trouble chewing food]
  - id: social.marker.having
    description: Having.
    means: having
    phrases:
      - (has | have | had | having | there (is | are | was | were | 's))
    examples: [has no food]
    near_misses: [wants no food]
  - id: social.marker.there_is
    description: Being there to be had.
    means: there_is
    phrases:
      - there [usually | often | sometimes] (is | are | was | were | 's)
    examples: [There is no supper.]
    near_misses: [She has no supper.]
  - id: social.marker.enough
    description: Enough.
    means: enough
    phrases:
      - >-
        (enough | more than (enough | covers | cover) | adequate | adequately | sufficient | plenty | ample | plentiful
        | abundant | lots | a lot | many | several | numerous | full | stocked | well stocked | met | covered | needs
        (are | is) [all] (met | covered))
    examples: [has enough food]
    near_misses: [has tough food]
  - id: social.marker.secure
    description: Being secure or good.
    means: secure
    phrases:
      - >-
        (stable | secure | steady | reliable | dependable | consistent | permanent | good | strong | excellent | great |
        solid | robust | wonderful | rich | wide | large | extensive)
      - >-
        (fine | okay | ok | comfortable | comfortably | manageable | affordable | easily | intact | close | loving |
        caring | supportive | active | busy | a few | settled | tight (knit | group | circle) | dear | loyal | lively |
        vibrant | broad | big | terrific | amazing | in good standing | assured | guaranteed)
      - >-
        ((is | are) [all | always] paid | paid (off | up | in full | on time) | up to date | caught up | current on | in
        order | on time | (able to | can) (pay | cover))
      - (sound | outstanding | exceptional | superb)
    examples: [stable housing]
    near_misses: [table housing]
  - id: social.marker.security
    description: The name of a need on a form, which says neither that it is met nor that it is not.
    means: secure_noun
    phrases:
      - (security | stability)
    examples: ['Housing stability: low risk']
    near_misses: ['Housing: low risk']
  - id: social.marker.need_named
    description: The noun "need" after what is needed.
    means: need_named
    phrases:
      - (housing | food | financial) (need | needs)
    examples: [She has housing needs.]
    near_misses: [She needs housing.]
  - id: social.marker.needing
    description: Need.
    means: needing
    phrases:
      - ({need} | {request} | {seek})
    examples: [needs help with rent]
    near_misses: [helps with rent]
