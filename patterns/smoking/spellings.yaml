format: 1
spellings:
  - id: spelling.tobacco
    description: Shorthand for tobacco, cigarettes and packs.
    words:
      tobacco: tob tobac tabacco tobaco tabaco tobacoo tbco baccy
      cigarette: cig cigs ciggs ciggy ciggie ciggies fag fags durries rollies rollups cigarettes cigaret cigarets cigt cigts
      smoker: smkr smker
      smoking: smkg smkng smokeing smokin smok smk
      smoked: smkd
      smokes: smks
      non smoker: nonsmoker nonsmkr
      non smoking: nonsmoking
      ex smoker: exsmoker
      smoke free: smokefree
      pack: packs pk pks packet packets pkt pkts pkg pkgs pck package packages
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
word_lists:
  - id: words.smoking_typo_prone
    description: Smoking words that are also read with one slip of the keys.
    means: typo_prone
    words: >-
      smoker smoking smoked smokes nonsmoker tobacco cigarette cigarettes cessation quitting relapsed quit marijuana
      alcohol pack
  - id: words.smoking_real
    description: Words one slip from a smoking word that are none.
    means: real
    words: pac pak qit smoky
