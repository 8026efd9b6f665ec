# The words that say with what force something is asked for, or that it is not.
format: 1
markers:
  - id: intent.force.future
    description: What will be done.
    means: force_future
    phrases:
      - >-
        will | shall | going to | {plan} [to | on | for] | [treatment] plan (is | will be | would be) [to | for] | will
        [also | likely | probably] (require | need) | {intend} to | (is | are | be) planned | (is | are) [still] pending
        | pending | {anticipate} | will have to
      - >-
        awaiting | yet to | (is | are) (due | overdue) [for | to have | to be] | upcoming | let 's | let us
      - 'will [also] include | (plan | plans) {include} | next step (is | will be) [to]'
      - >-
        (would [also] like | want | wants | {wish} | {elect} | {opt} | {decide} | {choose} | {agree} | agreeable |
        willing | prefers) to | (want | would like) (a | an) | (has | have) chosen | ({opt} | {elect}) for | {decide} on
    examples: [We will order a film.]
    near_misses: [We ordered a film.]
  - id: intent.force.would
    description: What the writer would do.
    means: force_would
    phrases:
      - would
    examples: [I would start Zorvex.]
    near_misses: [I would like to start Zorvex.]
  - id: intent.force.advice
    description: Advice.
    means: force_advice
    phrases:
      - >-
        {recommend} | (recommendation | recommendations) (is | are | that | for | to | would be) | {advise} |
        {encourage} | {urge} | suggest | suggests | suggested | {counsel} [him | her | [the] patient] to | {remind} |
        warned | cautioned | {propose} | should | ought to | must
      - >-
        need | needs | (have | has) to | would rather | worthwhile |
        require | requires | (is | are | be) (needed | required) | {benefit} from | (stressed |
        emphasized | reinforced | reiterated) | (importance | necessity) of [following] | (important | imperative |
        essential | best | advisable | desirable | prudent | reasonable | wise | helpful | beneficial | a good idea) (to
        | that | for | if)
      - >-
        (would | will) be (appropriate | reasonable | prudent | helpful | beneficial | useful) | best served (by | with)
        | be of (benefit | value | help) | is felt to be (warranted | necessary) | (recommendation | recommendations)
        {include}
      - >-
        best (plan | option | course [of action] | approach) | (is | are | be) (indicated | warranted | necessary |
        advisable) | agree (with | about) | [good] candidate for | {warrant} | (is | are) best | favor | qualifies for |
        is time (for | to) | (would like [for] | want) (him | her | [the] patient) to
    examples: [I advised rest.]
    near_misses: [I stress the heart.]
  - id: intent.force.warning
    description: Advice against something.
    means: force_warning
    phrases:
      - >-
        ({caution} | {warn} | {advise} | {recommend} | {counsel}) [him | her | [the] patient] (against | from) |
        {discourage} | reluctant to | contraindicated
    examples: [I cautioned her against driving.]
    near_misses: [I cautioned her.]
  - id: intent.force.order
    description: An instruction.
    means: force_order
    phrases:
      - >-
        {instruct} | (instruction | instructions) (to | for) | (asked | told | directed) [him | her | them | [the]
        patient] [not] to | (is | are) [also | not] to | knows [not] to | please | told | asked
    examples: [She is to rest.]
    near_misses: [She is at rest.]
  - id: intent.force.weighed
    description: What is being weighed.
    means: force_weighed
    phrases:
      - >-
        {consider} | consideration [of | for | to]  | {contemplate} | (another | one | an) option (is | would be) | (is
        | be | remains) (an | a reasonable | a good | another) (option | alternative) | offered | {think} about | {look}
        into | next step would be | would be the next step | be looking at | is a possibility
      - >-
        consideration (should | could | may | might | will | can) [also] be given (to | for) | (may | might) [also] be
        (beneficial | helpful | useful)
    examples: [Consider an MRI.]
    near_misses: [It is a considerable cyst.]
  - id: intent.force.possible
    description: What is only possible, be it an action or a diagnosis.
    means: force_possible
    phrases:
      - 'possible | possibly | perhaps | potentially'
    examples: ['Plan: possible biopsy.']
    near_misses: [It is impossible.]
  - id: intent.force.may
    description: Permission, or a possibility.
    means: force_may
    phrases:
      - 'may | can | could | might | (may | might) (want | wish) to'
    examples: [She may shower.]
    near_misses: [She is able to shower.]
  - id: intent.force.leave
    description: Permission.
    means: force_leave
    phrases:
      - >-
        (ok | okay | fine | free | allowed | permitted | cleared | welcome | safe) (to | for) | (is | are) (ok | okay |
        fine | allowed | permitted) | (will | going to) be able to
    examples: [It is fine to shower.]
    near_misses: [It has a fine edge.]
  - id: intent.sign.worn
    description: Wearing.
    means: sign_worn
    phrases:
      - '{wear}'
    examples: [Wear a truss.]
    near_misses: [She is weary.]
  - id: intent.sign.record
    description: A record that the patient keeps.
    means: sign_record
    phrases:
      - 'diary | log | journal'
    examples: [Fill out a sleep log.]
    near_misses: [Avoid dairy.]
  - id: intent.sign.resumed
    description: Resuming.
    means: sign_resumed
    phrases:
      - 'resume | restart'
    examples: [She can resume aspirin.]
    near_misses: [She can start aspirin.]
  - id: intent.sign.except
    description: An exception.
    means: sign_except
    phrases:
      - 'except | with the exception of'
    examples: ['Resume her medicines, except aspirin.']
    near_misses: [It is exceptional.]
  - id: intent.sign.send
    description: Sending.
    means: sign_send
    phrases:
      - '{send}'
    examples: [Send the urine for zorvex.]
    near_misses: [Ask the sender.]
  - id: intent.sign.sent
    description: A prescription was sent.
    means: sign_sent
    phrases:
      - '(to | into) [the | his | her | your] [patient ''s | local | compounding] pharmacy'
    examples: [I sent Zorvex to the pharmacy.]
    near_misses: [The pharmacy called.]
  - id: intent.sign.not
    description: A denial.
    means: sign_not
    phrases:
      - >-
        not | no | never | nothing | neither | (asked | told | directed) [him | her | them | [the] patient] not to | (is
        | are | knows) not to
    examples: [Do not drive.]
    near_misses: [Do drive.]
  - id: intent.sign.needless
    description: Something is judged unnecessary, or put off.
    means: sign_needless
    phrases:
      - >-
        no (need [for] | indication | reason | role | plan | plans) | not [be] (need | needed | require | required |
        necessary | indicated | warranted | warrant | a [good] candidate | think | believe | feel | see) | needs no |
        not have to | doubt | unnecessary | {defer} | no longer (needs | need | requires) | unable to | can not |
        could not | can still
    examples: [There is no need for an MRI.]
    near_misses: [There is a need for an MRI.]
  - id: intent.sign.needed
    description: What a denial of the subject makes unnecessary.
    means: sign_needed
    phrases:
      - '(is | are | be) (needed | required | indicated | warranted | necessary | planned)'
    examples: [No MRI is needed.]
    near_misses: [No MRI is to be done.]
  - id: intent.sign.refused
    description: The patient refuses.
    means: sign_refused
    phrases:
      - '{decline} | {refuse} | not (want | wish | interested [in]) [to] | defers'
    examples: [She declines colonoscopy.]
    near_misses: [She wants colonoscopy.]
  - id: intent.sign.earlier
    description: It belongs to an earlier time.
    means: sign_earlier
    phrases:
      - >-
        previously | in the past | initially | originally | already | recently | (last | previous | prior) (visit |
        appointment | admission) | last time | referred to (us | me | our | my) | ago | yesterday | history of | status
        post | had been
    examples: [Zorvex was previously prescribed.]
    near_misses: [Zorvex was prescribed.]
  - id: intent.sign.risk
    description: What follows may be a list of risks or of choices.
    means: sign_risk
    phrases:
      - 'risks | complications | options | alternatives'
    examples: [The risks include pain.]
    near_misses: [The risk is low.]
  - id: intent.sign.illness
    description: A word that ends the name of an illness.
    means: sign_illness
    phrases:
      - 'disease | disorder | syndrome | infection | virus'
    examples: [Consider Lyme disease.]
    near_misses: [Consider a Lyme test.]
  - id: intent.sign.none
    description: Words that only look like a force or a trigger.
    means: sign_none
    phrases:
      - >-
        need for | let us know | (treatment | care | action) plan | please (note | see | refer to the) | with
        consideration | into consideration | considering (his | her | the) | advised [him | her | [the] patient] of | no
        (change | changes) (to | in) | sooner (for | with) | (is | are) to be expected | {suggest} (of | a diagnosis) |
        to (consider | need) whether | (is | are) due to | (possibly | perhaps) (due | secondary | related) to
    examples: [We discussed the need for surgery.]
    near_misses: [We need surgery.]
  - id: intent.sign.result
    description: A result or a state, in a line with no verb.
    means: sign_result
    phrases:
      - >-
        normal | negative | positive | stable | unremarkable | clear | elevated | improved | improving | resolved |
        resolving | controlled | uncontrolled | abnormal | unchanged | up to date | secondary to | due to | induced |
        deficiency | dependent | likely | probable | low | high
    examples: ['Plan: chest film normal.']
    near_misses: ['Plan: chest film.']
  - id: intent.sign.trigger
    description: A trigger that has no "if".
    means: sign_trigger
    phrases:
      - >-
        (with | for ) (any | worsening | increasing | increased | persistent | questions | concerns | problems | fever |
        fevers | signs) | (immediately | right away | promptly | hold) for | of any | report any
    examples: [Call with any questions.]
    near_misses: [Call with the results.]
  - id: intent.sign.threshold
    description: A figure that is a trigger.
    means: sign_threshold
    phrases:
      - >-
        (for | when) [a] (sbp | systolic [blood pressure] | blood pressure | bp | heart rate | hr | temperature | temp |
        fever | glucose | blood (sugar | sugars | glucose) | hemoglobin | hgb | inr | weight gain) [is] (<number> | > |
        < | >= | <= | over | under | above | below | (greater | less | more) than)
    examples: [Hold Zorvex for heart rate below 50.]
    near_misses: [Start Zorvex for heart rate control.]
word_lists:
  - id: words.intents_force
    description: The markers that make an action of what they govern.
    means: force_marker
    words: >-
      force_future force_would force_advice force_warning force_order force_weighed force_may force_leave sign_refused
    examples: [Consider an MRI.]
  - id: words.intents_hedge
    description: The force that is no verb.
    means: hedge_marker
    words: force_possible
    examples: ['Plan: possible biopsy.']
  - id: words.intents_denial
    description: The marker that denies.
    means: denial_marker
    words: sign_not
    examples: [Do not drive.]
  - id: words.intents_verdict
    description: The markers that also hold for the clause after "that".
    means: verdict_marker
    words: sign_needless sign_refused
    examples: [I doubt that she needs an MRI.]
  - id: words.intents_reply
    description: The marker that may answer the action before it.
    means: reply_marker
    words: sign_refused
    examples: ['I advised a statin, but she declines.']
