# ConText modifiers. `reach` says how far one carries:
#   near      within the clause, past neutral words only
#   list      as near, and on along a list ("denies fever, cough or tobacco")
#   clause    the whole clause
#   sentence  the whole sentence
format: 1
modifiers:
  - id: modifier.negated
    description: A denial.
    means: negated
    reach: list
    phrases:
      - (no | not | denies | denied | deny | denying | without | nor | neither | none | nil | nope | nothing)
      - (negative [for] | (absence | lack) of | \( - \))
      - (nonuser | non user) of
      - instead of
    examples: [denies smoking]
    near_misses: [smoking]
  - id: modifier.negated_after
    description: A denial after the word that it denies.
    means: negated
    direction: backward
    max_scope: 5
    applies_to: [tobacco, smoking, cigarette, topic, habit]
    phrases: [(none | negative | nil | zero | denied | \( - \))]
    examples: [tobacco use is denied]
    near_misses: [tobacco use]
  - id: modifier.never
    description: A denial that covers the lifetime.
    means: never
    reach: list
    phrases: [never, at no (time | point), not (once | ever)]
    examples: [never smoked]
    near_misses: [fever, smoker]
  - id: modifier.never_after
    description: '"Never" after the product, as on a form.'
    means: never
    direction: backward
    max_scope: 2
    applies_to: [tobacco, smoking, cigarette, topic]
    phrases: [never]
    examples: [tobacco never]
    near_misses: [tobacco now]
  - id: modifier.lifetime
    description: Words that stretch a denial over the lifetime.
    means: lifetime
    direction: bidirectional
    phrases:
      - (ever | lifelong | life long | always | at any (time | point | age | earlier time))
      - (in | all | for) [all] @possessive [whole | entire] life
      - >-
        (past or present | present or past | now or in the past | (current | present) (or | and | /) (past | prior |
        former | previous))
      - (past | prior | former | previous) (or | and | /) (current | present)
      - "@possessive (whole | entire) life"
    examples: [denies ever smoking]
    near_misses: [denies smoking]
  - id: modifier.lifetime_after
    description: Words at the end of a list that stretch its denial over the lifetime.
    means: lifetime
    direction: backward
    reach: clause
    phrases:
      - (in | all) @possessive [whole | entire] (life | lifelong)
      - now or in the past
      - past or present
      - (and | nor) (did | has) not in the past
    examples: ["no tobacco, alcohol or drugs in his life"]
    near_misses: [no tobacco]
  - id: modifier.history
    description: A history of use, which may or may not have ended.
    means: history
    reach: list
    phrases: ["history [of]"]
    examples: [history of smoking]
    near_misses: [smoking]
  - id: modifier.history_after
    description: A history of use, named after the product.
    means: history
    direction: backward
    max_scope: 3
    phrases: ["history [of]"]
    examples: [smoking history]
    near_misses: [smoking]
  - id: modifier.remission
    description: A diagnosis in remission, which shows past use and no more.
    means: history
    direction: backward
    reach: clause
    applies_to: [diagnosis, tobacco]
    phrases: ["in [early | sustained | full] remission"]
    examples: [nicotine dependence in remission]
    near_misses: [nicotine dependence]
  - id: modifier.former
    description: Use that has ended.
    means: former
    phrases: [(former | formerly | ex | reformed | remote | remotely | used to | distant)]
    examples: [ex-smoker]
    near_misses: [smoker]
  - id: modifier.former_after
    description: Use that has ended, said after the verb.
    means: former
    direction: backward
    phrases:
      - in the (remote | distant) past
      - (is | are) [entirely | all | now] ([a thing of | in] the past | behind (him | her) | over)
      - (is | are) (long | well | far) behind (him | her)
      - (now | currently) in [early | sustained | full] remission
    examples: [smoking is in the distant past]
    near_misses: [tobacco use]
  - id: modifier.no_longer
    description: A denial that also says that there was use before.
    means: ended
    phrases: [no longer, not any (more | longer)]
    examples: [no longer smokes]
    near_misses: [does not smoke]
  - id: modifier.any_more
    description: After a denial, words that say that there was use before.
    means: ended
    direction: backward
    phrases: [any (more | longer)]
    examples: [does not smoke anymore]
    near_misses: [does not smoke]
  - id: modifier.qualified
    description: Words that limit a denial to heavy or recent use.
    means: qualified
    max_scope: 3
    phrases: [(significant | meaningful | substantial | appreciable | heavy | recent | much)]
    examples: [no significant smoking history]
    near_misses: [no smoking history]
  - id: modifier.qualified_after
    description: Words after the verb that limit a denial to heavy use.
    means: qualified
    direction: backward
    max_scope: 1
    phrases: [(heavily | much | more | less)]
    examples: [never smoked heavily]
    near_misses: [never smoked]
  - id: modifier.happened
    description: Words that take a quit or a relapse for a thing that has happened.
    means: happened
    max_scope: 3
    applies_to: [quit, stop, quitting, abstinent, relapse]
    phrases:
      - (before | prior to | since | after | until | upon | following | despite | congratulated on | praised for)
      - (successful | sustained | permanent | maintained | maintaining | achieved | completed | succeeded in)
      - (managed | was able | finally able | was finally able | finally decided) to
      - out from
    examples: [no cigarettes since quitting]
    near_misses: [discussed quitting]
  - id: modifier.prior
    description: Earlier use, or an earlier quit.
    means: prior
    phrases:
      - (previous | previously | prior | past | earlier | once | in the past | at one (time | point))
    examples: [previously smoked]
    near_misses: [smoked]
  - id: modifier.first
    description: The first of several quits.
    means: prior
    max_scope: 3
    applies_to: [quit, stop, quitting, abstinent]
    phrases: [(first | initially | initial | originally)]
    examples: [first quit smoking in 1990]
    near_misses: [quit smoking in 1990]
  - id: modifier.past
    description: The past tense.
    means: past
    phrases: [(was | were | had | had been | did | used | historically | historical)]
    examples: [was a smoker]
    near_misses: [is a smoker]
  - id: modifier.past_after
    description: Use that is placed in the past.
    means: past
    direction: backward
    phrases: [(in the past | historically | historical | previously | at the (time | end))]
    examples: [tobacco use in the past]
    near_misses: [tobacco use]
  - id: modifier.perfect
    description: The present perfect, which runs up to now.
    means: perfect
    max_scope: 4
    applies_to: [smoked, smoking]
    phrases: [(has | have | 's)]
    examples: [has smoked for years]
    near_misses: [had smoked]
  - id: modifier.current
    description: Use that goes on now.
    means: current
    phrases:
      - >-
        (current | currently | still | now | presently | present | active | actively | ongoing | persistent | persists
        in)
      - (continues | continue | keeps) [to]
      - (these day | nowadays | at present | at this time)
      - (kept | keeps | carries | carrying) on [with]
    examples: [still smoking]
    near_misses: [smoking]
  - id: modifier.continued
    description: Use that went on, perhaps up to now.
    means: continued
    max_scope: 2
    phrases: ["(continued | continuing) [to]"]
    examples: [continued smoking]
    near_misses: [smoking]
  - id: modifier.current_after
    description: Use that goes on now, said after it.
    means: current
    direction: backward
    phrases:
      - >-
        (currently | now | presently | ongoing | is active | remains active | is continuing | is current | continues | continue | persists | these day | nowadays | at present |
        at this time)
      - (to this day | to [the] present | [up to and] including (now | today) | \( current \))
      - (still | at the moment)
    examples: [cigarettes continue]
    near_misses: [cigarettes]
  - id: modifier.affirmed
    description: Words that affirm use without placing it in time.
    means: affirmed
    phrases:
      - (yes | yeah | positive | + | \( + \))
      - >-
        (occasional | occasionally | rare | social | daily | every day | everyday | some day | someday | light |
        <per>)
      - weekend only
    examples: [occasional smoking]
    near_misses: [smoking]
  - id: modifier.positive_for
    description: A list of findings that are present.
    means: affirmed
    reach: list
    phrases: [positive for]
    examples: [positive for hypertension and tobacco]
    near_misses: [negative for tobacco]
  - id: modifier.present
    description: A verb in the present tense.
    means: present
    phrases: [(does | do | is | am | remains | been | has | having)]
    examples: [is smoking]
    near_misses: [smoking]
  - id: modifier.uses
    description: A verb of use in the present tense.
    means: uses
    max_scope: 3
    applies_to: [tobacco, cigarette, rate]
    phrases:
      - (uses | does use | is using | enjoys | consumes | is consuming | takes | buys | buying | goes through | gets through | lights)
      - (dual (user | use) of | sneaks | bums | rolls [@possessive own])
    examples: [uses tobacco]
    near_misses: [used tobacco]
  - id: modifier.is_used
    description: A verb of use in the present tense, after the product.
    means: uses
    direction: backward
    max_scope: 2
    applies_to: [tobacco, cigarette]
    phrases: ["(is | are) [still | being] (used | consumed)"]
    examples: [cigarettes are used on weekends]
    near_misses: [cigarettes were used]
  - id: modifier.thinks
    description: Words that hedge the time of a quit from afar.
    means: hedged
    max_scope: 4
    applies_to: [quit, stop, quitting]
    phrases: [(thinks | think | believes | believe | guesses | probably)]
    examples: [thinks she quit smoking in 2019]
    near_misses: [says she quit smoking in 2019]
  - id: modifier.today
    description: This visit, as the time that something was not asked about.
    means: today
    direction: bidirectional
    reach: clause
    phrases: [today, (this | our) (visit | encounter)]
    examples: [smoking not assessed today]
    near_misses: [smoking not assessed]
  - id: modifier.speaker
    description: The patient's own words, in the present tense.
    means: uses
    max_scope: 3
    applies_to: [smoke, cigarette]
    phrases: ["i [only | usually | just] [have]", (steps | goes) (out | outside) (to | for)]
    examples: [I smoke]
    near_misses: [he smoked]
  - id: modifier.reported
    description: The patient owns to it, which leaves the tense open.
    means: reported
    phrases: ["(admits [to] | admit to | admitted to | endorses | reports | acknowledges)"]
    examples: [admits to smoking]
    near_misses: [smoking]
  - id: modifier.affirmed_after
    description: A sign or a frequency after the product.
    means: affirmed
    direction: backward
    max_scope: 3
    phrases:
      - (yes | positive | + | \( + \) | <per> | some day | socially | occasionally | on [the] weekend)
    examples: [tob+]
    near_misses: [tob]
  - id: modifier.intent
    description: A wish, a plan or a refusal to quit, which shows that the patient has not quit yet.
    means: intent
    max_scope: 8
    applies_to: [quit, stop, quitting, abstinent, smoke_free, change, relapse, start, switch, nonsmoker]
    phrases:
      - >-
        (plan | plans | planning | wants | want | wanting | wishes | hopes | hoping | intends | intend | aims | aiming
        | agrees | agreed | agreeable) to
      - >-
        (would like | going | trying | attempting | working | struggling | unable | not [been] able | willing |
        unwilling | reluctant | refuses | declines | keen | eager | hard | desire | intention | has yet) to
      - >-
        (ready | readiness | motivated | motivation | interested | interest | contemplating | considering | consider |
        committed | ambivalent | thinking (about | of) | working on | plans on | intention of)
      - (want | wants | needs) (him | her)
      - >-
        (will | can not | target | goal | planned | tentative | proposed | upcoming | set | sets | setting | picked |
        chosen | chose | selected | future)
      - (proposes | expects | promises | resolves | prepares | preparing | scheduled | due) to
    examples: [wants to quit smoking]
    near_misses: [quit smoking]
  - id: modifier.not_quite
    description: A quit that has not come about.
    means: intent
    max_scope: 2
    applies_to: [quit, stop, quitting]
    phrases:
      - (almost | nearly | all but | close to | in the process of | failed to | fails to | failure to)
      - >-
        (would like | wants | requests | requesting | asks for | asking for | seeking) (help | assistance) [with | to
        | in]
      - circled
      - (can | could)
    examples: [has almost quit smoking]
    near_misses: [has quit smoking]
  - id: modifier.intent_after
    description: A quit date that is still to come.
    means: intent
    direction: backward
    max_scope: 3
    applies_to: [quit, quitting]
    phrases:
      - (set | planned | target | goal | chosen | scheduled | next (week | month | year) | tomorrow)
      - will be
    examples: [smoking quit date set]
    near_misses: [smoking quit date 2010]
  - id: modifier.attempt
    description: An attempt to quit, which is not known to have worked.
    means: attempt
    max_scope: 4
    applies_to: [quit, stop, quitting, abstinent, change]
    phrases:
      - (tried | try | tries | attempted | attempt | attempts | effort | efforts)
      - brief
    examples: [tried to quit smoking]
    near_misses: [quit smoking]
  - id: modifier.attempt_after
    description: A quit attempt.
    means: attempt
    direction: backward
    max_scope: 2
    applies_to: [quit, quitting, failed]
    phrases: [(attempt | attempts | try | tries | briefly | twice | (several | multiple | many | <number>) times)]
    examples: ["smoker, 2 quit attempts"]
    near_misses: [quit smoking]
  - id: modifier.advice
    description: Advice and general talk, which say nothing of what the patient does.
    means: advice
    reach: clause
    applies_to: [tobacco, smoking, cigarette, smoke, quit, stop, quitting, abstinent, smoke_free, change, relapse, start, habit, switch]
    phrases:
      - >-
        (advised | advise | advice | counseled | counsel | recommend | recommended | recommends | encouraged |
        encourage | encouraging | urged | urge)
      - >-
        (discussed | discuss | discussion | educated | education | warned | instructed | told (him | her | patient) to
        | told to | reinforced | reinforce | emphasized | stressed)
      - >-
        (should | must | needs to | need to | imperative | importance | benefits | benefit | risks | risk of | effects
        of | dangers | avoid | avoidance | avoiding | requires | require)
      - >-
        (help | helping | assistance | resources | offered | nagging | asked about | ask about | regarding | re |
        prevention)
      - needs <duration>
    examples: [advised to stop smoking]
    near_misses: [stopped smoking]
  - id: modifier.advice_after
    description: Advice, in the passive voice.
    means: advice
    direction: backward
    reach: clause
    applies_to: [tobacco, smoking, cigarette, quitting, abstinent, smoke_free, relapse, habit]
    phrases:
      - "[(was | were | is | are) [again | strongly]] (encouraged | advised | recommended | reinforced | urged | emphasized | stressed)"
    examples: [smoking cessation was advised]
    near_misses: [smoking cessation was achieved]
  - id: modifier.condition
    description: A condition or an open question.
    means: advice
    reach: clause
    phrases:
      - (if | unless | in case | may have | might have | not to)
      - (asks | asked | asking | wonders | wondered) how (long | much | many)
      - (have | ask | asked | tell) (him | her | them) to
      - wait until
    examples: [if he smokes]
    near_misses: [he smokes]
  - id: modifier.uncertain
    description: Not asked, not answered or not known.
    means: uncertain
    direction: bidirectional
    reach: clause
    phrases:
      - >-
        (unknown | unclear | uncertain | unsure | undetermined | unavailable | unobtainable | unspecified |
        unquantified | undocumented | deferred)
      - >-
        not [be | been | yet] (asked | assessed | obtained | reviewed | addressed | discussed | covered | established
        | determined | known | clear | sure | certain | updated | verified | confirmed | recorded | documented |
        collected | taken | available | elicited | specified | stated | quantified | recalled | ascertained)
      - >-
        (unable to | can not | could not | does not | did not | do not) [be] (obtain | assess | determine | say |
        recall | remember | tell | know | ask | confirm | verify | quantify | provide | estimate | reconstruct |
        answer | give)
      - (declined | declines | refused | refuses | prefers not) to (answer | discuss | say | disclose | provide)
      - (nothing is known | whether | no idea)
      - rather not [answer | say | discuss]
      - (not | never) (answer | answered)
      - never [been] (asked | assessed | obtained | documented | recorded | established)
      - (says | said | gives) nothing (on | about | of)
      - (is | was) silent (on | about)
      - (could | can) be (confirmed | obtained | established | determined)
      - (still | remains | remain) unverified
      - not [been] gone into
      - did not come up
      - no (information | data | details) (on | about | regarding)
    examples: [smoking status unknown]
    near_misses: [smoking status former]
  - id: modifier.possible
    description: A guess at the status.
    means: uncertain
    max_scope: 3
    applies_to: [smoker, smoked, smokes, nonsmoker]
    phrases: [(possibly | possible | questionable | may be | might be)]
    examples: [possibly a former smoker]
    near_misses: [a former smoker]
  - id: modifier.on_record
    description: After "no", these words deny the record and not the smoking.
    means: on_record
    direction: backward
    reach: clause
    phrases:
      - (obtained | taken | documented | recorded | gathered | reviewed | addressed | in [the] (chart | record) | available | avail | collected | on file | provided | elicited | information | data)
    examples: [no smoking history was obtained]
    near_misses: [no smoking history]
  - id: modifier.at_home
    description: A place, which turns a denial of smoking into one of passive smoke.
    means: place
    direction: backward
    max_scope: 4
    phrases:
      - ((in | inside) [the | @possessive] (home | house | household | car | bed) | at home | indoors | inside | around (the | @possessive) @relative)
    examples: [does not smoke in the house]
    near_misses: [does not smoke]
  - id: modifier.relative
    description: Another person as the subject.
    means: relative
    reach: sentence
    phrases: ["@relative", no <number> (in | at | else)]
    examples: [his wife smokes]
    near_misses: [he smokes]
  - id: modifier.people
    description: People in general, as in guidelines and leaflets.
    means: people
    reach: sentence
    phrases:
      - >-
        (people | adults | individuals | persons | patients | smokers | those who | those with | men who | women who |
        if you)
      - those (<number> | age | <span> | <time>)
      - (everybody | everyone) (in | at | else | there | was | smoked | smokes)
      - (criteria | guidelines | guideline) (count | counts | include | includes | require | requires)
      - veterans (<number> | with | who | age)
    examples: [adults who smoke]
    near_misses: [an adult who smokes]
  - id: modifier.comparison
    description: Smoking as a yardstick for something else.
    means: people
    reach: clause
    phrases:
      - (is | was | it 's | that 's | just) like (smoking | <rate>)
      - as much (nicotine | smoke | tar | harm | damage) as
      - the (nicotine | tar) (of | in)
      - (alternative | alternatives | substitute) (to | for)
    examples: [He gets as much nicotine as a pack a day smoker.]
    near_misses: [He likes smoking.]
  - id: modifier.pseudo
    description: Words that only look like a modifier, and so hide it.
    means: pseudo
    phrases:
      - (not only | not just | no doubt | no change | no changes | never again | at first | more than once)
      - (family history | social history | medical history | surgical history | personal history :)
      - past (medical | surgical | social | psychiatric) history
      - (raised | grew up) in a [strict | religious] (household | family)
      - no different
      - no (slips | lapses | cravings)
    examples: [not only smokes]
    near_misses: [prior smoker]
