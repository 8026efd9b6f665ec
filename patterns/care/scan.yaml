# Which sentences are read. They are those with a term that is listed here, and the ones that may go on about it.
format: 1
word_lists:
  - id: words.care_topic
    description: The meanings of the terms that make a sentence worth reading.
    means: care_topic
    words: screening_scan chest_scan scan_category lung_cancer tumor_type hospice comfort_measures death death_hint
    examples: [LDCT ordered.]
  - id: words.care_sure_follow_on
    description: Words that make a sentence worth reading just after one about a scan.
    means: care_sure_follow_on
    words: >-
      {decline} {refuse} interested want wants wish wishes prefers opted opts {defer} {agree} agreeable amenable willing
      accepts accepted {order} reordered {schedule} {reschedule} booked rebooked {cancel} canceled missed show showed
      attend completed done performed result results negative normal {repeat} due next {recommend} {discuss} reviewed
      offered risks benefits pet biopsy nodule nodules revoked overdue eligible qualifies needs ct cts scan scans
      mammogram colonoscopy vaccine moved postponed decided discussion pros future elects chooses unwilling discontinued
    examples: [Discussed LDCT. She declines.]
  - id: words.care_follow_on
    description: Words that may go on about the sentence before.
    means: care_follow_on
    words: last appointment
    examples: [LDCT is overdue. Last in 2020.]
  - id: words.care_context
    description: Words that may give the next sentence another subject or its organ, and so are read just before a term.
    means: care_context
    words: '@relative @care_lobe lobectomy pneumonectomy lobe'
    examples: [Father was a miner. Died at 60.]
  - id: words.care_report_word
    description: >-
      A note with none of these headings is an imaging report only if it opens with the name of an exam,
      and holds two of the next list.
    means: care_report_word
    words: findings technique comparison
    examples: ["LDCT findings: none."]
  - id: words.care_chest_word
    description: Words, or their beginnings, by which a report describes the chest.
    means: care_chest_word
    words: >-
      nodul mass lung lobe pleura effusion mediastin emphysema adenopathy airway opacit consolidation granuloma calcifi
      impression rul rml rll lul lll
    examples: [LDCT shows no mass or effusion.]
sections:
  - id: care.section.orders
    description: A list of orders.
    means: scan_orders
    phrases: ["[new | imaging] orders [placed] [this encounter | this visit | today]"]
    examples: ["Orders placed\nLDCT"]
    near_misses: ["Orders from abroad\nLDCT"]
