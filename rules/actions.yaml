# The words of planned actions. Only `smokeext actions`, `patients` and `export` load this file.
#
# Among targets, and again among cues, the longest phrase wins; a rule that means `nothing` swallows look-alikes.
# A phrase may stand in two cues: "refilled" is both `ordered` and `continue`.
# A target with `needs` counts only beside a cue of that meaning. A `weak` one gives way to any other target near it.
# A `heading` one may be the mere title of a problem, so it needs a verb or a time.
# Of two targets of one type that stand together, the earlier rule names the record.
format: 1

targets:
  - id: action.target.ldct
    description: A low-dose CT.
    means: screening_ct
    target: low-dose CT for lung cancer screening
    phrases:
      - ldct | ldcts | ld ct
      - (low dose | lowdose | low radiation | screening) [chest | lung | thoracic | non contrast | noncontrast | spiral | screening] (ct | cts | cat scan | computed tomography | scan)
      - ct [chest | thorax | lung] (low dose | screening)
    examples: [Order LDCT., Will get a low-dose chest CT.]
    near_misses: [Order low-dose aspirin.]
  - id: action.target.screening
    description: Lung cancer screening by name.
    means: screening_ct
    target: low-dose CT for lung cancer screening
    heading: true
    phrases:
      - lcs | ctls | (lung | lung cancer | lung ca) (screening | screen | screens)
      - (screen | screened | screening) [him | her] for lung (cancer | ca)
    examples: [Recommend lung cancer screening., Lung cancer screening in 12 months.]
    near_misses: [Will order colon cancer screening., "# Lung cancer screening", LCS CURRENT SMOKER]
  - id: action.target.ct
    description: A CT or a scan, where the sentence or its heading is about screening.
    means: screening_ct
    target: low-dose CT for lung cancer screening
    needs: screening
    phrases: [ct | cat scan | scan | rescreen | re screen, (annual | yearly) (screening | screen)]
    examples: ["Lung-RADS 3, repeat CT in 6 months."]
    near_misses: [Order CT chest for hemoptysis., Annual screening mammogram ordered.]
  - id: action.target.other_scan
    description: A CT of another part or for another purpose.
    means: nothing
    phrases:
      - "[low dose | screening] ct [scan] [of] [the | his | her] (abdomen | abd | pelvis | head | brain | sinus | sinuses | kub | kidneys | colonography | angiogram | angiography | urogram | spine | neck | stone | renal | calcium | coronary | guided)"
      - (pet | pet / | diagnostic | diagnostic chest | contrast | cardiac | head | abdominal | sinus | bone | dexa | high resolution) (ct | scan)
      - "[annual | yearly] screening (mammogram | colonoscopy | labs | ultrasound)"
      - lcs (current | former | lifetime | quit | packs | pack | years)
    examples: [Low-dose CT abdomen for stones ordered., Will order PET/CT for the screening finding.]
    near_misses: [Order low-dose CT of the chest.]

  - id: action.target.varenicline
    description: Varenicline, by any name.
    means: cessation_medicine
    target: varenicline
    phrases: [varenicline | chantix | champix | varenecline | varenicilne | vareniclin | chantex]
    examples: [Start varenicline., Chantix prescribed.]
    near_misses: [Start valsartan.]
  - id: action.target.cytisine
    description: Cytisine.
    means: cessation_medicine
    target: cytisine
    phrases: [cytisine | cytisinicline | tabex]
    examples: [Consider cytisine.]
    near_misses: [Consider cytology.]
  - id: action.target.zyban
    description: Bupropion under its name for smoking cessation.
    means: cessation_medicine
    target: bupropion
    phrases: [zyban]
    examples: [Start Zyban.]
    near_misses: [Start Zyrtec.]
  - id: action.target.bupropion
    description: Bupropion, unless it is for something else.
    means: cessation_medicine
    target: bupropion
    needs: smoking
    phrases: [bupropion | buproprion | wellbutrin]
    examples: [Start bupropion for smoking cessation., "Smokes 1 ppd. Avoid bupropion given his seizures."]
    near_misses: ["Smokes 1 ppd. Start bupropion for depression."]
  - id: action.target.nicotine
    description: Nicotine replacement in any form.
    means: cessation_medicine
    target: nicotine replacement
    phrases:
      - nrt | nicoderm | nicorette | nicotrol | habitrol | niquitin | nicotinell | transdermal nicotine
      - (nicotine | nic) [21 | 14 | 7 | 4 | 2] [mg] [/ 24 (h | hr)] [mini | nasal | oral | mouth] (patch | patches | gum | lozenge | lozenges | inhaler | inhalator | spray | replacement | polacrilex | transdermal | td)
    examples: [Start nicotine patch 21 mg., Will add NRT.]
    near_misses: [Nicotine dependence.]
  - id: action.target.nicotine_form
    description: A patch, gum or lozenge, where the subject is smoking or the strength is that of nicotine.
    means: cessation_medicine
    target: nicotine replacement
    needs: smoking
    phrases: [patch | patches | gum | lozenge | lozenges]
    examples: [May use gum for cravings., Step down to the 14 mg patch.]
    near_misses: ["Smokes 1 ppd. Start lidocaine patch.", Apply the patch to the knee.]
  - id: action.target.cessation_drug
    description: A medicine for stopping smoking that is not named.
    means: cessation_medicine
    target: cessation medicine
    phrases:
      - (cessation | quit smoking | stop smoking | quit) (medication | medications | medicine | medicines | meds | aid | aids | pharmacotherapy | drug | drugs)
      - (medication | medications | medicine | meds | pharmacotherapy) (for [smoking | tobacco] cessation | to help [him | her | them] (quit | stop smoking))
    examples: [Declines cessation medication.]
    near_misses: [Continue home medications.]
  - id: action.target.pharmacotherapy
    description: Pharmacotherapy, where the subject is smoking.
    means: cessation_medicine
    target: cessation medicine
    needs: smoking
    phrases: [pharmacotherapy | pharmacologic (therapy | treatment | support | aids)]
    examples: ["Tobacco use: will consider pharmacotherapy."]
    near_misses: ["Obesity: will consider pharmacotherapy."]
  - id: action.target.other_product
    description: Patches, gums and lozenges that hold no nicotine.
    means: nothing
    phrases:
      - (lidocaine | lidoderm | fentanyl | estradiol | estrogen | clonidine | scopolamine | nitroglycerin | nitro | rivastigmine | buprenorphine | testosterone | eye | zio | skin | white | throat | cough | zinc | sugar free | sugarless) [5 % | 4 %] [transdermal] (patch | patches | gum | lozenge | lozenges)
      - gum (disease | bleeding | line) | patch (test | testing | of)
    examples: ["Smokes 1 ppd. Start lidocaine patch."]
    near_misses: [Start nicotine patch.]

  - id: action.target.quitline
    description: A quitline or a national quit service.
    means: referral
    target: quitline
    phrases:
      - quitline | quit line | quitworks | smokefreetxt | quit coach | [1] [-] (800 | 855) [-] (quit now | quitnow | quit vet) | quit now line
      - (cessation | tobacco | smokers | smoker's | smoking | quit) (helpline | hotline | help line)
    examples: [Referred to the quitline., Advised to call 1-800-QUIT-NOW.]
    near_misses: [Advised to call the nurse line.]
  - id: action.target.programme
    description: A cessation programme, service, class or specialist.
    means: referral
    target: cessation programme
    phrases:
      - (cessation | tobacco treatment | tobacco dependence [treatment] | nicotine dependence | stop smoking | quit smoking | quit tobacco | tobacco free) [support | counseling | counselling] (program | programme | programs | programmes | clinic | class | classes | group | groups | service | services | specialist | center | centre | team | counselor | counsellor | coach | coaching | nurse | pharmacist | adviser | advisor | workshop | course | referral | consult)
      - freedom from smoking | quit (program | programme | class | classes | group | clinic)
      - (refer | referred | referral | referring) [him | her | patient | pt] [placed | sent] (to | for) [smoking | tobacco] cessation
    examples: [Will enroll her in the smoking cessation class., Refer to tobacco treatment specialist.]
    near_misses: [Refer to the diabetes class.]

  - id: action.target.counselling
    description: Counselling or behavioural support, where the subject is smoking.
    means: cessation_counselling
    target: cessation counselling
    needs: smoking
    weak: true
    phrases:
      - counsel | counseling | counselling | counseled | counselled | coach | coaching | motivational (interviewing | interview)
      - (behavioral | behavioural) (support | therapy | treatment | intervention | session | sessions) | brief (advice | intervention) | 5 (a's | as) | relapse prevention | cbt | teaching | teach
    examples: [Will provide cessation counseling at the next visit., Plan motivational interviewing about smoking.]
    near_misses: ["Smokes 1 ppd. Will counsel on diet."]
  - id: action.target.talk
    description: Talking about, or urging, stopping smoking.
    means: cessation_counselling
    target: cessation counselling
    needs: cessation
    weak: true
    phrases:
      - discuss | discussed | discussing | discussion | revisit | revisiting | revisited | readdress | re address | address | addressed | talk | talking | talked | conversation | go over | bring up
      - advice | advise | advised | encourage | encouraged | urge | urged | recommend | recommended | reinforce | reinforced | educate | educated | education | support | help | assistance | resources
    examples: [Will revisit quitting next month., Declines help with smoking cessation.]
    near_misses: [Will discuss the results next month.]

  - id: action.target.quit_date
    description: A day on which to stop smoking.
    means: quit_date
    target: target quit date
    weak: true
    phrases: ["[target] (quit | cessation | stop smoking) (date | day)", tqd, (date | day) to (quit | stop smoking)]
    examples: [Agreed on a target quit date., Quit date set for next Monday.]
    near_misses: ["Former smoker. Quit date: 2011"]
  - id: action.target.quit_on
    description: Stopping smoking at a stated time ahead.
    means: quit_date
    target: target quit date
    needs: time
    weak: true
    phrases:
      - (to | will | he'll | she'll | is) (quit | quitting | (stop | stopping | give up) (smoking | cigarettes | tobacco) | be (smoke | tobacco) free)
      - (plans | planning) on quitting | last cigarette (will | to) be | smoke (his | her) last cigarette
    examples: [Plans to quit on 7/4., She will stop smoking tomorrow.]
    near_misses: [He wants to quit some day., She will quit her job tomorrow.]
  - id: action.target.other_quit
    description: Quitting something else, and counselling about something else.
    means: nothing
    phrases:
      - (to | will | is) (quit | quitting) [his | her | the] (job | work | working | drinking | alcohol | vaping | marijuana | cannabis | coffee | caffeine | soda)
      - (alcohol | etoh | drinking | vaping | cannabis) ([target] quit (date | day) | cessation [program | programme | counseling | counselling])
      - (diet | dietary | nutrition | nutritional | genetic | grief | marriage | weight loss | exercise | alcohol | lifestyle) (counseling | counselling)
    examples: [She will quit her job tomorrow., "Smokes 1 ppd. Recommend genetic counseling."]
    near_misses: [She will quit tomorrow.]

cues:
  # What the sentence is about.
  - id: action.topic.cessation
    description: Stopping smoking.
    means: cessation
    phrases:
      - cessation | quit | quitting | (stop | stopping | give up | giving up) (smoking | tobacco | cigarettes)
      - (advised | encouraged | urged) [him | her | patient | pt] [strongly] (to (quit | stop smoking) | [smoking | tobacco] cessation) | cessation [was] [strongly] (advised | encouraged | urged)
    examples: [Will discuss cessation.]
    near_misses: [Will discuss alcohol cessation.]
  - id: action.topic.smoking
    description: Smoking, or a strength that only nicotine products have.
    means: smoking
    phrases:
      - smoking | smoke | smokes | smoker | tobacco | tob | nicotine | cigarette | cigarettes | cig | cigs | ppd | nrt | varenicline | chantix
      - (tobacco | nicotine | cigarette) use | continues to smoke
      - relapse | relapses | craving | cravings | urges | (21 | 14 | 7) mg | (2 | 4) mg [mini] (gum | lozenge | lozenges) | (gum | lozenge | lozenges) [to] (2 | 4) mg | (light | lights | lighting) up
    examples: [Try the gum for cravings.]
    near_misses: [Try sugar-free gum.]
  - id: action.topic.screening
    description: Lung screening.
    means: screening
    phrases: [lung rads | lungrads | ldct | lcs | low dose (ct | chest) | (lung | lung cancer | lung ca) (screening | screen) | uspstf | (for | annual | yearly) screening]
    examples: ["Lung-RADS 2; next CT in 12 months."]
    near_misses: [Depression screening done.]
  - id: action.topic.other
    description: Another subject, for which a shared word such as bupropion, counselling or CT may stand.
    means: other_topic
    phrases:
      - depression | depressive | mood | mdd | adhd | anxiety | seasonal affective | diet | weight | exercise | nutrition | insulin | diabetes | vaccine | vaccines | contraception | pain | throat | rash
      - (alcohol | etoh | cannabis | marijuana | vaping | opioid) [cessation | cravings] | [quit | quitting] drinking
      - hemoptysis | haemoptysis | contrast | staging | mass | pneumonia | embolism | pe | stone | stones | colon | breast | aaa | fleischner | incidental
    examples: ["Smokes 1 ppd. Start bupropion for depression."]
    near_misses: [Start bupropion for smoking.]

  # How strongly the action is put.
  - id: action.declined
    description: The patient refuses.
    means: declined
    phrases:
      - decline | declines | declined | declining | refuse | refuses | refused | refusing | unwilling | uninterested | rejects | rejected | no thanks | no interest
      - (not | isn't) [at all | currently | yet] (interested | willing | ready | open | agreeable | amenable | keen) | (says | said) no | wants (no | nothing)
      - (does not | doesn't | did not | didn't | do not | don't) (want | wish | agree | consent) | (turned | turns) [it | this | that] down | (opts | opted | decided | decides) (out | against)
      - (would rather | prefers | prefer | preferred | chose | chooses | elects | elected) not | (passes | passed) on | (won't | (he | she | patient | pt) will not) (take | try | consider | use | do | go | have | accept | agree | call | attend | commit)
    examples: [Declines LDCT., "Offered varenicline, but she is not interested."]
    near_misses: [Order LDCT given the decline in lung function.]
  - id: action.prohibited
    description: The clinician forbids it.
    means: prohibited
    phrases:
      - avoid | avoiding | avoided | contraindicated | (do | must | should) not [be] | don't | shouldn't | mustn't | cannot (take | use | have) | not to
      - (recommend | recommended | advise | advised) against | (would | will) not (use | prescribe | start | give | recommend | order) | not recommended | under no circumstances
    examples: [Do not prescribe varenicline., Nicotine patch is contraindicated.]
    near_misses: [No contraindication to varenicline; will start it.]
  - id: action.ordered
    description: An order, prescription or referral is issued.
    means: ordered
    phrases:
      - ordered | ordering | prescribed | prescribing | eprescribed | referred | referring | refilled | refilling | renewed | renewing | reordered | requested | enrolled
      - sent | sending | placed | placing | signed | signing | issued | issuing | entered | submitted | faxed | faxing | written | wrote | writing | called in | dispensed | transmitted | put in | putting in
      - rx | erx | (prescription | script) (given | provided) | order (is in | in (epic | cerner | the chart)) | (verbal | telephone) order [received]
    examples: [LDCT ordered., Quitline referral sent., Rx varenicline.]
    near_misses: [Will order LDCT.]
  - id: action.optional
    description: It is left to the patient.
    means: optional
    phrases:
      - may | can | optional | optionally | option | offer | offered | welcome to | free to | available | up to (him | her | them | you | the patient) | (his | her | their | your | patient's) (choice | discretion | call | preference)
      - (if | should | when | whenever | as long as | as) (he | she | they | you | the patient | patient | pt) [so | would | ever] (wish | wishes | like | likes | want | wants | prefer | prefers | choose | chooses | desire | desires)
      - (if | as) (desired | wanted | preferred) | if [he is | she is] interested
    examples: [May use nicotine gum., Quitline if she wishes.]
    near_misses: [Start varenicline on May 3.]
  - id: action.considered
    description: The clinician is weighing it.
    means: considered
    phrases:
      - "[will | would | may | can | could | should | to] consider | considering | consideration | might | possibly | possible | perhaps | maybe | could | ?"
      - (thinking | think) (about | of) | weighing | contemplating | leaning (toward | towards) | debating | wonder | wondering | may (benefit | need | be worth | be a candidate | warrant) | being considered
    examples: [Consider varenicline., Might repeat LDCT in a year.]
    near_misses: [Start varenicline as soon as possible.]
  - id: action.recommended
    description: The clinician advises it.
    means: recommended
    phrases:
      - "[would] (recommend | advise | suggest | encourage | urge)"
      - recommends | recommended | recommending | recommendation | rec | advises | advised | advising | suggests | suggested | suggesting | encouraged | encouraging | urged | urging | should | should be (referred | ordered | prescribed | started | enrolled | sent | done) | ought | advisable | would benefit | needs
    examples: [Recommend annual LDCT., She should call the quitline.]
    near_misses: [Will order LDCT.]
  - id: action.planned
    description: It will happen, or is agreed or booked.
    means: planned
    phrases:
      - (will | i'll | we'll | he'll | she'll | they'll) [offer | encourage | advise | recommend | rx] | going to | let's | plan | plans | planned | planning | intends | aims | aiming
      - agreed | agrees | agreeable | amenable | accepts | accepted | committed | commits | decided | booked | scheduled | arranged | upcoming | chose | chosen | chooses | picked | picks | set | sets | target
      - due (in | on | by | next) | (is | are) to | wants to | would like to | (to | will) be (done | completed | performed | obtained | provided | given | discussed | reviewed | addressed | started | ordered | sent | placed | prescribed | referred | stopped | discontinued)
    examples: [Will start varenicline., LDCT scheduled.]
    near_misses: [Varenicline was started in 2019.]

  # What is to be done.
  - id: action.verb.do
    description: A verb for the usual action of any type.
    means: do
    phrases:
      - order | obtain | get | book | schedule | arrange | repeat | proceed | refer | send | enroll | enrol | connect | call | attend | join | sign [him | her | pt | patient] up
      - start | starting | begin | initiate | prescribe | add | adding | try | trial | use | take | restart | restarting | resume | give | apply | provide | reinforce | discuss | revisit | readdress | counsel | choose | pick | aim
    examples: [Obtain LDCT., Try nicotine gum.]
    near_misses: [Varenicline is a partial agonist.]
  - id: action.verb.discuss
    description: The action is only to be talked about, which plans no scan, medicine or referral.
    means: discuss
    phrases: [discuss | discussing | discussion | revisit | readdress | address | sdm | shared decision | questions | think (it | this) over]
    examples: [Will discuss LDCT next visit., Referred for shared decision-making about lung screening.]
    near_misses: [Will order LDCT.]
  - id: action.verb.continue
    description: Keep up what is under way.
    means: continue
    phrases: [continue | continuing | cont | c / w | repeat prescription | refill | refills | refilled | refilling | renew | renewed | renewing | extend | extending | maintain | keep | stay (on | with) | remain on | carry on | stick with]
    examples: [Continue varenicline., Nicotine patches refilled.]
    near_misses: [Continues to smoke; start varenicline.]
  - id: action.verb.change
    description: Alter a dose, or move a date.
    means: change
    phrases:
      - increase | increasing | decrease | decreasing | reduce | reducing | lower | lowering | raise | halve | double | taper | tapering | titrate | uptitrate | wean | adjust | change | changing | (step | stepping) [him | her] (down | up) | (drop | dropping) (to | down | the dose) | bump | space | (step | stepping) [the] (patch | gum | dose) (down | up) | (go | going) (up | down)
      - move | moved | moving | postpone | postponed | postponing | reschedule | rescheduled | rescheduling | push | pushed | pushing | bring forward | reset
    examples: [Taper nicotine patch to 14 mg., Quit date moved to next Friday.]
    near_misses: [Start varenicline to reduce cravings.]
  - id: action.verb.stop
    description: Discontinue or cancel.
    means: stop
    phrases: [stop | stopping | discontinue | discontinuing | d/c | dc | cancel | canceling | cancelling | withdraw | hold | come off | cease]
    examples: [Stop varenicline., Cancel the LDCT.]
    near_misses: [Start varenicline to help him stop smoking.]

  # What is not a plan.
  - id: action.past.done
    description: It has happened, or is under way.
    means: done
    phrases:
      - completed | done | performed | underwent | undergone | obtained | had | showed | shows | revealed | demonstrated | negative | normal | unremarkable | clear | stable | result | results | lung rads | lungrads | up to date | utd | last | most recent
      - taking | takes | using | uses | wearing | wears | tolerating | tolerates | continues | (is | currently | remains | been | still | now | well) on | started | began | restarted | attended | attends | attending | called | received | gets | spoke
    examples: [LDCT completed., She is taking varenicline.]
    near_misses: [LDCT to be done next week.]
  - id: action.past.talked
    description: It was talked over. That is help with quitting, but no scan.
    means: talked
    phrases:
      - discussed | reviewed | counseled | counselled | educated | explained | addressed | talked | reinforced | revisited | provided | given | gave | delivered | spent | handout | brochure | pamphlet | minutes | min | despite
      - (advised | encouraged | urged) [him | her | patient | pt] [strongly] (to (quit | stop smoking) | [smoking | tobacco] cessation) | cessation [was] [strongly] (advised | encouraged | urged)
    examples: [Counseled on smoking cessation., Advised to quit smoking.]
    near_misses: [Will discuss smoking cessation.]
  - id: action.past.earlier
    description: It belongs to an earlier time.
    means: earlier
    phrases:
      - previously | in the past | ago | yesterday | back in | at that time | (last | prior | previous) (year | month | week | visit | appointment | time | spring | summer | fall | autumn | winter | admission)
    examples: [Declined LDCT last year., Varenicline was prescribed two years ago.]
    near_misses: [Declines LDCT this year.]
  - id: action.past.ended
    description: It was tried and is over, or never came about.
    means: ended
    phrases:
      - tried | failed | took | used | stopped | discontinued | cancelled | canceled | missed | no show | allergy | allergies | allergic | intolerant | intolerance | caused | ran out | quit (with | using | on)
    examples: [Tried Chantix without success., "Allergies: varenicline", He missed his LDCT.]
    near_misses: [Try Chantix.]
  - id: action.negated
    description: It is denied, or said not to apply.
    means: negated
    phrases:
      - no | not | never | without | hasn't | haven't | didn't | doesn't | won't | ineligible | denies | none | deferred | defer | hold off | unable | yet to
      - (not | isn't) [quite | yet] (ready | interested | willing) (to (quit | stop) | in (quitting | stopping | cessation))
      - (is | are | do | does) not [yet | currently] (indicated | needed | necessary | required | eligible | due | a candidate | on | taking | using | set | qualify | meet | need)
    examples: [Has never had an LDCT., LDCT is not indicated., No quit date set.]
    near_misses: [No contraindication to varenicline; will start it.]
  - id: action.statement
    description: The sentence tells or asks something, so it is no bare order.
    means: statement
    phrases:
      - is | are | was | were | has | have | asks | asked | asking | questions | knows | aware | heard | reports | says | states | eligible | eligibility | qualifies | candidate | meets | criteria | due | overdue | interested | here for | presents | visit for
      - helps | helped | helping | works | worked | reduces | doubles | covers | covered | costs | risks | benefits | side effects
    examples: [He is eligible for LDCT., Asked about Chantix.]
    near_misses: [LDCT in 12 months.]
  - id: action.person.other
    description: Somebody else's care.
    means: other_person
    phrases:
      - wife | husband | spouse | partner | son | daughter | mother | father | mom | dad | brother | sister | friend | roommate | girlfriend | boyfriend | neighbor | neighbour | coworker | grandson | granddaughter | adults | people | smokers
    examples: [Her husband will start varenicline., Quitline referral sent for his wife.]
    near_misses: ["Discussed with his wife, will start varenicline."]
  - id: action.person.patient
    description: The patient or the clinician, who takes the sentence back from another person.
    means: patient
    phrases: [patient | pt | i | we]
    examples: [Wife smokes and patient will start varenicline.]
    near_misses: [Wife will start varenicline.]

  # How the sentence is built.
  - id: action.trigger
    description: Opens the condition on which the action depends.
    means: trigger
    phrases:
      - if | once | unless | when | whenever | as soon as | as long as | provided (that | he | she | they | the | his | her | it | there | insurance) | assuming | in the event | in case | contingent on | subject to
      - pending
      - should (he | she | they | the | his | her | it | there | this | patient | pt | cravings | symptoms | nausea | withdrawal | insurance)
    examples: ["If cravings persist, add nicotine gum.", Start varenicline once insurance approves.]
    near_misses: [Start nicotine patch once daily.]
  - id: action.background
    description: Opens a reason, a purpose or a time anchor, whose words are not the action's.
    means: background
    phrases:
      - because | due to | owing to | since | in view of | in light of | as (he | she | they | it) | although | though | instead of | rather than | in place of | (switch | switching) [him | her] from | citing | for (fear | cost | financial | personal)
      - given (his | her | their | the | a | that | age | history | hx | h/o | prior | ongoing | recent | heavy | seizure | smoking)
      - after | before | prior to | ahead of | until | while | following | which | who | that (was | were | showed) | so that | to (help | reduce | avoid | prevent | decrease | lower | increase)
    examples: [Start nicotine patch a week before the quit date., Order PFTs after the LDCT.]
    near_misses: [Start nicotine patch and order LDCT.]
  - id: action.break.clause
    description: Starts a new clause.
    means: clause
    phrases: ["; | but | however | so | -> | → | which (he | she | they | pt | patient | the patient)"]
    examples: ["Failed patches; start varenicline."]
    near_misses: [Start varenicline.]
  - id: action.break.item
    description: Starts a new item of the same clause.
    means: item
    phrases: [', | and | then | plus | - | \( | \) | :']
    examples: [Order LDCT and start varenicline.]
    near_misses: [Order LDCT.]

  # When.
  - id: action.time.day
    description: Today or tomorrow.
    means: day
    phrases: ["[starting | start | beginning | begin | effective | as of | for | from] (today | tonight | now | this (morning | afternoon | evening))", "[the day after] tomorrow"]
    examples: [Start nicotine patch tomorrow., Start varenicline today.]
    near_misses: [Start varenicline.]
  - id: action.time.weekday
    description: A day of the week, which is the first one after the note.
    means: weekday
    phrases: ["[next | this | this coming] (monday | tuesday | wednesday | thursday | friday | saturday | sunday | mon | tue | tues | wed | thu | thur | thurs | fri)"]
    examples: [Start varenicline on Monday.]
    near_misses: [Start varenicline in a month.]
  - id: action.time.undated
    description: A time ahead that names no single day.
    means: later
    phrases:
      - next (week | month | year | visit | appointment | appt | time | spring | summer | fall | autumn | winter)
      - at [the | his | her] (follow up | followup | f/u | discharge) | annually | yearly | every (year | visit) | each (year | visit)
    examples: [LDCT next year.]
    near_misses: [LDCT last year.]

  - id: action.filler
    description: Words that name nothing new, so an item made of these and cues still speaks of the target before it.
    means: filler
    phrases:
      - he | she | they | it | this | that | these | one | both | him | her | his | the | a | an | to | for | of | in | on | at | by | with | be | been | again | also | just | still | currently | politely | firmly | adamantly
      - time | visit | point | moment | present | electronically | pharmacy | radiology | referral | prescription | script | dose | mg | daily | bid | prn | x | day | days | week | weeks | month | months | year | years
      - another | same | current | more | further | total | full | course | as | directed | twice | through | strength | meds | medication | scan | test | any | new | electronic
    examples: ["Offered NRT, he declined it at this time."]
    near_misses: [Declines colonoscopy.]
  - id: action.look_alike
    description: Words that hold a cue and are none.
    means: nothing
    phrases:
      - once (daily | a (day | week | year) | weekly | yearly | nightly | more | again | per) | as soon as possible | (if | when) needed | even if | in order to | (functional | cognitive) decline | decline in
      - no (contraindication | contraindications | history | hx | seizure | seizures | symptoms | side effects | later than | charge | cost) | (without | no) (iv contrast | contrast) | non contrast | do not (hesitate | smoke) | not to smoke
      - (with | per | by | and) [his | her | the] (wife | husband | spouse | partner | son | daughter | mother | father | brother | sister | friend)
      - last cigarette | (is | are | still | order | referral | results) pending
    examples: [Start nicotine patch once daily., "Discussed with his wife, will start varenicline."]
    near_misses: [Start varenicline once insurance approves.]
