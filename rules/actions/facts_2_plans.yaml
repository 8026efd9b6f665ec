format: 1
facts:
  - id: action.fact.future
    description: What will be ordered, offered or advised is so far only planned.
    when: [future, planned]
    unless: [considered, at_will]
    gives: planned
    claims: planned plan
    examples: [Will offer varenicline., LDCT will be ordered.]
    near_misses: [Will consider varenicline.]
  - id: action.fact.ordered
    description: An order is issued.
    when: [ordered]
    gives: planned
    claims: ordered order
    examples: [LDCT ordered.]
    near_misses: ["Discussed LDCT, mammogram ordered."]
  - id: action.fact.optional
    description: It is left to the patient.
    when: [optional | at_will]
    gives: planned
    claims: optional option
    examples: [May use nicotine gum., Quitline if she wishes.]
    near_misses: [May consider nicotine gum.]
  - id: action.fact.considered
    description: It is being weighed.
    when: [considered]
    gives: planned
    claims: considered proposal
    examples: [Consider LDCT.]
    near_misses: [Consider PFTs; order LDCT.]
  - id: action.fact.recommended
    description: It is advised.
    when: [recommended]
    gives: planned
    claims: recommended proposal
    examples: [Recommend LDCT.]
    near_misses: [Recommend against LDCT.]
  - id: action.fact.planned
    description: It is agreed or booked.
    when: [planned]
    gives: planned
    claims: planned plan
    examples: [LDCT scheduled.]
    near_misses: [No LDCT scheduled.]
  - id: action.fact.command
    description: A bare verb leads. In "repeat LDCT showed no change" it is no verb.
    when: [leads.command]
    unless: [time.past, earlier, is_subject_of_past]
    gives: planned
    claims: planned plan
    examples: [Start varenicline., Repeat LDCT in May.]
    near_misses: [Repeat LDCT showed no change.]
  - id: action.fact.past_quit_date
    description: A quit date that has come is the smoking reader's.
    heads: [quit_date]
    when: [time.past | earlier | done | talked | in_history]
    gives: nothing
    examples: ["Quit date: 2011"]
    near_misses: ["Quit date: tomorrow"]
  - id: action.fact.done
    description: It has happened, or is under way.
    when: [done]
    gives: done
    examples: [LDCT completed., She is taking varenicline.]
    near_misses: [LDCT not completed.]
  - id: action.fact.result
    description: A scan with a result was done.
    heads: [screening_ct]
    when: [result]
    gives: done
    examples: [LDCT negative., LDCT 3/2024 showed no nodules.]
    near_misses: [LDCT if the X-ray is negative.]
  - id: action.fact.past_medicine
    description: A medicine of an earlier time is no help now.
    heads: [cessation_medicine]
    when: [time.past | earlier]
    gives: nothing
    examples: [Chantix in 2017.]
    near_misses: [Started Chantix in 2017.]
  - id: action.fact.on_medicine
    description: A medicine that the patient is on is under way.
    when: [on_it, verbless]
    gives: done
    examples: [On varenicline.]
    near_misses: [Start him on varenicline.]
  - id: action.fact.scan_talked_of
    description: A scan that was talked over is not done.
    heads: [screening_ct]
    when: [talked]
    gives: nothing
    examples: [Discussed LDCT.]
    near_misses: [Discussed the LDCT results.]
  - id: action.fact.past
    description: It was talked over, or has a date in the past.
    when: [talked | time.past | earlier]
    gives: done
    examples: [LDCT in 2022., Discussed varenicline.]
    near_misses: [LDCT in 2030.]
  - id: action.fact.listed_scan
    description: A scan named in the history, with no word that it was done.
    heads: [screening_ct]
    when: [in_history]
    gives: nothing
    examples: ["Social history: LDCT"]
    near_misses: ["Social history: LDCT next month"]
  - id: action.fact.listed
    description: Help named in the history or the medicine list is under way.
    when: [in_history]
    gives: done
    examples: ["Medications: nicotine patch"]
    near_misses: ["Plan: nicotine patch"]
  - id: action.fact.quit_date_ahead
    description: A bare quit date that lies ahead, or soon after the note.
    heads: [quit_date]
    when: [time.ahead | time.today | time.soon | strong]
    gives: planned
    claims: planned plan
    examples: ["Quit date: tomorrow"]
    near_misses: ["Former smoker. Quit date: 3/15"]
  - id: action.fact.bare_quit_date
    description: Any other bare quit date is far more often a former smoker's than a plan.
    heads: [quit_date]
    gives: nothing
    examples: ["Former smoker. Quit date: 3/15"]
    near_misses: ["Quit date set: 3/15"]
  - id: action.fact.told
    description: A statement about it plans nothing, unless it names a time ahead.
    when: [statement | tensed]
    unless: [time.ahead]
    gives: nothing
    examples: [He is eligible for LDCT., Varenicline is a partial agonist.]
    near_misses: [His LDCT is in 2 weeks.]
  - id: action.fact.bare_order
    description: A target by itself is an order in shorthand.
    gives: planned
    claims: planned plan
    examples: [LDCT in 12 months.]
    near_misses: [LDCT 12 months ago.]
