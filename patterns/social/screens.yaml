# Screens of social needs, their answers, and words that only look like a social risk.
format: 1
terms:
  - id: social.term.needs_screen
    description: Social needs as a whole, or a screen for them.
    means: needs_screen
    phrases:
      - (sdoh | sdh | hrsn | prapare | social determinants [of health] | social drivers [of health])
      - '[health related | family] social (needs | need | risk | risks | concerns | barriers)'
      - (sdoh | prapare | social needs) (screen | screening) [was] (completed | done | administered) [today] [and | ,]
      - (family | social) needs (form | questionnaire | survey)
    examples: [Social needs screen negative.]
    near_misses: [Drug screen negative.]
  - id: social.term.other_needs
    description: The rest of a screen.
    means: other_needs
    phrases:
      - '[all] (other | remaining) (domains | social needs)'
    examples: [All other domains negative.]
    near_misses: [All other labs negative.]
  - id: social.term.look_alike
    description: Words of a social risk in another sense.
    means: social_look_alike
    phrases:
      - >-
        ((animal | dog | cat | pet | tax | bomb | storm) (shelter | shelters) | shelter (dog | cat | in place) | (for |
        took | take) shelter)
      - >-
        (contact | airborne | droplet | respiratory | protective | reverse | home | self | strict | vein | covid |
        enteric) isolation
      - (isolation (precautions | room | gown | period) | in isolation)
      - >-
        (food (challenge | allergy | allergies | intolerance | intolerances | poisoning | diary | log | bolus |
        impaction | aversion | aversions | sensitivities | triggers | drive | cravings | refusal | choices | intake |
        service | truck) | (solid | spicy | fatty | fried | fast | junk | soft | greasy | dog | cat) (food | foods))
      - >-
        (pressure | arch | lumbar | ventilator | ventilatory | respiratory | life | child | nutritional | nutrition |
        pressor | vasopressor | inotropic | decision | ankle | back | oxygen | lactation | tech | hemodynamic |
        transfusion) support
      - >-
        (support (group | groups | stockings | hose) | supportive (care | measures | therapy | treatment | counseling |
        psychotherapy | shoes | footwear | housing))
      - >-
        ((sleep | oxygen) debt | poverty of (speech | thought | content | movement) | opening snap | (blood | piggy)
        bank)
      - >-
        (home (health | oxygen | exercise | exercises | medications | meds | visit | care | dose | readings | monitoring
        | regimen) | (nursing | group | funeral) home)
      - ({afford} to (miss | wait | lose | take time | be | get sick) | at (no | all) (cost | costs))
      - >-
        (financial (adviser | advisor | planner | analyst | power of attorney) | power of attorney | (motor | pump |
        device | plastic | metal) housing)
      - >-
        (family (medicine | practice | physician | doctor | planning | meeting | members with | at [the] bedside |
        present) | no <number> in [the | @possessive] family)
      - >-
        (({walk} | {stand} | {sit} | ambulates | ambulating) (with | without) support | base of support | on isolation |
        trailer park)
      - >-
        ((pay | paying) (attention | a visit) | (garden | camping) tent | tent camping | (medication | pill) burden |
        (low | poor | limited | no) (energy | power | water intake) | (heat | gas) (intolerance | pain | pains |
        exchange) | blood gas)
      - >-
        ((for | with | feeding | serving | helping) the homeless | (not | to | without) support | family (cardiac |
        cancer | psychiatric | member was | members were))
      - affordable housing (development | project | complex | site | policy)
      - with or without (food | meals)
      - (no | without) food for [at least] (<duration> | <noise> | <number> (hour | hours)) (before | after | prior)
      - food (list | lists | label | labels | court | desert | deserts)
      - (food | housing | money) (need | needs) to
      - '{eat} (up | into | through)'
    examples: [She works at an animal shelter.]
    near_misses: [She stays at a shelter.]
