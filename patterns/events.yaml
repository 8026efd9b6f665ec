# These words name no product. Each takes one from its object, its sentence or the sentences before.
format: 1
terms:
  - id: term.quit
    description: Quitting, in words that seldom mean anything else.
    means: quit
    phrases:
      - (quit | quits) [date]
      - (gave | given | give | gives) (them | it | these | those | that) up
      - (kicked | kick | broke | dropped | gave up | given up) the habit
      - kicked it
      - packed (it | them) in
      - packed in (smoking | cigarette | the cigarette)
      - (put | laid | set | threw | tossed | left) [the | @possessive] cigarette (down | away | out | aside | behind)
      - (q | quite) <time>
      - quite (smoking | tobacco | cigarette)
      - (threw | tossed | put | laid | set) (out | away | down | aside) [the | @possessive] cigarette
      - (kicked | ditched | abandoned | forsook | shed) [the | @possessive] (cigarette | smoking | tobacco)
      - (became | become) [a | an] (non | ex | former) smoker
      - (threw | tossed) them (out | away)
      - let the habit go
      - (quit | quitting) [the] smokes
      - done for good
      - final break with
      - called it quits
      - put an end to
    examples: [quit smoking, smoked until he gave it up]
    near_misses: [quite well]
  - id: term.last_cigarette
    description: The last cigarette, which a smoker may also have had this morning.
    means: quit
    phrases:
      - (last | final) (cigarette | smoke | puff | drag | tobacco use)
      - last (smoked | lit up | used (tobacco | cigarette) | (had | touched) <count>)
      - (smoked | had | stubbed out | put out | finished) @possessive (last | final) (cigarette | pack)
      - (stubbed | put) out @possessive (last | final) <number>
      - last pack was (finished | smoked)
    examples: [last cigarette in May 2019]
    near_misses: [first cigarette at 15]
  - id: term.stop
    description: Stopping, in words that may as well be said of a drug or a symptom.
    means: stop
    phrases:
      - >-
        (stopped | stop | stops | ceased | cease | discontinued | ended | ending | abandoned | relinquished |
        renounced | dropped)
      - (gave | given | give | gives) up
      - (swore | sworn | came | got | weaned) off
      - (put | laid | set | threw | tossed | left) [them] (down | away | aside | behind)
      - (done | finished | through | parted) with
      - (last | final) (<number> | use)
      - (@possessive | the) last (was | came | of them)
      - >-
        (walked away from | broke with | parted ways with | let go of | got rid of | swore them off | cut (them | it)
        out | cut out)
      - (put | set | left) it (down | away | aside | behind)
      - came to an end
      - (concluded | terminated | halted)
      - (left | put) the habit (behind | aside)
      - left off
      - (had | smoked) @possessive last
      - then cold turkey
    examples: ["smoked 1 ppd, stopped 2010"]
    near_misses: [stop-bang]
  - id: term.quitting
    description: Quitting as a noun, which has happened only if it has a time or follows a word such as "since".
    means: quitting
    phrases:
      - (quitting | stopping | ceasing | giving [them | it] up | discontinuing)
      - "[smoking | tobacco | cigarette] cessation [date]"
      - (termination | discontinuation | discontinuance | conclusion) of
      - discontinuation
      - abandoning
      - quit (advice | counseling | counsel)
    examples: [no cigarettes since quitting]
    near_misses: [quit]
  - id: term.switch
    description: A move from cigarettes to another product.
    means: switch
    phrases:
      - (switched | switching | changed | transitioned) [completely | entirely | fully | over] (to | from)
      - replaced
      - (traded | swapped | exchanged)
    examples: [switched from cigarettes to vaping]
    near_misses: [light switch]
  - id: term.abstinent
    description: Not smoking for a time, or from a time on.
    means: abstinent
    phrases:
      - (abstinent | abstinence | abstained | abstaining | abstains | abstain | abstention | refrained)
      - (off | free of | away from) (them | it)
      - (stayed | staying | remains | remained | remain | been | was | is | stay) [completely | entirely] (off | quit)
      - (off | free of | free from)
      - nicotine free
      - >-
        (stayed | kept | keeps | steered | been | remains | remained) [entirely | completely] (clear of | away from |
        free of)
      - (went | gone | did | done) without
      - (tobacco | smoking | cigarette) (abstinence | abstention)
    examples: [abstinent from tobacco]
    near_misses: [smokes off and on]
  - id: term.pause
    description: A break in smoking.
    means: pause
    phrases:
      - (break | breaks | gap | hiatus | pause | paused | interruption | interrupted)
      - ((smoke | smoking | cigarette | tobacco) free | non smoking) (interval | period | gap | stretch)
      - (except | save) [for] [a | the] <duration>
      - (apart from | aside from | other than | minus | less | excluding | with the exception of) [a | the] <duration>
    examples: [smoked with a 5-year break]
    near_misses: [breakfast]
  - id: term.on_and_off
    description: Smoking with breaks of no stated length.
    means: patchy
    phrases: [on and off, off and on, on / off, off / on]
    examples: [smoked on and off]
    near_misses: [smoked daily]
  - id: term.relapse
    description: Smoking again after a quit.
    means: relapse
    phrases:
      - >-
        (relapse | relapsed | relapses | relapsing | resumed | resume | resuming | resumption | restarted | restart |
        restarting | recommenced)
      - (started | starting | began | start) [smoking | up | back [up]] again
      - started back
      - (went | gone | go | going | is | now | got | slipped | fell | drifted) back [to | on | into]
      - (returned | return | reverted) to
      - (picked | took | taken | picking) [them | it | smoking | [the] cigarette] (back up | up again)
      - (smoking again | back to | back on | lapsed)
      - (took | taken) up again
      - (begun | began | started) anew
      - (slid | slipped | fell | backslid) back
      - (again | once again | once more) (smoking | smokes)
      - backslid
      - (took | taken | picked) up (cigarette | smoking | the habit) again
      - (back at it | caved)
      - on cigarette again
      - but has had [a] <count> since
    examples: [quit smoking but relapsed]
    near_misses: [back pain]
  - id: term.failed
    description: A quit that did not last.
    means: failed
    phrases:
      - >-
        (failed | unsuccessful | unsuccessfully | short lived | temporarily | temporary | without success | fell
        apart)
      - not (hold | last | stick | take | sustained | maintained | successful | succeed)
      - (lasted | lasting | lasts)
      - (collapsed | fizzled | faltered | gave way | broke down)
      - not (survive | work | endure)
      - made it (to | until | till)
    examples: [quit smoking once but it did not last]
    near_misses: [quit for good]
  - id: term.start
    description: The start of smoking.
    means: start
    phrases:
      - (started | starting | start | begin | began | begun | beginning | commenced | onset | initiated)
      - (took | picked | taken) [it | them] up
      - first (cigarette | smoked)
      - (dates | date | dated | dating) (from | back to)
      - (lit up first | first lit up)
    examples: [started smoking at 16]
    near_misses: [started smoking again]
  - id: term.change
    description: A change in the amount smoked.
    means: change
    phrases:
      - (cut | cutting | cuts | tapered | tapering | scaled | weaned | dropped) (down | back)
      - >-
        (reduced | reducing | decreased | decreasing | increased | increasing | escalated | escalating | tapered |
        doubled | halved | rose | rising | climbed)
      - (down | up | dropped | cut) to
      - (fell | went down | went up | came down | grew | crept up) to
      - cut [@possessive | the] (cigarette | smoking) (in <number> | down | back)
      - whittled [it | that] down
      - (moved | wound | eased | stepped) (up | down | back) to
      - wound down
    examples: [cut down to 5 cigarettes a day]
    near_misses: [cut his hand]
  - id: term.habit
    description: Words that stand for the smoking just spoken of.
    means: habit
    phrases:
      - (done | did | does | doing) (so | this | that | it)
      - (has | have) for
      - (habit | pattern | rate | pace | exposure | use | usage | consumption | used)
      - (continued | continuing | kept [it | this | that] (up | to | at) | carried on | went on | maintained (it | this | that))
    examples: ["smokes 1 ppd, and has done so for 20 years"]
    near_misses: [heartbeat]
