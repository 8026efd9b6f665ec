format: 1
modifiers:
  - id: modifier.remission
    description: A diagnosis in remission, which shows past use and no more.
    means: history
    direction: backward
    reach: clause
    applies_to: [diagnosis, tobacco]
    phrases:
      - 'in [early | sustained | full] remission'
    examples: [nicotine dependence in remission]
    near_misses: [nicotine dependence]
  - id: modifier.happened
    description: Words that take a quit or a relapse for a thing that has happened.
    means: happened
    max_scope: 4
    applies_to: [quit, stop, quitting, abstinent, smoke_free, relapse]
    phrases:
      - (before | prior to | since | after | until | upon | following | despite | out from)
      - '({congratulate} | {commend} | {praise}) [him | her | patient] (on | for)'
      - (successful | sustained | permanent | maintained | maintaining | achieved | completed | proud of)
      - (managed | able | finally decided) to
      - status post
      - '(made | forced | got | led | prompted | caused) (him | her | me) [to]'
    examples: [no cigarettes since quitting]
    near_misses: [discussed quitting]
  - id: modifier.happened_after
    description: Words after a quit that say it came about.
    means: happened
    direction: backward
    max_scope: 3
    applies_to: [quitting, abstinent]
    phrases:
      - (was | is | has been) (achieved | accomplished | successful)
    examples: [smoking cessation has been achieved]
    near_misses: [smoking cessation has not been achieved]
  - id: modifier.first
    description: The first of several quits.
    means: prior
    max_scope: 3
    applies_to: [quit, stop, quitting, abstinent]
    phrases:
      - (first | initially | initial | originally)
    examples: [first quit smoking in 1990]
    near_misses: [quit smoking in 1990]
  - id: modifier.again
    description: A deed done once more.
    means: again
    direction: bidirectional
    max_scope: 3
    applies_to: [smoke, cigarette, rate, start]
    phrases:
      - (again | once more)
    examples: [is smoking again]
    near_misses: [is smoking]
  - id: modifier.uses
    description: A verb of use.
    means: uses
    reach: list
    max_scope: 5
    applies_to: [tobacco, cigarette, rate, smoke]
    phrases:
      - '(uses | used | using | (do | does | did | to) use | {enjoy} | {consume} | {take} | {buy} | ({go} | {get}) through | {light} | abuses | abusing | to abuse | {touch})'
      - '(dual (user | use) of | {sneak} | {bum} | {roll} [@possessive own])'
      - '({step} | {go}) (out | outside) (to | for)'
    examples: [uses tobacco]
    near_misses: [sells tobacco]
  - id: modifier.is_used
    description: A verb of use, after the product.
    means: uses
    direction: backward
    max_scope: 4
    applies_to: [tobacco, cigarette]
    phrases:
      - (used | consumed)
    examples: [cigarettes are used on weekends]
    near_misses: [cigarettes are sold on weekends]
  - id: modifier.thinks
    description: Words that hedge the time of a quit from afar.
    means: hedged
    reach: clause
    max_scope: 6
    applies_to: [quit, stop, quitting]
    phrases:
      - '({think} | {believe} | {guess} | probably)'
    examples: [thinks she quit smoking in 2019]
    near_misses: [says she quit smoking in 2019]
  - id: modifier.intent
    description: A wish, a plan or a refusal to quit, which shows that the patient has not quit yet.
    means: intent
    reach: clause
    max_scope: 8
    applies_to: [quit, stop, quitting, abstinent, smoke_free, change, relapse, start, switch, nonsmoker, last_cigarette]
    phrases:
      - '({plan} | {want} | {wish} | {hope} | {intend} | {aim} | {agree} | agreeable) to'
      - '(would like | going | trying | attempting | working | struggling | unable | not [been] able | willing | unwilling | reluctant | refuses | declines | keen | eager | hard | desire | intention | has yet) to'
      - '(ready | readiness | motivated | motivation | interested | interest | contemplating | considering | consider | committed | ambivalent | thinking (about | of) | working on | plans on | intention of | (difficulty | trouble) [with])'
      - (want | wants | needs) (him | her)
      - (will | can not | target | goal | planned | tentative | proposed | upcoming | set | sets | setting | picked | chosen | chose | selected | future)
      - '(proposes | expects | {promise} | resolves | {prepare} | scheduled | due) [to]'
      - '[pre] (contemplative | precontemplative | ambivalent | undecided) [re | about | regarding]'
      - '{talk} of'
    examples: [wants to quit smoking]
    near_misses: [quit smoking]
  - id: modifier.not_quite
    description: A quit that has not come about.
    means: intent
    max_scope: 3
    applies_to: [quit, stop, quitting, relapse]
    phrases:
      - '(almost | nearly | all but | close to | in the process of | {fail} to | failure to)'
      - (mostly | largely | partly | partially)
      - >-
        (would like | wants | requests | requesting | asks for | asking for | seeking) (help | assistance) [with | to
        | in]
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
      - '(tried | try | tries | attempt | attempts | attempted | {effort})'
      - (brief | longest)
    examples: [tried to quit smoking]
    near_misses: [quit smoking]
  - id: modifier.attempt_after
    description: A quit attempt.
    means: attempt
    direction: backward
    max_scope: 2
    applies_to: [quit, stop, quitting, failed]
    phrases:
      - (attempt | attempts | try | tries | briefly | twice | (several | multiple | many | <number>) times)
      - (with | during | for) (each | every | both)
    examples: ['smoker, 2 quit attempts']
    near_misses: [quit smoking]
  - id: modifier.comparison
    description: Smoking as a yardstick for something else.
    means: people
    reach: clause
    phrases:
      - (is | was | 's | just) like
      - as much (nicotine | smoke | tar | harm | damage) as
      - the (nicotine | tar) (of | in)
      - '({alternative} | substitute) (to | for)'
      - (compared | comparable | equivalent) (to | with)
    examples: [He gets as much nicotine as a pack a day smoker.]
    near_misses: [He likes smoking.]
  - id: modifier.smokers
    description: Smokers in general, who are never the patient.
    means: people
    reach: sentence
    phrases:
      - smokers
    examples: [Smokers with 20 pack-years should call.]
    near_misses: [A smoker with 20 pack-years called.]
  - id: modifier.naive
    description: '"Naive", as one who has never been exposed.'
    means: never
    direction: backward
    max_scope: 1
    applies_to: [tobacco, smoke, cigarette, topic]
    phrases: [naive]
    examples: [Tobacco naive.]
    near_misses: [Smokes tobacco.]
  - id: modifier.recovering
    description: A smoker who is "recovering" has stopped.
    means: former
    max_scope: 1
    applies_to: [smoker]
    phrases: [(recovering | recovered)]
    examples: [Recovering smoker.]
    near_misses: [Smoker.]
  - id: modifier.once
    description: '"Once", as "at one time".'
    means: prior
    max_scope: 2
    applies_to: [smoke, smoker, rate, quit, stop]
    phrases:
      - once
    examples: ['Although she once smoked, she quit.']
    near_misses: [She smokes twice a day.]
  - id: modifier.talk
    description: Counselling and general talk, which say nothing of what the patient does.
    means: advice
    reach: clause
    phrases:
      - >-
        ({counsel} | {discuss} | discussion | {educate} | education | {instruct} | {reinforce} | emphasized |
        stressed)
      - '(importance | {benefit} | risks | effects of | dangers | {require} | needs <duration>)'
      - '(help | helping | assistance | resources | offered | nagging | {ask} about | regarding | re)'
    examples: [discussed smoking]
    near_misses: [stopped smoking]
