# What a note says of a scan.
format: 1
modifiers:
  - id: care.declined
    description: The patient refuses.
    means: scan_declined
    direction: bidirectional
    reach: list
    phrases:
      - >-
        ({decline} | {refuse}) [to (have | undergo | pursue | proceed | schedule | get | do)] | refusal | unwilling |
        uninterested | no interest
      - not [at all | currently | yet] (interested | willing | ready | agreeable | amenable)
      - >-
        (says | said) no | (does | did | do) not (want | wish | consent) [to (have | undergo | pursue | proceed | get |
        do)]
      - "{turn} [it | this | that] down | ({opt} | {decide}) (out | against) | (passes | passed) on | wants no"
      - >-
        (would rather | {prefer} | {choose} | {elect} | {opt} | {decide}) (not [to [proceed]] | to (forgo | forego |
        skip | wait | defer | hold off))
      - no longer (wants | wishes | interested) [to (participate | continue | have)] | {withdraw} from
      - (he | she | patient) (defers | deferred) | (wants | wishes | would like) to (defer | hold off | wait | stop)
    examples: [Declines LDCT.]
    near_misses: ["LDCT, as she wants it."]
  - id: care.accepted
    description: The patient agrees.
    means: scan_accepted
    direction: bidirectional
    reach: list
    phrases:
      - >-
        agreed | agrees | agreeable | amenable | accepts | accepted | consents | consented | willing | changed (his |
        her) mind
      - >-
        (wants | wishes | would like | ready | decided | elects | elected) to (proceed | go ahead | have | get | pursue
        | undergo) | now (wants | interested)
    examples: [She now agrees to LDCT.]
    near_misses: [She is not willing to have LDCT.]
  - id: care.ordered
    description: An order is placed, or a day is booked.
    means: scan_ordered
    direction: bidirectional
    reach: list
    phrases:
      - >-
        ordered | ordering | requested | scheduled | booked | arranged | set (up | for) | upcoming | coming up | ;
        future | on the (schedule | books)
      - >-
        (order | orders | referral | requisition) [is | was | has been] (placed | entered | sent | signed | submitted |
        faxed | in | active | pending)
      - >-
        (placed | placing | entered | sent | signed | put in) [a | an | the] [new] (order | referral) | appointment (is
        | on | for | made)
    examples: [LDCT ordered.]
    near_misses: [LDCT reordered.]
  - id: care.referred
    description: A referral to the programme, which orders the scan.
    means: scan_referred
    direction: bidirectional
    reach: list
    phrases:
      - referred | referring | enrolled
    examples: [Referred for lung cancer screening.]
    near_misses: [Refer to the LDCT leaflet.]
  - id: care.rebooked
    description: An order or a booking takes the place of another.
    means: scan_rebooked
    direction: bidirectional
    reach: list
    phrases:
      - >-
        rescheduled | re scheduled | rebooked | re booked | reordered | re ordered | reordering | (moved | postponed |
        pushed [back]) (to | until) | new order
    examples: [LDCT rescheduled for 6/3/2024.]
    near_misses: [Needs to reschedule LDCT.]
  - id: care.to_order
    description: The clinician orders it now.
    means: scan_to_order
    direction: bidirectional
    reach: list
    phrases:
      - order | reorder | re order | schedule | book | arrange | obtain | get | proceed with | refer
    examples: [Will order LDCT.]
    near_misses: [LDCT was ordered.]
  - id: care.cancelled
    description: The order or the booking is withdrawn.
    means: scan_cancelled
    direction: bidirectional
    reach: list
    phrases:
      - "{cancel} | canceled | cancelled | cancellation | discontinued | called off | withdrawn | voided | lapsed"
      - order [has | had] expired | (insurance | authorization | auth) [was] denied | denied by insurance
    examples: [LDCT was cancelled.]
    near_misses: [LDCT was called for.]
  - id: care.missed
    description: The patient did not come.
    means: scan_missed
    direction: bidirectional
    reach: list
    phrases:
      - missed | no (show | showed | shows | showing) | noshow | dna | skipped
      - >-
        ((did | could) not | failed to | never | unable to) (show [up] (for | to) | show up | attend | come | go | keep
        | make [it] | arrive | follow through | present)
      - never (went | showed [up] | attended | followed through | completed | got it done | had it done)
    examples: [She no-showed for her LDCT.]
    near_misses: [LDCT did not show a nodule.]
  - id: care.done
    description: The scan was made.
    means: scan_done
    direction: bidirectional
    reach: list
    phrases:
      - completed | done | performed | underwent | undergone | obtained | went for | screened (with | by) | attended
    examples: [LDCT completed 3/2024.]
    near_misses: [LDCT to complete in March.]
  - id: care.had
    description: A verb that tells of a scan only where the scan is its object.
    means: scan_had
    direction: forward
    reach: list
    phrases:
      - had | got | received
    examples: [Had her LDCT last month.]
    near_misses: [Has an LDCT next month.]
  - id: care.last
    description: An earlier scan.
    means: scan_last
    direction: forward
    reach: near
    phrases:
      - last | latest | most recent | previous | prior
    examples: [Last LDCT three years ago.]
    near_misses: [LDCT last year.]
  - id: care.recent
    description: A scan of the last few months.
    means: scan_recent
    direction: bidirectional
    reach: list
    phrases:
      - recent | recently | up to date | utd | current (on | with)
    examples: [Up to date on LDCT.]
    near_misses: [Most recent LDCT 2021.]
  - id: care.result
    description: The scan has a result.
    means: scan_result
    direction: bidirectional
    reach: list
    phrases:
      - >-
        showed | shows | showing | revealed | reveals | demonstrated | demonstrates | (found | seen) on | read as | came
        back | resulted
      - >-
        (negative | unremarkable) [for] | normal | fine | clear | stable | benign | reassuring | abnormal | unchanged |
        result | results
    examples: [LDCT was negative.]
    near_misses: [LDCT to show any nodules.]
  - id: care.due
    description: The scan is owed.
    means: scan_due
    direction: bidirectional
    reach: list
    phrases:
      - due | overdue | past due | needs | need | needed | eligible | qualifies | candidate | indicated | meets
    examples: [LDCT is overdue.]
    near_misses: [LDCT ordered due to smoking.]
  - id: care.advised
    description: The scan is advised.
    means: scan_advised
    direction: bidirectional
    reach: list
    phrases:
      - "{recommend} | recommendation | rec | {advise} | {suggest} | {encourage} | {plan} | {continue} | resume"
    examples: [Radiology recommends LDCT in 6 months.]
    near_misses: [LDCT in 6 months.]
  - id: care.talk
    description: The scan is talked or thought of.
    means: scan_talk
    direction: bidirectional
    reach: list
    phrases:
      - >-
        {discuss} | {offer} | {review} | counseled | educated | explained | {talk} | {ask} | {revisit} | readdress |
        addressed | interested
    examples: [Discussed LDCT.]
    near_misses: [Not interested in LDCT.]
  - id: care.weighed
    description: It is only weighed, or waited for.
    means: scan_weighed
    direction: bidirectional
    reach: list
    phrases:
      - "{consider} | (think | thinking) (about | it over) | undecided | might | awaiting | await | pending | yet to"
    examples: [Consider LDCT.]
    near_misses: [Order LDCT.]
  - id: care.paperwork
    description: What surrounds a scan, and can be done without one.
    means: scan_paperwork
    direction: bidirectional
    reach: list
    phrases:
      - >-
        counseling | discussion | conversation | shared decision [making] | sdm | eligibility | education |
        questionnaire | decision aid | [prior] (authorization | auth) | letter | reminder
    examples: [LDCT counseling completed.]
    near_misses: [LDCT completed.]
  - id: care.again
    description: A further scan.
    means: scan_again
    direction: forward
    reach: near
    phrases:
      - repeat | next | another | follow up | followup | f/u | recheck | further
    examples: [Repeat LDCT in 6 months.]
    near_misses: [LDCT next week.]
  - id: care.earlier
    description: An earlier visit.
    means: scan_earlier
    direction: bidirectional
    reach: list
    phrases:
      - previously | in the past | initially | originally | (last | prior | previous) (visit | time | appointment)
    examples: [Previously declined LDCT.]
    near_misses: [Declines LDCT at this time.]
  - id: care.look_alike
    description: Words that hold a modifier and are none.
    means: pseudo
    direction: forward
    reach: near
    phrases:
      - in order to | due to | decline in | (functional | cognitive) decline | (without | no) iv contrast
    examples: [LDCT ordered due to smoking.]
    near_misses: [LDCT is due.]