markers:
  - id: social.marker.yes
    description: An answer that affirms.
    means: answer_yes
    phrases:
      - >-
        (yes | yeah | y | present | identified | endorsed | endorses | i (do | am | have | did) | a little | a lot |
        very much)
      - >-
        (often | sometimes | always | usually | frequently | occasionally | fairly often | (all | most | some) [of] the
        time | most day | quite a bit | somewhat)
    examples: ['Lonely? Sometimes.']
    near_misses: ['Lonely? Some say so.']
  - id: social.marker.at_risk
    description: An answer that finds a risk, whichever way the question runs.
    means: item_risky
    phrases:
      - ((high | medium | moderate) risk | at risk | positive | + | \( + \))
    examples: ['Housing stability: high risk']
    near_misses: ['Housing stability: high']
  - id: social.marker.no
    description: An answer that denies.
    means: answer_no
    phrases:
      - >-
        (no | nope | n | never | rarely | hardly ever | not (at all | really | currently | anymore | any more) | i (do |
        am | have | did) not | denies | denied)
    examples: ['Lonely? Never.']
    near_misses: ['Lonely? Nevertheless.']
  - id: social.marker.clear
    description: An answer that finds no risk, whichever way the question runs.
    means: answer_clear
    phrases:
      - (negative | \( - \) | (low | no) risk | not at risk | none (identified | reported) | wnl)
    examples: ['Housing: negative']
    near_misses: ['Housing: negligible']
  - id: social.marker.none
    description: An answer that there is none.
    means: answer_none
    phrases:
      - (none | nil | zero | nobody | no <number>)
    examples: ['Income: none']
    near_misses: ['Income: nominal']
  - id: social.marker.true
    description: An option of a screen that affirms its item, wherever it stands.
    means: item_true
    phrases:
      - (often | sometimes) true
      - ({answer} | {respond} | {say} | {mark} | {check} | {circle} | {reply}) ["] (yes | often | sometimes)
    examples: ['Food ran out: often true']
    near_misses: ['Food ran out: not often']
  - id: social.marker.false
    description: An option of a screen that denies its item, wherever it stands.
    means: item_false
    phrases:
      - never true
      - ({answer} | {respond} | {mark} | {check} | {circle} | {reply}) ["] (no | never)
      - ({say} ["] no (. | " | ,) | (which | this) (he | she | patient) (denies | denied))
    examples: ['Food ran out: never true']
    near_misses: [Food never ran out.]
  - id: social.marker.hard
    description: How hard it is to pay, on a screen.
    means: item_true
    phrases:
      - (very | somewhat) hard
    examples: ['Paying for basics: very hard']
    near_misses: ['Paying for basics: hardly ever']
  - id: social.marker.not_hard
    description: That it is not hard to pay, on a screen.
    means: item_false
    phrases:
      - not (hard at all | very hard | at all hard)
    examples: ['Paying for basics: not hard at all']
    near_misses: ['Paying for basics: hard']
  - id: social.marker.unasked
    description: A question that was not put or not answered.
    means: unasked
    phrases:
      - >-
        (not | never) [be | been | yet] (asked | assessed | obtained | reviewed | addressed | discussed | covered |
        documented | recorded | collected | answered | screened | completed | done | reached | administered | explored |
        on file | mentioned)
      - >-
        (unable to | could not | did not | can not) [be] (go into | get into | get to | explore | {assess} | {obtain}
        history | {screen} | ask | answer | complete | discuss)
      - >-
        ({decline} | {refuse} | (prefers | prefer | preferred | choose | chooses | chose) not) to (answer | discuss |
        say | disclose | complete)
      - >-
        (no (response | answer | reply) [given] | not provided | omitted | deferred | unknown | unanswered |
        unobtainable | no mention | left blank | (patient | pt) (declined | refused))
    examples: [Housing not assessed.]
    near_misses: [Housing assessed.]
  - id: social.marker.declined
    description: An answer that is refused.
    means: answer_declined
    phrases:
      - (declined | declines | refused | refuses | skipped | pending)
    examples: ['Food: declined']
    near_misses: ['Food: decent']
  - id: social.marker.result_positive
    description: A positive result.
    means: screened_positive
    phrases:
      - (positive | + | \( + \) | flagged | identified | revealed | (scored | scores) high | (high | elevated) score)
    examples: [Screened positive for food insecurity.]
    near_misses: [Screened for food insecurity.]
  - id: social.marker.result_negative
    description: A negative result.
    means: screened_negative
    phrases:
      - (negative | unremarkable | \( - \))
    examples: [Screened negative for housing needs.]
    near_misses: [Screened for housing needs.]
  - id: social.marker.screening
    description: Asking, teaching or talking about a subject, which does not say that it applies.
    means: needs_talk
    phrases:
      - >-
        ({screen} | screener | questionnaire | survey | scale | {assess} | {evaluate} | {ask} [about] | {inquire} |
        {explore} | questions | item | items)
      - >-
        (topic | topics | handout | handouts | brochure | flyer | pamphlet | leaflet | lecture | class | study |
        research | education | educated | article | documentary | paper | thesis)
      - ({discuss} | {review} | {explain}) (how | the (role | effect | effects | impact | link))
      - (can | may) (trigger | cause | worsen | affect | lead | contribute | increase)
    examples: [Screened for food insecurity.]
    near_misses: [Has food insecurity.]
  - id: social.marker.routine
    description: What is given to every patient.
    means: for_everyone
    phrases:
      - >-
        ((all | every | each) [new | our] (patients | patient | families | family) | routine | routinely | standard |
        universal | generic (list | handout) | per (protocol | policy) | if you | anyone who | you or someone)
    examples: [All patients get a list of food banks.]
    near_misses: [The patient got a list of food banks.]
  - id: social.marker.all_negative
    description: One result for every need in a list.
    means: all_negative
    phrases:
      - negative (in | for | on | across) (all | each | both)
      - all [<number>] [domains | items] [are | were] negative
    examples: ['Screened for housing, food and isolation; negative in all three.']
    near_misses: ['Screened for housing; negative for fever.']
