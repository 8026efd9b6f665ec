# The rules whose logic is Python. Their ids and descriptions appear in the trace. Each example is read as a note of
# 2024-05-31 about a patient of 62, unless it says otherwise.
format: 1
reasoning:
  - id: status.current
    description: The note says that the patient smokes now.
    examples: ["Smokes daily."]
  - id: status.current_implied
    description: Smoking is affirmed, with no sign that it ended.
    examples: ["62M smoker with a cough."]
  - id: status.current_rate
    description: A rate is given, with no sign that it ended.
    examples: ["Tob: 1 ppd"]
  - id: status.current_in_passing
    description: Advice or a remark takes present smoking for granted.
    examples: ["Discussed the risks of continued smoking."]
  - id: status.cutting_down
    description: The patient is cutting down, and so still smokes.
    examples: ["She is cutting back on cigarettes."]
  - id: status.not_yet_quit
    description: A quit is wished for, planned or refused, so it has not happened.
    examples: ["Not ready to quit smoking."]
  - id: status.failed_quit
    description: An attempt to quit failed, and no later one is told.
    examples: ["Tried to quit smoking in 2019."]
  - id: status.relapsed
    description: The patient went back to smoking after the last quit.
    examples: ["Quit smoking in 2010 but relapsed in 2015."]
  - id: status.former
    description: The note calls the smoking former or past.
    examples: ["Ex-smoker."]
  - id: status.quit
    description: The patient quit, and no relapse follows.
    examples: ["He quit smoking in 2010."]
  - id: status.abstinent
    description: The patient has not smoked since some time.
    examples: ["No cigarettes since 2010."]
  - id: status.smoked_until
    description: The last period of smoking has an end.
    examples: ["Smoked 1 ppd from 1980 to 2000."]
  - id: status.past_and_denial
    description: Past use, with a denial of present use.
    examples: ["History of smoking. Does not smoke."]
  - id: status.never
    description: A denial that covers the lifetime.
    examples: ["Never smoked."]
  - id: status.few_cigarettes
    description: A few cigarettes were tried, short of a habit.
    examples: ["Tried a few cigarettes in college."]
  - id: status.present_denial
    description: Only present use is denied, which says nothing of the past.
    examples: ["Nonsmoker."]
  - id: status.past_use
    description: Past use, with no word on today.
    examples: ["40 pack-year history."]
  - id: status.smoked_then
    description: The patient smoked when the old text was written; there is no word on today.
    examples: ["Copied forward from 2019: smokes daily."]
  - id: status.indirect
    description: A diagnosis, a medicine or advice does not give the status.
    examples: ["Recommend smoking cessation."]
  - id: status.stated_unknown
    description: The note says that the history was not obtained.
    examples: ["Smoking status unknown."]
  - id: status.not_assessed
    description: The note says that present use was not assessed.
    examples: ["Current smoking not assessed."]
  - id: status.contradiction
    description: These statements conflict, and nothing ranks them.
    examples: ["Never smoked. Smokes daily."]
  - id: status.not_documented
    description: The note says nothing of the patient's own cigarettes.
    examples: ["Knee pain."]
  - id: pack_years.documented
    description: A stated lifetime total.
    examples: ["Smoker, 30 pack-years."]
  - id: pack_years.calculated
    description: Packs a day times years, summed over the periods.
    examples: ["Smokes 1 ppd x 30 years."]
  - id: pack_years.never
    description: A never-smoker has no pack-years.
    examples: ["Never smoked."]
  - id: pack_years.not_documented
    description: The note gives no total, rate or duration.
    examples: ["Smoker."]
  - id: pack_years.no_rate
    description: A period of smoking has no rate.
    examples: ["Has smoked for 30 years."]
  - id: pack_years.no_length
    description: A rate is given, but not for how long.
    examples: ["Smokes 1 ppd."]
  - id: pack_years.no_anchor
    description: The years cannot be counted without the note date or the patient's age.
    examples: [{text: "Smokes 1 ppd since 1990.", note_date: "", age: ""}]
  - id: pack_years.rate_changed
    description: The rate changed at an unstated time.
    examples: ["Smoked 1 ppd for 30 years, now down to 5 cigarettes a day."]
  - id: pack_years.break_unmeasured
    description: The years include a break of unstated length.
    examples: ["Has smoked 1 ppd on and off since 1990."]
  - id: pack_years.later_unknown
    description: The patient may have smoked on, by an unstated amount, after these figures.
    examples: ["Copied forward from 2015: 20 pack-years. Today she still smokes."]
  - id: pack_years.totals_differ
    description: The stated totals differ, and nothing ranks them.
    examples: ["Smoker, 20 pack-years. Has 45 pack-years."]
  - id: pack_years.tellings_differ
    description: Two tellings of the history differ, and nothing ranks them.
    examples: ["Smokes 1 ppd x 20 years.\n\nKnee pain.\n\nNo fever.\n\nSmokes 2 ppd x 30 years."]
  - id: pack_years.no_status
    description: No total is given without a status to go with it.
    examples: ["Never smoked. Smokes daily, 30 pack-years."]
  - id: pack_years.implausible
    description: "The figures cannot be true: over 10 packs a day, over 400 pack-years, or more years than the patient has lived."
    examples: ["Smokes 20 ppd x 10 years."]
  - id: quit.calendar
    description: A calendar date, kept at the precision written.
    examples: ["Quit smoking in March 2019."]
  - id: quit.latest_occurrence
    description: A date with no year is taken as the most recent such date that is not after the note.
    examples: ["Quit smoking last March."]
  - id: quit.years_ago
    description: So many years before the note date.
    examples: ["Quit smoking 10 years ago."]
  - id: quit.months_ago
    description: So many months before the note date.
    examples: ["Quit smoking 8 months ago."]
  - id: quit.weeks_ago
    description: So many weeks before the note date.
    examples: ["Quit smoking 3 weeks ago."]
  - id: quit.days_ago
    description: So many days before the note date.
    examples: ["Quit smoking yesterday."]
  - id: quit.at_age
    description: The year in which the patient was that age.
    examples: ["Quit smoking at age 55."]
  - id: quit.at_event
    description: The time of an event that is dated elsewhere in the note.
    examples: ["CABG (2014). Quit smoking after his bypass."]
  - id: quit.event_offset
    description: So long after or before a dated event.
    examples: ["Quit smoking 2 years after his stroke in 2010."]
  - id: quit.event_date
    description: These words date the event.
    examples: ["CABG (2014). Quit smoking after his bypass."]
  - id: quit.range
    description: A range of times gives a window and no date.
    examples: ["Quit smoking 10-15 years ago."]
  - id: quit.decade
    description: A decade gives a window and no date.
    examples: ["Quit smoking in the 1980s."]
  - id: quit.middle_year
    description: The middle year of a range or a decade.
    examples: [{text: "Quit smoking in the 1980s.", policy: wright}]
  - id: quit.vague
    description: The words give no date.
    examples: ["Quit smoking years ago."]
  - id: quit.undated_event
    description: The note does not date the event, or dates it in more than one way.
    examples: ["Quit smoking after his bypass."]
  - id: quit.undated_copy
    description: An offset in copied text cannot be placed without that text's own date.
    examples: ["Copied forward: quit smoking 3 years ago."]
  - id: quit.no_note_date
    description: This time cannot be placed without the note date.
    examples: [{text: "Quit smoking 3 years ago.", note_date: "", age: ""}]
  - id: quit.no_age
    description: An age cannot be placed without the patient's age.
    examples: [{text: "Quit smoking at age 40.", age: ""}]
  - id: quit.no_such_date
    description: The calendar has no such date.
    examples: ["Quit smoking 2/30/2019."]
  - id: quit.implausible
    description: The date is after the note, or before the patient was three years old.
    examples: ["Quit smoking in 1940."]
  - id: quit.conflict
    description: The quit dates differ, and nothing ranks them.
    examples: ["Quit smoking in 2001. She quit in 2015."]
  - id: quit.not_documented
    description: The note gives no time for the quit.
    examples: ["Former smoker."]
  - id: quit.not_applicable
    description: Only a former smoker has a quit date.
    examples: ["Smokes daily."]
  - id: quit.no_status
    description: The status is unknown, and so is any quit date.
    examples: ["Nonsmoker."]
  - id: aside.other_person
    description: Someone else's history.
    examples: ["His wife smokes."]
  - id: aside.other_product
    description: Not cigarettes.
    examples: ["Smokes cigars."]
  - id: aside.only_other_product
    description: The note shows that the only product is not cigarettes.
    examples: ["Current smoker, cigars only."]
  - id: aside.boilerplate
    description: General criteria or advice, not this patient's history.
    examples: ["Screening is for adults with 20 pack-years."]
  - id: aside.planned_quit
    description: A quit that is only planned.
    examples: ["Smokes. Quit date set for 7/1/2024."]
  - id: aside.failed_quit
    description: An earlier quit, which did not last.
    examples: ["Quit smoking in 2010 but relapsed."]
  - id: aside.before_relapse
    description: True before the relapse.
    examples: ["Former smoker, relapsed last month."]
  - id: aside.corrected
    description: The note corrects this.
    examples: ["The never smoker entry is incorrect. She smokes."]
  - id: aside.old
    description: Old or copied text, against a statement from this visit.
    examples: ["Copied forward from 2019: never smoker. Today he smokes."]
  - id: aside.form_field
    description: A form field, against the narrative of this visit.
    examples: [{text: "Smoking status: Never\nHe smokes every day.", policy: wright}]
  - id: aside.weaker
    description: A firmer statement says otherwise.
    examples: ["Smokes daily. Quit date: 2010"]
  - id: aside.retold
    description: The same history, told again.
    examples: ["Smokes 1 ppd x 20 years. As above, 1 ppd x 20 years."]
  - id: aside.calculation
    description: A stated total beats a calculation.
    examples: ["Smokes 1 ppd x 20 years, 21 pack-years."]
  - id: aside.outdated_total
    description: The total at an earlier time.
    examples: ["Copied forward from 2015: 20 pack-years. Today she still smokes."]
  - id: aside.other_date
    description: A less direct or less reliable time for the quit.
    examples: ["Quit smoking in 2001. She quit 5 years ago."]
  - id: note.date
    description: No note date was given, so the one labelled in the note was used.
    examples: [{text: "Date of service: 5/31/2024\nQuit smoking 3 years ago.", note_date: "", age: ""}]
  - id: note.age
    description: No age was given, so the one stated in the note was used.
    examples: [{text: "62-year-old who quit smoking at age 40.", age: ""}]
  - id: clause.ellipsis
    description: A clause that leaves out its verb or its object goes on about what was said before.
    examples: ['Does not smoke, and never has.']
  - id: clause.sequel
    description: A figure alone in its sentence goes on from the sentence before.
    examples: [Smokes 1 ppd. 30 years.]
  - id: clause.elapsed
    description: The time that has passed since a deed dates it.
    examples: [It has been 10 years since she quit smoking.]
  - id: clause.event_time
    description: An event that tells a time.
    examples: [Quit smoking after his bypass.]
  - id: clause.other_subject
    description: The subject is no way of naming the patient.
    examples: [Her lodger smokes.]
  - id: flag.conflict
    description: Statements, totals or dates disagree.
    examples: ["Never smoked. Smokes daily."]
  - id: flag.unread_figure
    description: A quantity or a time stands in a smoking passage, and no rule could use it.
    examples: ["Quit smoking 13/13/2019."]
  - id: flag.unread_mention
    description: A sentence speaks of the patient's cigarettes in words that no rule could read, and the status is not firm.
    examples: ["Cigarettes are another matter."]
  - id: flag.assumed_reading
    description: The answer takes the likelier of two readings.
    examples: ["Smoker with a 40 packs/year history."]
  - id: flag.total_mismatch
    description: The stated total is far from rate times years.
    examples: ["Smokes 2 ppd x 30 years, 15 pack-years."]
  - id: flag.implausible_value
    description: A value cannot be true, and was not used.
    examples: ["Smokes 20 ppd x 10 years."]
  - id: flag.no_anchor
    description: A time could not be placed for want of the note date or the age.
    examples: [{text: "Quit smoking 3 years ago.", note_date: "", age: ""}]
  - id: flag.disputed_negation
    description: NegEx reads the deciding mention as negated, and our rules do not.
    examples: ["No alcohol, smoker."]
  - id: flag.unknown_word
    description: A word that no rule knows stands where it could change whose smoking this is, of what, or when.
    examples: ["Smokes zorbles daily."]
