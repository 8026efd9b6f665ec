# These words name no product. Each takes one from its object, its sentence or the sentences before.
format: 1
terms:
  - id: term.quit
    description: Quitting, in words that seldom mean anything else.
    means: quit
    phrases:
      - '{quit}'
      - '{give} (them | it | these | those | this | that) up'
      - '({kick} | {break} | {drop} | {give} up) the habit'
      - '{kick} it'
      - '{pack} (it | them) in'
      - '(became | become) [a | an] (non | ex | former) smoker'
      - '({throw} | {toss}) them (out | away)'
      - '{call} it quits'
      - done for good
      - '({put} | left | {let}) the habit (behind | aside | go)'
      - '({kick} | {break} | {drop}) (the | @possessive) (cigarette | smoking | tobacco) habit'
      - finished for good
      - left (smoking | the habit)
    examples: [quit smoking]
    near_misses: [quite well]
  - id: term.quit_date
    description: The day of a quit, which may be past or planned.
    means: quit
    reads_as: thing
    phrases:
      - (quit | cessation) (date | day)
      - (quit | cessation) year
    examples: [quit date 2010]
    near_misses: [due date 2010]
  - id: term.quit_that_held
    description: The one quit, of several, that lasted.
    means: quit
    reads_as: thing
    phrases:
      - '(time | <number> | attempt | try) that [finally | really] (stuck | held | worked | took)'
    examples: [Smoked for years. The time that stuck was in 2019.]
    near_misses: [the time that he came]
  - id: term.last_cigarette
    description: The last cigarette, which a smoker may also have had this morning.
    means: last_cigarette
    reads_as: thing
    phrases:
      - (last | final) (cigarette | smoke | puff | drag | pack | tobacco use | <count>)
      - last (smoked | lit up | used (tobacco | cigarette) | (had | touched) <count>)
      - 'last time [that] (he | she | i | patient) (smoked | lit up | had <count> | used tobacco)'
      - '(last | final) cigarette [that] (he | she | i) (smoked | had)'
    examples: [last cigarette in May 2019]
    near_misses: [first cigarette at 15]
  - id: term.stop
    description: Stopping, in words that may as well be said of a drug or a symptom.
    means: stop
    phrases:
      - '({stop} | {cease} | {discontinue} | {abandon} | {relinquish} | {renounce} | {terminate} | {halt} | {conclude} | {ditch} | {forsake} | {suspend})'
      - '({throw} | {toss}) out'
      - (ended | ending | finishing | ends | dropped | kicked | succeeded | weaned)
      - '{give} up'
      - '({swear} | came | got | weaned | left) [them] off'
      - '({put} | {lay} | set | {throw} | {toss} | left) [them | it] (down | away | aside | behind)'
      - '({walk} away from | {break} with | {part} [ways] with | {let} go of | {get} rid of | cut [them | it] out | packed in)'
      - '{come} to an end'
      - put an end to
      - '{lay} off them'
      - left (it | them)
      - gave (it | them) away
    examples: ['smoked 1 ppd, stopped 2010']
    near_misses: [stop-bang]
  - id: term.put_away
    description: Putting cigarettes away for good.
    means: quit
    phrases:
      - >-
        ({put} | {lay} | set | {throw} | {toss} | left | {give}) [the | @possessive] (cigarette | smokes) (down | away | aside
        | behind | up)
    examples: [put the cigarettes down in 2010]
    near_misses: [put the book down]
  - id: term.done_with
    description: Being done with something.
    means: stop
    reads_as: stopped
    phrases:
      - (done | finished | through) with
    examples: [done with cigarettes]
    near_misses: [done today]
  - id: term.last_use
    description: The last use of whatever was spoken of.
    means: stop
    reads_as: thing
    phrases:
      - (last | final) (<number> | use)
      - (@possessive | the) last (of them)
      - (@possessive | the) last (was | came)
      - '{put} out (@possessive | the) last <number>'
      - (had | smoked) @possessive last
    examples: ['smoked 1 ppd, last use 2010']
    near_misses: ['smoked 1 ppd, last seen 2010']
  - id: term.quitting
    description: Quitting as a noun, which has happened only if it has a time or follows a word such as "since".
    means: quitting
    phrases:
      - (cessation | discontinuation | discontinuance | termination)
      - smoking cessation
    examples: [smoking cessation in 2010]
    near_misses: [smoking session]
  - id: term.switch
    description: A move from one product to another.
    means: switch
    phrases:
      - '({switch} | {transition} | {trade} | {swap} | {exchange} | replaced | changed)'
    examples: [switched from cigarettes to vaping]
    near_misses: [smoked cigarettes and vaped]
  - id: term.abstinent
    description: Being without something for a time, or from a time on.
    means: abstinent
    reads_as: thing
    phrases:
      - (abstinent | abstinence | abstention | abstainer | nicotine free)
      - (off | (free | clear) (of | from) | (away | removed) from)
    examples: [abstinent from tobacco]
    near_misses: [smokes off and on]
  - id: term.abstain
    description: Doing without something.
    means: abstinent
    phrases:
      - '({abstain} | {refrain})'
      - '({go} | did | done) without'
    examples: [abstained from tobacco]
    near_misses: [absent from work]
  - id: term.stay_quit
    description: A quit that is kept up.
    means: abstinent
    phrases: ['({stay} | {remain} | been | is) (quit | stopped)', been over]
    examples: [has stayed quit]
    near_misses: [has quit]
  - id: term.pause
    description: A break in smoking.
    means: pause
    phrases:
      - '(break | breaks | gap | gaps | hiatus | {pause} | interruption | interruptions | interrupted | excepting)'
      - ((smoke | smoking | cigarette | tobacco) free | non smoking) (interval | period | gap | stretch)
      - quit (interval | period)
    examples: [smoked with a 5-year break]
    near_misses: [breakfast]
  - id: term.on_and_off
    description: Smoking with breaks of no stated length.
    means: patchy
    phrases:
      - on (and | /) off
      - off (and | /) on
      - on again [, | /] off again
    examples: [smoked on and off]
    near_misses: [smoked on Sundays]
  - id: term.relapse
    description: Smoking again after a quit.
    means: relapse
    phrases:
      - '({relapse} | {resume} | resumption | {restart} | {recommence} | lapsed | backslid | caved)'
      - '({start} | {begin}) (back [up] | [up | back] again | anew)'
      - '({go} | {get} | {slip} | {fall} | {drift} | {slide} | {creep}) back [to | on | into]'
      - '(returns | returned | returning | {revert}) to'
      - '({pick} | {take}) [them | it] (back up | up again)'
      - return to (smoking | cigarette | tobacco | them)
      - '({pick} | {take}) (cigarette | smoking) (back up | up again)'
      - '{fall} off the wagon'
    examples: [quit smoking but relapsed]
    near_misses: [back pain]
  - id: term.back_on
    description: Being back at something.
    means: relapse
    reads_as: thing
    phrases:
      - back (to | on | at it)
      - (<number> | occasional) (slip | slips | lapse | lapses)
    examples: ['quit smoking, now back to a pack a day']
    near_misses: ['quit smoking, now back home']
  - id: term.failed
    description: A quit that did not last.
    means: failed
    phrases:
      - (failed | unsuccessful | unsuccessfully | short lived | temporarily | temporary | without success)
      - (collapsed | fizzled | faltered | gave way | broke down | fell apart)
    examples: [quit smoking but failed]
    near_misses: [quit for good]
  - id: term.did_not_last
    description: A quit that is said not to have held.
    means: failed
    reads_as: thing
    phrases:
      - not (hold | last | stick | take | sustained | maintained | successful | succeed | survive | work | endure)
      - never (lasts | lasted | sticks | stuck | holds | held)
    examples: [quit smoking but it did not last]
    near_misses: [quit smoking and did not relapse]
  - id: term.lasted
    description: How long a quit or a stretch of smoking went on.
    means: lasted
    phrases:
      - (lasted | lasting | lasts)
      - made it
    examples: ['quit smoking, which lasted a year']
    near_misses: [last year]
  - id: term.start
    description: The start of smoking.
    means: start
    phrases:
      - '({start} | {begin} | {commence} | onset | initiated | initiation)'
      - '({take} | {pick}) [it | them] up'
      - '{date} back'
      - '{date} @possessive smoking [back]'
    examples: [started smoking at 16]
    near_misses: [startled awake]
  - id: term.first_cigarette
    description: The first cigarette.
    means: start
    reads_as: thing
    phrases:
      - first (cigarette | smoked | lit up)
    examples: [first cigarette at 15]
    near_misses: [last cigarette at 50]
  - id: term.change
    description: A change in the amount smoked.
    means: change
    phrases:
      - >-
        ({cut} | {taper} | {scale} | {wean} | dropped | {wind} | {ease} | {step} | whittled) [it | that] (down | back)
      - '({reduce} | {decrease} | {increase} | {escalate} | {taper} | doubled | halved | rose | rising | climbed)'
      - '(dropped | cut | fell | grew | ({go} | came | moved | crept) (down | up)) to'
      - '{cut}'
    examples: [cut down to 5 cigarettes a day]
    near_misses: [a cute dog]
  - id: term.down_to
    description: Being at a new amount.
    means: change
    reads_as: thing
    phrases:
      - (down | up) to
    examples: [down to 5 cigarettes a day]
    near_misses: [down the road]
  - id: term.habit
    description: Words that stand for whatever was just spoken of.
    means: habit
    phrases:
      - (habit | habits)
      - '(without | with no) [a | any] (break | breaks | {interruption} | pause | gap | gaps)'
      - 'without [ever] (stopping | quitting)'
      - 'no [significant | major | real] (breaks | gaps)'
    examples: [the habit ended in 2010]
    near_misses: [the habitat]
  - id: term.likewise
    description: Doing what someone was just said to do.
    means: likewise
    reads_as: followed
    phrases:
      - 'followed [suit]'
      - did (likewise | the same)
    examples: ['His wife quit smoking in 2009, and he followed in 2012.']
    near_misses: [His wife quit smoking following a stroke.]
  - id: term.had_last_cigarette
    description: Having had the last cigarette.
    means: last_cigarette
    reads_as: stopped
    phrases:
      - (had | smoked) @possessive (last | final) (cigarette | smoke)
      - 'smoked @possessive (last | final) [pack | <number>]'
    examples: [had her last cigarette in May]
    near_misses: [had her last dose in May]
idioms:
  - id: idiom.put_in
    description: A verb whose "in" gives no time.
    means: done
    phrases: [put in]
    examples: [put in 20 years]
    near_misses: [put it in]
