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
      - not [at all | currently | yet] (interested | willing | ready | agreeable | amenable | keen)
      - >-
        (says | said) no | (does | did | do) not (want | wish | consent) [to (have | undergo | pursue | proceed | get |
        do)]
      - "{turn} [it | this | that] down | ({opt} | {decide}) (out | against) | (passes | passed) on | wants no"
      - >-
        (would rather | {prefer} | {choose} | {elect} | {opt} | {decide}) (not [to [proceed]] | to (forgo | forego |
        skip | wait | defer | hold off))
      - no longer (wants | wishes | interested) [to (participate | continue | have)] | {withdraw} from
      - >-
        (says | said) no (thanks | thank you) | answer (is | was) no | {reject} | no (desire | wish | intention) [to
        (have | undergo | pursue | get | do)] | (wants | wanted) (nothing to do with | no part of)
      - "{turn} (the | a) (scan | ct | test | offer | screening) down | (dropped | dropping) out of"
      - (he | she | patient) will not (have | do | undergo | get | go for) | will not (agree | consent) [to]
      - (he | she | patient | i) (is | am) (done with | finished with | through with | against [having])
      - (he | she | patient | i) (is | am) not going to (do | have | get | go)
      - (asked | asks | wants | requested | requests) to be (taken off | removed from)
      - ({choose} | {elect} | {opt} | {decide} | wishes | wanted | asked) to (stop | discontinue | end) [further]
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
      - >-
        (made | took | picked | chose | given | confirmed) (a | an | the | his | her) (appointment | appt | slot) | on
        the calendar | (put | putting) [him | her] in for | sending (him | her) for | (signed | signing) (him | her) up
      - appointment (letter | reminder)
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
  - id: care.placing
    description: What is done with an order, and with other papers too.
    means: scan_placing
    direction: bidirectional
    reach: list
    phrases: [sent | wrote | written | signed | faxed | submitted | entered | placed | renewed | put through]
    examples: [Sent the LDCT order.]
    near_misses: [Will send the LDCT order.]
  - id: care.cancelled
    description: The order or the booking is withdrawn.
    means: scan_cancelled
    direction: bidirectional
    reach: list
    phrases:
      - "{cancel} | canceled | cancelled | cancellation | discontinued | called off | withdrawn | voided | lapsed"
      - (taken off | removed from) the schedule
      - >-
        order [has | had] expired | order [was | is | has been] (closed | removed | deleted | voided | entered in error)
      - '@care_payer [was | has] denied | denied by [the | his | her] @care_payer'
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
        | make [it] | arrive | follow through | present | appear | turn up)
      - >-
        never made it | (forgot | forgotten) (about | his | her) | not kept | could not be (completed | done |
        performed) | aborted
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
      - did (get | have | complete | undergo | attend | go for) | scanned | took place | carried out | acquired
    examples: [LDCT completed 3/2024.]
    near_misses: [LDCT to complete in March.]
  - id: care.came
    description: The patient came for it.
    means: scan_came
    reach: list
    phrases:
      - (went | made it) in for | made it to | came in for (his | her) | (showed | turned) up for | went through with
    examples: [She came in for her LDCT.]
    near_misses: [She came in for advice on LDCT.]
  - id: care.kept
    description: The patient came, where what was kept is an appointment.
    means: scan_kept
    phrases: [kept]
    examples: [She kept her LDCT appointment.]
    near_misses: [She will keep her LDCT appointment.]
  - id: care.had
    description: A verb that tells of a scan only where the scan is its object.
    means: scan_had
    direction: forward
    reach: list
    phrases:
      - had | got | received | did (his | her | a | an | the)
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
      - found (no | nothing | <number>)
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
        addressed | interested | (go | went) over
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
        questionnaire | decision aid | [prior] (authorization | auth) | letter | reminder | message | voicemail |
        attempts
    examples: [LDCT counseling completed.]
    near_misses: [LDCT completed.]
  - id: care.again
    description: A further scan.
    means: scan_again
    direction: forward
    reach: near
    phrases:
      - repeat | next | another | follow up | followup | f/u | recheck | further | told to (come back | return)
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
        | slot | one | ones | screened
      - chest | lung | lungs | thorax | contrast | noncontrast | wo | low dose | program | center
      - >-
        risks | benefits | pros | cons | harms | false (positive | positives) | overdiagnosis | incidental findings |
        radiation [exposure] | including | annual | annually | yearly | baseline | initial | first | second | routine |
        new | outside | called | calls | phoned | patient | twice | both | visit
    examples: [LDCT ordered. Appointment cancelled.]
    near_misses: [LDCT ordered. Surgery cancelled.]
  - id: care.general
    description: Words by which a sentence speaks of scans in general.
    means: scan_general
    phrases:
      - >-
        most (scans | cts | ldcts | screens | results | nodules | of) | usually | typically |
        generally | commonly | often | sometimes | in general | majority of
      - means | categories | handout | leaflet | brochure | pamphlet | booklet | packet | flyer | website
    examples: [Most LDCTs are normal.]
    near_misses: [Most recent LDCT is normal.]
  - id: care.research
    description: Words by which a result is that of research.
    means: scan_research
    phrases: [trial | trials | nlst | mortality | shown to | studies (show | showed | have shown)]
    examples: [The trial showed that LDCT saves lives.]
    near_misses: [The study showed no nodule on LDCT.]
  - id: care.annual
    description: A scan that is the screening one for a patient who has been screened before.
    means: scan_annual
    phrases: [(annual | yearly | screening) (ct | scan)]
    examples: [LDCT discussed. Annual scan booked.]
    near_misses: [LDCT discussed. Annual physical booked.]
  - id: care.recheck
    description: >-
      A scan that is of the chest for a patient whose nodule is being followed. The "follow" of "follow up" is left
      out, since it would make most notes worth reading.
    means: scan_recheck
    phrases: [(repeat | up | followup | month | surveillance) (ct | scan)]
    examples: [Follow-up CT booked.]
    near_misses: [Follow-up visit booked after the LDCT.]
  - id: care.short_category
    description: A name that is Lung-RADS only in what is said of a screening scan.
    means: scan_short_category
    phrases: [lr | category]
    examples: ["LDCT 3/2023, LR 2."]
    near_misses: ["LDCT 3/2023, grade 2."]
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
      scan_came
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
  - id: words.care_payer
    description: Those whose denial ends an order.
    means: care_payer
    words: insurance insurer payer payor medicare medicaid carrier authorization auth
    examples: [Medicare denied the LDCT.]
  - id: words.care_order_noun
    description: The names of an order.
    means: care_order_noun
    words: order orders requisition req request referral
    examples: [Signed the LDCT requisition.]
  - id: words.care_short_name
    description: Names that take up the scan again, after other matter has come between.
    means: care_short_name
    words: screening screened screen scan scans scanned ct
    examples: [LDCT is due. His knee hurts. He declines screening.]
  - id: words.care_purpose
    description: Prepositions that, after such a name, say what else it is for.
    means: care_purpose
    words: for of
    examples: [LDCT is due. He declines screening for hepatitis.]
  - id: words.care_looking
    description: Verbs whose scan exists, so that a date just after it is its own.
    means: care_looking
    words: '{review}'
    examples: [Reviewed LDCT 3/4/2024.]
  - id: words.care_deadline
    description: Words before a day that is a limit, and no booking.
    means: care_deadline
    words: by before after through
    examples: [LDCT by 6/20/2024.]
  - id: words.care_day_lead
    description: Words after which two figures are a month and its day.
    means: care_day_lead
    words: on for
    examples: [Coming on 6/20 for her LDCT.]
  - id: words.care_clinician
    description: Those who do a scan on the patient, and do not have one.
    means: care_clinician
    words: doctor physician pcp provider pulmonologist clinic hospital
    examples: [Her last doctor did an LDCT in 2022.]
  - id: words.care_afterwards
    description: Prepositions by which a scan lies behind the patient.
    means: care_afterwards
    words: after since following
    examples: [Well since his LDCT in 2023.]
  - id: words.care_plural
    description: The last word of a name for many scans.
    means: care_plural
    words: cts ldcts scans
    examples: [Screening CTs are normal as a rule.]
  - id: words.care_agent
    description: The preposition that names who refused.
    means: care_agent
    words: by
    examples: [LDCT declined by insurance.]
