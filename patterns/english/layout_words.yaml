# The words that decide where lines, sentences and rows end.
format: 1
word_lists:
  - id: words.dangling
    description: A line that ends in one of these runs on into the next.
    means: dangling
    words: ", ( a an the of for in on at to and or nor with his her he she about x per since from than last but is
      has had have was were does did denies denied not who that until after when by i ex non used around ~"
  - id: words.continuing
    description: A line that starts with one of these continues the one before.
    means: continuing
    words: year month week day ago per of or and to x for daily
  - id: words.counted
    description: A line that ends in one of these runs on into a next line that starts with a figure.
    means: counted
    words: stopped started age least over @month
  - id: words.abbreviation
    description: A full stop after one of these ends no sentence.
    means: abbreviation
    words: dr mr mrs ms approx appx vs e.g i.e y.o st abt est ca. prev avg q a ans incl
  - id: words.short_month
    description: Month abbreviations, whose full stop ends no sentence before a figure.
    means: short_month
    words: jan feb mar apr jun jul aug sep sept oct nov dec
  - id: words.short_unit
    description: Unit abbreviations, whose full stop ends no sentence before a continuing word.
    means: short_unit
    words: yr yrs mo mos wk wks
  - id: words.short_dose
    description: The shorthand of a prescription, whose full stop ends no sentence before more of the same.
    means: short_dose
    words: p.o n.p.o i.v q.h b.i.d t.i.d q.i.d q.d q.h.s h.s q.a.m q.p.m a.m p.m p.r.n
  - id: words.after_dose
    description: Other words with which a prescription goes on.
    means: after_dose
    words: daily nightly weekly once twice every q x times for and or with as basis prn bid tid qid qhs
  - id: words.speaker
    description: Prefixes of the turns in an interview.
    means: speaker
    words: >-
      q a question answer ans response reply patient pt clinician interviewer nurse rn ma doctor dr md provider
      counselor counsellor client pharmacist therapist coach navigator physician caller
  - id: words.answer
    description: One-word answers that could also begin the next label.
    means: answer
    words: current former never
  - id: words.asker
    description: Prefixes of a question in an interview.
    means: asker
    words: q question
  - id: words.closing_pair
    description: Pairs of words, joined by an underscore, that end a line although the second dangles.
    means: closing_pair
    words: ever_since none_since
  - id: words.label_joint
    description: After one of these a known label is only the end of a longer one.
    means: label_joint
    words: or and in at of
  - id: words.nothing
    description: A table cell that holds no amount.
    means: nothing
    words: none 0 nil
  - id: words.no_figure
    description: After one of these, a figure in a row is not the answer to its label.
    means: no_figure
    words: see no not
  - id: words.short_answer
    description: Answers of one letter or word, with what they stand for.
    means: short_answer
    words: {y: yes, n: no, true: yes, false: no}
  - id: words.date_label
    description: What heads the date of a visit, with underscores for spaces.
    means: date_label
    words: >-
      dos date_of_service date_of_visit date_of_encounter date_of_consultation date_of_consult date_of_exam
      date_of_note visit_date encounter_date service_date note_date
  - id: words.section_category
    description: The section that each category of medSpaCy's sectionizer is. Any other category is `other`.
    means: section_category
    words: {family_history: family, social_history: social, patient_education: education,
            patient_instructions: education, observation_and_plan: plan, addendum: addendum, past_medical_history: past}
