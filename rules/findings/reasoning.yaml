# The rules of the report reader whose logic is Python, and its flags.
format: 1
reasoning:
  - id: finding.unlisted
    description: A noun or an adjective that no rule lists is a finding, by its place.
    examples: [Mild bronchiectasis.]
  - id: finding.phrase
    description: Within a phrase, descriptors and sides go with their head, and a finding with its anatomy.
    examples: [Small left effusion.]
  - id: finding.flag.assumed_exam
    description: The kind of exam is not named, and was taken from what the report tells.
    examples: [Lung-RADS 2.]
  - id: finding.flag.assumed_date
    description: Nothing calls the date that of the exam, but it is the first of the header.
    examples: ["Chest CT\nWhen: 3/4/24"]
  - id: finding.flag.assumed_test
    description: The follow-up names no test, and was taken to be the same exam again.
    examples: ["CT chest.\nFollow-up in 6 months is advised."]
  - id: finding.flag.bare_category
    description: Category 4 has no letter.
    examples: [Lung-RADS 4.]
  - id: finding.flag.two_categories
    description: The report gives the exam another category too. The worse one was taken.
    examples: ["Lung-RADS 2.\nLung-RADS 3."]
  - id: finding.flag.date_after_note
    description: The day of the exam is after the date of the note, and was left out.
    examples: ['CT chest, 3/4/2025']
  - id: finding.flag.unread_size
    description: A size in the lungs, or a table of nodules, was given to no finding.
    examples: ["Table\n1  RUL  solid  26"]
  - id: finding.flag.unread_category
    description: Lung-RADS is named for this exam, but no category was found.
    examples: ['Lung-RADS: pending']
  - id: finding.flag.unknown_place
    description: A nodule is in a place that no rule knows, and was not counted.
    examples: [Nodule in the olecranon.]
