# The table from statements to facts, in two files. The first row that fits decides. The features are the meanings of
# the modifiers, and those of smokeext/care/scan_features.py and condition_features.py.
format: 1
facts:
  - id: care.fact.not_the_patients
    description: Someone else's, a leaflet's, or only supposed.
    when: [other_person | only_thought | people | section.family | section.education | condition | blank]
    gives: nothing
    examples: [Her husband had an LDCT in 2023.]
    near_misses: [She had an LDCT in 2023.]
  - id: care.fact.in_general
    description: What is said of scans in general tells of none.
    when: [scan_general | defined, scan_result | scan_done | scan_again | time.interval]
    unless: [time.past, time.either, time.today, possessed, past_tense, scan_declined, scan_ordered, scan_last]
    gives: nothing
    examples: [Most screening CTs are normal.]
    near_misses: [His screening CT is normal as it usually is.]
  - id: care.fact.research
    description: The result is that of research.
    when: [scan_research, scan_result]
    unless: [possessed, scan_declined, scan_ordered, scan_done, had_it, category]
    gives: nothing
    examples: [The trial showed that LDCT saves lives.]
    near_misses: [His LDCT in the trial showed a nodule.]
  - id: care.fact.none_since
    description: No scan since a time tells of one at that time.
    heads: [scan]
    when: [denied, time.since]
    unless: [scan_due, scan_result]
    gives: scan_since
    examples: [No LDCT since 2021.]
    near_misses: [Overdue for LDCT since 2021.]
  - id: care.fact.denied
    description: It is denied, or not known.
    heads: [scan]
    when: [denied | uncertain]
    gives: nothing
    examples: [Has never had an LDCT.]
    near_misses: [LDCT showed no nodules.]
  - id: care.fact.backstory
    description: What led up to an order or to its end is not the last word.
    heads: [scan]
    when: [backstory]
    unless: [scan_result]
    gives: nothing
    examples: [Reordered LDCT because she missed it.]
    near_misses: [LDCT not done because she missed it.]
  - id: care.fact.whose_scan
    description: Just after a relative is told of, the scan may be theirs.
    heads: [scan]
    when: [after_relative, pronoun | scan_result | scan_done | had_it | bare | time.own]
    unless: [scan_ordered, scan_to_order, own_record]
    gives: unclear_scan
    examples: [Her husband has lung cancer. Found on a screening CT in 2023.]
    near_misses: [Her husband has lung cancer. LDCT ordered.]
  - id: care.fact.once_declined
    description: A refusal of no known time.
    heads: [scan]
    when: [scan_declined, scan_earlier]
    unless: [time.past, time.either, current]
    gives: nothing
    examples: [Previously declined LDCT.]
    near_misses: [Declined LDCT last year.]
  - id: care.fact.not_covered
    description: It is the payer who refuses, and the patient may still want it.
    heads: [scan]
    when: [scan_declined, by_payer]
    gives: cancelled
    examples: [Insurance declined the LDCT.]
    near_misses: [Medicare patient declined the LDCT.]
  - id: care.fact.declined
    description: The patient refuses.
    heads: [scan]
    when: [scan_declined]
    gives: declined
    examples: [Declines LDCT.]
    near_misses: ["Discussed LDCT, she declines colonoscopy."]
  - id: care.fact.rebooked
    description: It is booked or ordered anew.
    heads: [scan]
    when: [scan_rebooked]
    unless: [future, infinitive, modal, advice, intent, scan_due]
    gives: order
    examples: [Missed LDCT was rescheduled.]
    near_misses: [LDCT needs to be rescheduled.]
  - id: care.fact.missed
    description: The patient did not come.
    heads: [scan]
    when: [scan_missed]
    gives: missed
    examples: [Missed her LDCT.]
    near_misses: [Has not missed an LDCT.]
  - id: care.fact.cancelled
    description: The order is withdrawn.
    heads: [scan]
    when: [scan_cancelled]
    unless: [modal]
    gives: cancelled
    examples: [LDCT cancelled.]
    near_misses: ["LDCT discussed, colonoscopy cancelled."]
  - id: care.fact.last_adrift
    description: After talk of a scan, the date of the last one.
    heads: [scan]
    when: [adrift, scan_last | scan_done, time.past]
    unless: [scan_paperwork, scan_talk, scan_ordered, scan_declined]
    gives: scan
    examples: [Discussed LDCT. Last one 3/2021.]
    near_misses: [Discussed LDCT. Up to date.]
  - id: care.fact.adrift
    description: After mere talk of a scan, a word such as "stable" or "done" is of something else.
    heads: [scan]
    when: [adrift, scan_result | scan_done | scan_recent | scan_last | bare]
    unless: [scan_ordered, scan_to_order, scan_accepted, scan_again]
    gives: nothing
    examples: ["Discussed LDCT, otherwise stable."]
    near_misses: ["LDCT 3/2023, stable."]
  - id: care.fact.referred_for_talk
    description: A referral to talk the scan over orders none.
    heads: [scan]
    when: [scan_referred, scan_paperwork]
    gives: nothing
    examples: [Referred for shared decision-making on lung cancer screening.]
    near_misses: [Referred for lung cancer screening.]
  - id: care.fact.done
    description: The scan is said to be done.
    heads: [scan]
    when: [scan_done]
    unless:
      - future
      - infinitive
      - modal
      - advice
      - intent
      - time.ahead
      - scan_paperwork
      - scan_weighed
      - scan_to_order
      - scan_accepted
      - describes_other
    gives: scan
    examples: [LDCT completed 3/4/2024.]
    near_misses: [LDCT counseling completed.]
  - id: care.fact.came
    description: The patient came for the scan, and nothing is said to have stood in its way.
    heads: [scan]
    when: [scan_came]
    unless: [before_but, modal, scan_paperwork, scan_talk, describes_other]
    gives: scan
    examples: [She came in for her LDCT on 5/3/2024.]
    near_misses: [She came in for her LDCT but the scanner was down.]
  - id: care.fact.kept
    description: The appointment for it was kept.
    heads: [scan]
    when: [scan_kept, scan_ordered, time.past | time.was]
    unless: [names_order, modal, scan_paperwork]
    gives: scan
    examples: [She kept her LDCT appointment on 5/3/2024.]
    near_misses: [She kept her LDCT order in her purse.]
  - id: care.fact.weighed
    description: It is only weighed.
    heads: [scan]
    when: [scan_weighed | modal]
    unless: [scan_ordered, scan_accepted]
    gives: nothing
    examples: [Consider LDCT.]
    near_misses: [Order LDCT.]
  - id: care.fact.ordered
    description: It is ordered or booked.
    heads: [scan]
    when: [scan_ordered | scan_referred]
    unless: [modal, advice, scan_due, scan_advised, scan_talk, scan_weighed, scan_result, conditional]
    gives: order
    examples: [LDCT scheduled for 6/3/2024.]
    near_misses: [LDCT should be ordered.]
  - id: care.fact.order_placed
    description: Its order is written or sent.
    heads: [scan]
    when: [scan_placing, names_order]
    unless: [modal, advice, future, infinitive, scan_due, scan_weighed, scan_result, scan_paperwork, conditional]
    gives: order
    examples: [Wrote an order for a screening CT.]
    near_misses: [Wrote a note about a screening CT.]
  - id: care.fact.interval
    description: The next scan is advised after so long.
    heads: [scan]
    when: [time.interval, scan_again | scan_advised | scan_due | scan_to_order]
    unless: [scan_result, time.past, time.soon]
    gives: interval
    examples: [Repeat LDCT in 6 months.]
    near_misses: [Repeat LDCT 6 months ago.]
  - id: care.fact.next_due
    description: The next scan is given a date.
    heads: [scan]
    when: [scan_due | scan_again, time.ahead]
    unless: [time.soon]
    gives: next_due
    examples: [Next LDCT due 3/2025.]
    near_misses: [LDCT was due 3/2023.]
  - id: care.fact.to_order
    description: The clinician orders it with this note.
    heads: [scan]
    when: [scan_to_order]
    unless:
      - advice
      - scan_due
      - scan_advised
      - scan_talk
      - scan_accepted
      - scan_result
      - scan_paperwork
      - conditional
      - under_other_verb
      - time.past
    gives: order
    examples: [Will order LDCT.]
    near_misses: [Will order LDCT if she agrees.]
  - id: care.fact.accepted
    description: The patient agrees, which ends a refusal.
    heads: [scan]
    when: [scan_accepted]
    gives: accepted
    examples: [Agrees to LDCT.]
    near_misses: [Not agreeable to LDCT.]
  - id: care.fact.result
    description: A scan with a result was done.
    heads: [scan]
    when: [scan_result]
    unless: [future, infinitive, modal, advice, intent, time.ahead, scan_to_order, scan_paperwork, describes_other]
    gives: scan
    examples: [LDCT 3/2023 was negative.]
    near_misses: [Will call with the LDCT results.]
  - id: care.fact.last
    description: The last scan, or one that the patient had.
    heads: [scan]
    when: [scan_last | scan_recent | had_it | time.own]
    unless: [future, infinitive, modal, advice, intent, time.ahead, scan_paperwork, describes_other]
    gives: scan
    examples: [Had her screening CT last month.]
    near_misses: [Had questions about LDCT last month.]
  - id: care.fact.looked_back_on
    description: The patient's scan of a past date is talked of, or something came after it.
    heads: [scan]
    when: [time.own | after_it, possessed, time.past | time.was]
    unless: [modal, advice, scan_paperwork, describes_other]
    gives: scan
    examples: [After his LDCT on 5/2/24 he felt well.]
    near_misses: [Before his LDCT on 5/2/24 he fell ill.]
  - id: care.fact.among_orders
    description: A scan by itself in a list of orders.
    heads: [scan]
    when: [section.scan_orders, unqualified]
    gives: order
    examples: ["Orders placed\nCBC\nLDCT"]
    near_misses: ["Topics\nCBC\nLDCT"]
  - id: care.fact.dated
    description: A scan with nothing but a date in the past.
    heads: [scan]
    when: [time.past | time.was, bare]
    unless: [scan_general, scan_research, scan_placing, scan_kept]
    gives: scan
    examples: [LDCT 3/2023.]
    near_misses: [Discussed LDCT 3/2023.]
  - id: care.fact.booked
    description: A scan with nothing but a day ahead.
    heads: [scan]
    when: [time.soon | time.will_be, bare]
    unless: [adrift]
    gives: order
    examples: [Her LDCT is next week.]
    near_misses: [LDCT in 12 months.]
  - id: care.fact.given_a_day
    description: Whatever the verb, a scan that has a day ahead is booked.
    heads: [scan]
    when: [time.day_ahead]
    unless:
      - modal
      - advice
      - intent
      - conditional
      - scan_due
      - scan_talk
      - scan_weighed
      - scan_paperwork
      - describes_other
      - visit
    gives: order
    examples: [He grabbed 7/10/2024 for his LDCT.]
    near_misses: [His LDCT is due on 7/10/2024.]
  - id: care.fact.bare_interval
    description: A scan with nothing but a length of time.
    heads: [scan]
    when: [time.interval, bare]
    gives: interval
    examples: [LDCT in 12 months.]
    near_misses: [LDCT 12 months ago.]
  - id: care.fact.work_up
    description: A test to work the finding up is advised or ordered.
    heads: [work_up_test]
    when: [scan_advised | scan_ordered | scan_referred | scan_to_order | scan_due]
    unless: [denied, uncertain, modal, conditional, scan_weighed, other_site]
    gives: work_up
    examples: ["LDCT showed a mass, PET/CT recommended."]
    near_misses: ["LDCT showed a scar, no biopsy needed."]
  - id: care.fact.unclear_scan
    description: The scan has a date, or something is done with it, and the table cannot tell what.
    heads: [scan]
    when: [time.past | time.either | time.soon | unknown_deed | scan_came]
    unless: [scan_talk, scan_due, scan_advised, scan_paperwork, scan_general, advice, adrift, describes_other]
    gives: unclear_scan
    examples: [She ducked her LDCT.]
    near_misses: [She discussed her LDCT.]
