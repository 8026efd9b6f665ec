# Each standard wording, then the single words that stand for it. Every other rule sees only the standard wording.
format: 1
spellings:
  - id: spelling.tobacco
    description: Shorthand for tobacco, cigarettes and packs.
    words:
      tobacco: tob tobac tabacco tobaco tabaco tobacoo tbco
      cigarette: cig cigs ciggs ciggy ciggies cigarettes cigaret cigarets cigt cigts
      smoker: smkr smker
      smoking: smkg smkng smokin smok smk
      smoked: smkd
      smokes: smks
      non smoker: nonsmoker nonsmkr
      non smoking: nonsmoking
      ex smoker: exsmoker
      smoke free: smokefree
      pack: packs pk pks packet packets pkg pkgs pck package packages
      pack year: py pys pkyr pkyrs pky packyear packyears packyr packyrs pyr pyrs ppy
      pack year history: pyh pyhx
      ppd: ppds ppday
      pack per week: ppw
      carton: cartons ctn ctns
      cigar: cigars
      e cigarette: ecig ecigs ecigarette ecigarettes
      second hand: secondhand
    examples: ["tob: 20 pkyrs", "exsmoker"]
    near_misses: ["to be seen"]
  - id: spelling.time
    description: Shorthand and plurals for units of time, and short month names.
    words:
      year: years yr yrs y
      never: nvr
      month: months mo mos mth mths mnths
      week: weeks wk wks
      day: days d
      night: nights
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
      patient: pt veteran
      with: w w/
      without: w/o
      after: s/p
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
      average: avg averages averaged averaging
      total: ttl
      amount: amt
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
      had not: hadn't
      is not: isn't
      was not: wasn't
      can not: can't cannot cant
      could not: couldn't
      will not: won't
      would not: wouldn't
      i am: i'm
      i have: i've
      i would: i'd
      any more: anymore
    examples: ["pt doesn't smoke", "h/o smoking"]
    near_misses: ["point"]
