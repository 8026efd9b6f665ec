# What the page says in place of the work list's codes.

# Most urgent first. Those with a `step` need action.
states:
  work_up: {name: Work-up, step: "Check that the work-up is under way."}
  overdue: {name: Overdue, step: "Call to book the scan."}
  due: {name: Due, step: "Call to book the scan."}
  never_screened: {name: Never screened, step: "Offer screening."}
  insufficient: {name: Ask first, step: "Find out whether the patient is eligible."}
  not_assessed: {name: Check chart, step: "Look for scans in the chart."}
  scheduled: {name: Scheduled}
  declined: {name: Declined}
  up_to_date: {name: Up to date}
  not_eligible: {name: Not eligible}
  excluded: {name: Excluded}

guidelines: {uspstf2021: USPSTF 2021, cms2022: CMS 2022, acs2023: ACS 2023}
verdicts: {eligible: Eligible, not_eligible: Not eligible, insufficient: Not known}
smoking: {current: Smokes, former: Former smoker, never: Never smoked, unknown: Not known}
help: {planned: Planned, done: Given, declined: Declined, not_mentioned: No note mentions any}
# What may keep a patient from coming, with --social.
barriers: {housing: Housing, food: Food, financial: Money, isolation: Isolation}
barrier_values: {present: Present, uncertain: Possible}
unread_barriers: A note could not be read for barriers.
parts: {smoking_status: smoking status, pack_years: pack-years, quit_date: quit date}

lung_rads:
  "0": incomplete
  "1": negative
  "2": benign
  "3": probably benign
  4A: suspicious
  4B: very suspicious
  4X: very suspicious

flags:
  age_conflict: The ages in the notes fit no single birth date. The latest is used.
  age_is_minimum: The age is given only as a lower limit.
  assumed_reading: A note can be read in two ways, and the likelier was taken.
  conflict: A note gives statuses, totals or quit dates that disagree.
  contradiction: A note contradicts itself about smoking.
  deceased: The record says that the patient has died.
  diagnostic_ct: The last scan was a diagnostic chest CT, and not a screening scan.
  failed_note: A note could not be read. It may hold a scan or a newer history.
  falling_total: The latest pack-years are lower than those of an earlier note.
  implausible_value: An impossible amount or date was left out.
  never_after_ever: A note says "never smoked", but another shows smoking. The smoking stands.
  no_anchor: A note lacks the date or the age that would date the quit or count the years.
  no_exam_date: The last report does not date its scan, so the day on which it was filed is used.
  no_patient_id: This note has no patient id, so it is listed alone.
  only_later_notes: All of the notes are later than the date of this list.
  paired_notes: The pack-years join an amount from one note with the years from another.
  past_use_after_never: A note tells of past smoking, though an earlier one says "never smoked".
  placeholder_date: A note date or a birth date is only a placeholder, and was not used.
  possible_exclusion: A note may tell of lung cancer, hospice or death.
  quit_after_relapse: The patient relapsed and quit again. Only the last quit counts.
  quit_before_smoking: The quit date is earlier than a visit at which the patient smoked.
  quit_date_conflict: Two notes give quit dates that cannot both be right.
  relapse: The patient had quit, and then smoked again.
  same_day_conflict: Two notes of one day disagree on whether the patient smokes.
  stale_pack_years: The pack-years are over two years old, and may have grown.
  stale_status: The smoking status is over two years old.
  text_cut: The end of a note was probably cut off.
  unclear_scan: A note speaks of a scan in words that were not understood.
  undated_note: A note has no date, and counts as the oldest.
  undated_scan: The last scan has no date.
  unknown_word: A note has an unknown word that could change the smoking status.
  unread_age: The age on a note could not be read.
  unread_figure: A number near the words about smoking was not understood.
  unread_mention: A note speaks of smoking in words that were not understood.
  unread_report: A report was not understood. It may be of a newer scan.
  vague_scan_date: Only the year of the last scan is known.

errors:
  bad_age: the age is impossible
  bad_attachment: the document has no readable text
  bad_birth_date: the birth date is not a real date, or does not fit the note
  bad_line: a line number is damaged
  bad_lung_rads: its Lung-RADS category is not a real one
  bad_note_date: its date is not a real date
  bad_order_date: a date of the order is not a real date
  bad_order_status: the status of the order is an unknown word
  bad_quoting: its row in the file is damaged
  bad_record: its record in the file is damaged
  bad_status: the smoking status is an unknown code
  entered_in_error: it is marked as entered in error
  internal_error: the program failed on it
  missing_line: a line is missing
  no_note_id: it is a piece of an unnamed note
  no_text: it is empty
  note_too_long: it is too long
  ragged_row: its row in the file is damaged
  repeated_line: a line comes twice, with different text
  sentence_too_long: a sentence is too long
  too_many_mentions: it is too long
  unreadable_file: the file cannot be opened
  worker_died: the program failed on it
  wrong_date_order: the day and the month of a date seem swapped
