# Each standard wording, then the single words that stand for it. Every other rule sees only the standard wording.
format: 1
spellings:
  - id: spelling.time
    description: Shorthand and plurals for units of time, and short month names.
    words:
      year: years yr yrs y
      month: months mo mos mth mths mnths
      week: weeks wk wks
      day: days d
      night: nights
      morning: mornings
      evening: evenings
      decade: decades
      weekend: weekends wknd wknds
      year old: yo y/o y.o y.o.
      year old male: yom
      year old female: yof
      age: ages aged
      daily: qd qday
      birthday: bday
      january: jan
      february: feb
      march: mar
      april: apr
      june: jun
      july: jul
      august: aug
      september: sep sept
      october: oct
      november: nov
      december: dec
      christmas: xmas
    examples: ["10 yrs", "Sept 2010"]
    near_misses: ["yeast"]
  - id: spelling.clinical
    description: Everyday clinical shorthand and contractions.
    words:
      history: hx
      history of: h/o
      husband: husb hubby
      never: nvr
      patient: pt veteran
      with: w w/
      without: w/o
      status post: s/p
      due to: d/t
      discontinued: d/c d/c'd d/cd d/ced d/c'ed dc'd dcd dc'ed
      negative: neg
      positive: pos
      previous: prev
      former: fmr frmr
      current: curr
      continues: cont conts cont'd
      occasional: occ occas
      about: abt approx appx aprox approximately roughly apx
      estimated: est
      including: incl
      average: avg
      total: ttl
      amount: amt
      date: dt
      unknown: unk
      decreased: decr
      increased: incr
      counseled: counselled
      counseling: counselling
      lifelong: lifetime
      and: "&"
      at: "@"
      ">=": ≥ >/=
      "<=": ≤ </=
      "~": ≈
      "->": →
      do not: don't dont
      does not: doesn't doesnt
      did not: didn't didnt
      has not: hasn't hasnt
      have not: haven't havent
      had not: hadn't hadnt
      is not: isn't isnt
      was not: wasn't wasnt
      can not: can't cannot cant
      could not: couldn't couldnt
      will not: won't wont
      would not: wouldn't wouldnt
      i am: i'm
      i have: i've
      i would: i'd
      any more: anymore
      non daily: nondaily
      he will: he'll
      she will: she'll
      we will: we'll
      they will: they'll
      i will: i'll
      he would: he'd
      she would: she'd
      should not: shouldn't
      must not: mustn't
      are not: aren't
      were not: weren't
    examples: ["pt doesn't drive", "h/o asthma"]
    near_misses: ["point"]
word_lists:
  - id: words.typo_prone
    description: Words that are also read with one slip of the keys, unless the slip makes another word.
    means: typo_prone
    words: >-
      years months former formerly current currently stopped restarted history never denies daily lifelong
      approximately continues started year husband daughter roommate active
  - id: words.real
    description: Words one slip from a typo-prone word that the dictionary lacks. They stay as they are.
    means: real
    words: denise yea yeas forme sparted