markers:
  - id: care.filler
    description: Words that name nothing new, so that a clause of these goes on about the scan.
    means: scan_filler
    phrases:
      - >-
        appointment | appt | study | exam | test | screening | imaging | referral | radiology | radiologist | insurance
        | slot | one | ones | category
      - chest | lung | lungs | thorax | contrast | noncontrast | wo | low dose | program | center
      - >-
        risks | benefits | pros | cons | harms | false (positive | positives) | overdiagnosis | incidental findings |
        radiation [exposure] | including | annual | annually | yearly | baseline | initial | first | second | routine |
        new | outside | called | calls | phoned | patient | twice | both | visit
    examples: [LDCT ordered. Appointment cancelled.]
    near_misses: [LDCT ordered. Surgery cancelled.]
  - id: care.other_part
    description: A purpose that is not screening.
    means: scan_diagnostic
    phrases:
      - diagnostic | contrast | staging | embolism | pe | trauma | hemoptysis
    examples: [Diagnostic CT after the LDCT.]
    near_misses: [Screening CT after the LDCT.]
word_lists:
  - id: words.care_status
    description: Meanings that say how a scan stands. A second clause with one of them is a second statement.
    means: care_status
    words: >-
      scan_declined scan_accepted scan_ordered scan_referred scan_rebooked scan_to_order scan_cancelled scan_missed
      scan_done scan_had scan_last scan_recent scan_result scan_due scan_advised scan_talk scan_weighed scan_paperwork
    examples: [LDCT ordered.]
  - id: words.care_heading_meaning
    description: Meanings that, in a label, cover all that stands under it.
    means: heading_meaning
    words: scan_declined scan_ordered scan_done scan_due
    examples: ["Ordered: LDCT"]
  - id: words.care_circumstance
    description: Prepositions whose noun is a place or an agent, and no other matter.
    means: care_circumstance
    words: at by via through per over in from
    examples: [LDCT ordered. Cancelled by the clinic.]
  - id: words.care_comparison
    description: Words before a time that is not the scan's own.
    means: care_comparison
    words: since until till than versus vs compared comparison
    examples: [LDCT stable since 2019.]
  - id: words.care_shown_on
    description: Prepositions by which a finding stands on a scan.
    means: care_shown_on
    words: on per
    examples: [Nodule on LDCT of 3/2023.]
  - id: words.care_dating
    description: Words between a scan and its own date.
    means: care_dating
    words: from of dated
    examples: [Reviewed the LDCT from 3/4/2024.]
  - id: words.care_occasion
    description: Nouns that, just after the name of the screening, make a talk of it.
    means: care_occasion
    words: visit
    examples: [Lung cancer screening visit completed.]
  - id: words.care_thinking
    description: Verbs by which a scan is only believed in.
    means: care_thinking
    words: '{think} {believe}'
    examples: [He thinks he had an LDCT.]
