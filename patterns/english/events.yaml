# Names for one event, so that "after his bypass" finds the date given with "CABG".
format: 1
word_lists:
  - id: words.event_filler
    description: Words too general to tell one event from another.
    means: event_filler
    words: surgery operation procedure diagnosis diagnosed event episode recovery placed placement underwent suffered
      happened occurred scare admission away
  - id: words.event_bypass
    description: Names for a heart bypass, so that one of them finds the date given with another.
    means: event_bypass
    words: bypass cabg
  - id: words.event_infarction
    description: Names for a heart attack, so that one of them finds the date given with another.
    means: event_infarction
    words: mi attack infarction infarct stemi nstemi ami
  - id: words.event_stroke
    description: Names for a stroke, so that one of them finds the date given with another.
    means: event_stroke
    words: stroke cva
  - id: words.event_stent
    description: Names for a stent, so that one of them finds the date given with another.
    means: event_stent
    words: stent stents stenting stented pci des angioplasty
  - id: words.event_death
    description: Names for a death, so that one of them finds the date given with another.
    means: event_death
    words: died death passed deceased widowed funeral loss lost losing
  - id: words.event_retirement
    description: Names for retiring, so that one of them finds the date given with another.
    means: event_retirement
    words: retired retirement retiring
  - id: words.event_joint
    description: Names for a joint replacement, so that one of them finds the date given with another.
    means: event_joint
    words: replacement replaced arthroplasty tka tha tkr thr
  - id: words.event_birth
    description: Names for a birth, so that one of them finds the date given with another.
    means: event_birth
    words: born birth
  - id: words.event_lung_surgery
    description: Names for a lung resection, so that one of them finds the date given with another.
    means: event_lung_surgery
    words: lobectomy resection pneumonectomy
  - id: words.event_pacemaker
    description: Names for a pacemaker, so that one of them finds the date given with another.
    means: event_pacemaker
    words: pacemaker ppm
  - id: words.event_cancer
    description: Names for a cancer, so that one of them finds the date given with another.
    means: event_cancer
    words: cancer carcinoma adenocarcinoma scc nsclc sclc lymphoma melanoma malignancy
  - id: words.event_names
    description: The lists that each hold the names of one event.
    means: event_names
    words: >-
      event_bypass event_infarction event_stroke event_stent event_death event_retirement event_joint event_birth
      event_lung_surgery event_pacemaker event_cancer
  - id: words.event_of_spouse
    description: A name for an event that says whose it was.
    means: event_of_spouse
    words: widowed
  - id: words.before_age
    description: Words after which a bare number is a child's age.
    means: before_age
    words: now is turned 's
  - id: words.ends_event
    description: Words past which a date is not that of the event before them.
    means: ends_event
    words: '. ; , and but stopped'
