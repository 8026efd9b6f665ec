# The exam and its day. A row for a name or a day gives a rank, and the lowest wins.
#
#   zone.X   the part of the report      lead.X   a cue or a term before it      technique.X, reason.X   one in that part
format: 1
facts:
  - id: finding.title.labelled
    description: The row that names the exam.
    heads: [exam_name]
    when: [zone.title]
    unless: [lead.other_day]
    gives: 1
    examples: ['Exam: CT chest']
  - id: finding.title.opening
    description: A name above the findings.
    heads: [exam_name]
    when: [zone.findings | zone.header]
    unless: [lead.other_day, lead.advised, lead.optional_care, lead.negated, after_findings, advised]
    gives: 1
    examples: [CT chest with contrast.]
  - id: finding.title.technique
    description: A name in the technique.
    heads: [exam_name]
    when: [zone.technique]
    gives: 2
    examples: ['Technique: low-dose CT of the chest.']
  - id: finding.title.this_exam
    description: A later sentence that speaks of this exam.
    heads: [exam_name]
    when: [exam_day | now_size]
    unless:
      - lead.other_day
      - lead.advised
      - lead.optional_care
      - lead.negated
      - zone.notice
      - zone.comparison
      - zone.reason
      - advised
    gives: 3
    examples: [No effusion. This CT chest was performed today.]
  - id: finding.exam.other
    description: A radiograph or another kind of exam.
    heads: [exam_kind]
    when: [first.other_exam]
    gives: other
    examples: [Chest radiograph.]
  - id: finding.exam.pet
    description: A PET/CT, whatever CT goes with it.
    heads: [exam_kind]
    when: [first.pet_exam]
    gives: other
    examples: [PET/CT with low-dose CT.]
  - id: finding.exam.screening
    description: A CT that is named as screening.
    heads: [exam_kind]
    when: [screening_exam | technique.screening_exam]
    unless: [diagnostic, body_adjective]
    gives: ldct_screening
    examples: [CT lung screening.]
  - id: finding.exam.low_dose_named
    description: A low-dose CT that is named as screening, whatever else it is called.
    heads: [exam_kind]
    when: [screening_exam, low_dose_exam | ldct_exam]
    gives: ldct_screening
    examples: [Diagnostic low-dose screening CT.]
  - id: finding.exam.low_dose_screening
    description: A low-dose CT that was done for screening, or has a Lung-RADS category.
    heads: [exam_kind]
    when:
      - ldct_exam | low_dose_exam | technique.low_dose_exam | technique.ldct_exam
      - has_category | reason.screening_exam
    unless: [diagnostic]
    gives: ldct_screening
    examples: [Low-dose CT chest. Lung-RADS 2.]
  - id: finding.exam.plain_screening
    description: A plain CT that was done for screening and has a category.
    heads: [exam_kind]
    when: [ct_exam, has_category, reason.screening_exam]
    unless: [diagnostic]
    gives: ldct_screening
    examples: ["CT chest.\nIndication: screening.\nLung-RADS 2."]
  - id: finding.exam.chest
    description: Any other CT that covers the chest.
    heads: [exam_kind]
    when: [ct_exam | ldct_exam | low_dose_exam, chest]
    gives: chest_ct
    examples: ['CT chest, abdomen and pelvis.']
  - id: finding.exam.other_region
    description: A CT of another region.
    heads: [exam_kind]
    when: [ct_exam, body_part | body_adjective]
    gives: other
    examples: [CT abdomen and pelvis.]
  - id: finding.exam.chest_technique
    description: A CT whose technique says that it covers the chest.
    heads: [exam_kind]
    when: [ct_exam | ldct_exam | low_dose_exam, technique.chest]
    gives: chest_ct
    examples: ["CT\nTechnique: images of the chest."]
  - id: finding.exam.assumed_chest
    description: A CT that names no region, and tells of the lungs.
    heads: [exam_kind]
    when: [ct_exam | ldct_exam, tells_of_lungs]
    unless: [unlisted_finding]
    gives: chest_ct
    adds: assumed_exam
    examples: ["CT with contrast.\nFindings: no nodule in the lungs."]
  - id: finding.exam.assumed_other
    description: A CT whose name has no word for the chest.
    heads: [exam_kind]
    when: [ct_exam, unlisted_finding]
    unless: [has_category]
    gives: other
    adds: assumed_exam
    examples: [CT urogram]
  - id: finding.exam.assumed_screening
    description: No exam is named, but it has a Lung-RADS category.
    heads: [exam_kind]
    when: [has_category]
    gives: ldct_screening
    adds: assumed_exam
    examples: [Lung-RADS 2.]
  - id: finding.day.corrected
    description: An addendum corrects the day.
    heads: [exam_day]
    when: [in_addendum, near.exam_day, corrected]
    unless: [lead.other_day]
    gives: 0
    examples: ["CT chest 1/2/24.\n\nAddendum: there was an error. The correct exam date is 1/3/24."]
  - id: finding.day.labelled
    description: The day is named as that of the exam.
    heads: [exam_day]
    when: [near.exam_day]
    unless:
      - lead.other_day
      - lead.looked_for
      - in_addendum
      - zone.comparison
      - zone.reason
      - zone.notice
      - lead.report_addendum
    gives: 1
    examples: ['Performed: 3/4/24']
  - id: finding.day.in_title
    description: The day stands with the name of the exam.
    heads: [exam_day]
    when: [in_title | zone.title]
    unless: [lead.other_day, second_date, in_addendum]
    gives: 2
    examples: ['CT chest, 3/4/24']
  - id: finding.day.some_date
    description: A date of the header, under a label that names no other event.
    heads: [exam_day]
    when: [near.date_word, zone.header | near_title]
    unless: [lead.other_day, after_findings, in_addendum, zone.comparison, zone.reason]
    gives: 4
    examples: ["Chest radiograph\nEvent date: 3/4/24"]
  - id: finding.day.by_title
    description: The day stands alone, next to the name.
    heads: [exam_day]
    when: [near_title, stands_first | near.further_care]
    unless: [lead.other_day, after_findings, in_addendum, zone.comparison, zone.reason]
    gives: 3
    examples: ["CT chest\n3/4/24"]
  - id: finding.day.first_date
    description: The first date of the header, where nothing says whose it is.
    heads: [exam_day]
    when: [near_title]
    unless:
      - lead.other_day
      - lead.looked_for
      - lead.report_addendum
      - second_date
      - after_findings
      - in_addendum
      - zone.comparison
      - zone.reason
      - zone.notice
      - zone.impression
      - zone.afterword
      - zone.advice
      - tells_finding
    gives: 5
    adds: assumed_date
    examples: ["Chest CT\nWhen: 3/4/24"]
  - id: finding.note.visit
    description: It has the headings of a visit note, or its title orders the exam.
    heads: [report]
    when:
      - section.social | section.past | section.family | section.other | title.advised | lead.earlier_exam | lead.report_of_visit
    unless: [has.technique, has.comparison]
    gives: nothing
    examples: ["LDCT done.\nSocial history: smoker."]
  - id: finding.note.of_the_day
    description: It opens with an exam of about the day of the note, and gives its category.
    heads: [report]
    when: [titled, is_fresh, has_category]
    unless: [title.report_of_visit, top.report_of_visit]
    gives: report
    examples: ['Screening CT 5/30/24: no nodules. Lung-RADS 1.']
  - id: finding.note.headed
    description: It has a report's headings.
    heads: [report]
    when: [has.findings | has.technique | has.comparison, has.impression | titled, of_chest]
    gives: report
    examples: ["CT chest\nFindings: clear lungs."]
  - id: finding.note.concluded
    description: It opens with the name of an exam, and has a conclusion.
    heads: [report]
    when: [titled, has.impression, of_chest]
    unless: [title.lung_rads_grade]
    gives: report
    examples: ["CT chest\nImpression: clear lungs."]
  - id: finding.note.titled
    description: It opens with the name of an exam, and describes what was seen.
    heads: [report]
    when: [titled, describes, of_chest]
    unless: [title.lung_rads_grade, title.report_of_visit, top.report_of_visit]
    gives: report
    examples: ["CT chest.\nNo lung nodule. No pleural effusion."]
