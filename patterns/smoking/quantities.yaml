# Packs, rates and pack-years. `order` places each rule among those of patterns/english.
format: 1
word_lists:
  - id: words.unit
    description: Units of cigarettes, each as so many packs.
    means: unit
    words: {pack: 1, ppd: 1, cigarette: 0.05, cpd: 0.05, carton: 10}
  - id: words.per_unit
    description: What stands between the units of a rate.
    means: per_unit
    words: / per a
  - id: words.daily_unit
    description: Units that hold their own period, a day.
    means: daily_unit
    words: ppd cpd
  - id: words.smoking_value
    description: The values of the smoking reader.
    means: value_kind
    words: <count> <packs> <rate> <total>
  - id: words.smoking_quantity
    description: Rates and totals.
    means: quantity
    words: <rate> <total>
  - id: words.smoking_measured
    description: The nouns that an amount of smoking describes.
    means: measured
    words: smoking smoker tobacco
  - id: words.smoking_count
    description: Counts of cigarettes.
    means: count
    words: <count>
  - id: words.quit_month
    description: A bare month may follow "quit".
    means: before_month
    words: quit
values:
  - id: quantity.look_alike
    description: Skin tests, and packs of other things.
    means: noise
    order: 11
    phrases:
      - (ppd | tst) <number> mm
      - <number> step ppd
      - '[<number> | a] (ice | z | cold | hot | heat | gel | dose | blister | starter) pack'
      - (step | needs | need | requires) <number> ppd
      - <number> ppd (yearly | annually | due | placed | read | test | skin)
      - (annual | yearly) ppd
    examples: [PPD 12 mm]
    near_misses: [12 ppd]
  - id: word.nobody
    description: '"No one", before "one" is read as a number.'
    means: reworded
    order: 5
    gives: nobody
    phrases: [no one]
    examples: [no one smokes]
    near_misses: [one smokes]
  - id: word.joints
    description: Joints that are smoked.
    means: reworded
    order: 5
    gives: cannabis
    only_after: (smoke | smokes | smoked | smoking)
    phrases: [joints]
    examples: [smokes joints]
    near_misses: [painful joints]
  - id: word.synthetic
    description: '"K2", before its digit is read as a count.'
    means: reworded
    order: 5
    gives: cannabis
    only_after: (smokes | smoked | smoking)
    phrases: [k <number>]
    examples: [smokes K2 daily]
    near_misses: [K 4.1]
  - id: word.neither
    description: '"Neither" before a verb, as "not".'
    means: reworded
    order: 5
    gives: not
    only_before: (smoke | smokes | smoked | drink | drinks | drank | drunk)
    phrases: [neither]
    only_after: (has | have | had | does | did | he | she | patient)
    examples: [has neither smoked nor drunk]
    near_misses: [neither parent smoked]
  - id: age.after_person
    description: Years straight after the name for the patient.
    means: age
    order: 14
    only_after: (man | woman | gentleman | lady | male | female | m | f)
    not_before: (ago | history | of | smoker | smoking | out | post | status | after | prior | since)
    phrases: [<number> year]
    examples: [Male 57 yrs]
    near_misses: [smoked 57 yrs]
  - id: word.parent_of
    description: The patient, described by her children.
    means: noise
    order: 15
    not_after: '@possessive'
    phrases: ['(mother | father | mum | mom) of <number> [children | kids]']
    examples: [a mother of four children]
    near_misses: [his mother of 90]
  - id: word.latin_day
    description: The Latin for "day".
    means: reworded
    order: 5
    gives: day
    only_after: (/ | per)
    phrases: [die]
    examples: [15 cigarettes/die]
    near_misses: [afraid to die]
  - id: word.dotted_rate
    description: '"Ppd" with stops or a slash, after a number.'
    means: reworded
    order: 15
    gives: ppd
    only_after: <number>
    phrases: [p p day, p / day]
    examples: [1 p.p.d. for years]
    near_misses: [p/d]
  - id: word.round_the_clock
    description: '"Per 24 hours", as a day.'
    means: reworded
    order: 5
    gives: day
    only_after: (pack | cigarette) (/ | per)
    phrases: [<number> (h | hr | hrs | hours)]
    examples: [1 pack/24h]
    near_misses: [for 24 hours]
  - id: word.roll_ups
    description: Hand-rolled cigarettes count as cigarettes.
    means: reworded
    order: 15
    gives: cigarette
    phrases:
      - roll ups
    examples: [Smokes 15 roll-ups a day.]
    near_misses: [Smokes and rolls up his sleeves.]
  - id: word.brands
    description: A brand or a kind of cigarette, where it is counted.
    means: reworded
    order: 15
    gives: cigarette
    only_after: (<number> | of)
    phrases:
      - '(marlboro | marlboros | newports | camels | winstons | kools | salems | parliaments | menthols | pall malls | lucky strikes) [cigarette]'
    examples: [20 Marlboros a day]
    near_misses: [keeps camels]
  - id: word.sticks
    description: Sticks, where they are counted, are cigarettes.
    means: reworded
    order: 15
    gives: cigarette
    only_after: <number>
    only_before: (per | a | / | daily | each | every)
    phrases:
      - '(stick | sticks) [of cigarette]'
      - cigarette (stick | sticks)
    examples: [10 sticks a day]
    near_misses: [walks with a stick]
  - id: total.pack_years
    description: A number of pack-years.
    means: total
    order: 20
    phrases:
      - (<number> | <mask>) [total | cumulative | lifelong | cigarette] pack [/ | x] year
      - <number> pack (per | a) year (history | smoking | smoker | tobacco)
      - <number> year pack history
    examples: [35 pack-years, 20 pk/yr]
    near_misses: [2 packs a year]
  - id: total.dotted
    description: '"Py" with a stop, a slash or a hyphen, and "pack-years" turned round.'
    means: total
    order: 20
    phrases: ['<number> p [/] year', <number> pack - year, <number> year / pack]
    not_before: (/ | per | a)
    examples: [30 p/y]
    near_misses: [30 p/d]
  - id: total.named_first
    description: Pack-years named before the number.
    means: total
    order: 20
    phrases:
      - >-
        pack [/] year [history | total | smoked | exposure | estimate | index | score] [( is | was | are | of | = | : | - | at)]
        [@hedge | recorded | calculated] [at | as] <number>
    not_before: (pack | ppd | year | cigarette | month)
    examples: [total pack years 48]
    near_misses: [pack years unknown]
  - id: total.put_right
    description: Pack-years in a correction.
    means: total
    order: 20
    phrases: [<number>]
    only_after: pack year should (be | read)
    examples: [pack-years should be 52]
    near_misses: [pack-years should be checked]
  - id: rate.named_first
    description: Packs a day named before the number.
    means: rate
    order: 20
    gives: pack
    phrases: ["pack (/ | per) day [=] <number>"]
    not_after: (<number> | a | <noise>)
    not_before: (pack | ppd | year | cigarette | month)
    examples: [LCS PACKS/DAY 1.5]
    near_misses: [1 pack/day 30 years]
  - id: duration.named_first
    description: Years smoked named before the number.
    means: duration
    order: 20
    phrases: ["year smoked [=] <number>", "number of year [smoked] (- | =) <number>"]
    not_after: (<number> | pack)
    not_before: (pack | ppd | cigarette | a | per)
    examples: [LCS YEARS SMOKED 25]
    near_misses: [for 20 years smoked 2 ppd]
  - id: quantity.packs
    description: A count of packs, cartons or cigarettes.
    means: packs
    order: 22
    not_after: how
    not_before: (pack | ppd | user | smoker)
    phrases:
      - >-
        (<number> | @vague_count | <mask> | <blank>) [of] [a] [full | whole | filtered | unfiltered | menthol |
        regular | combustible | tobacco | [hand | self] rolled | roll @possessive own] [cigarette] @unit [and <number>] [of [tobacco] cigarette |
        cigarette | / cigarette]
      - 'a [full | whole | fresh | daily] @unit [and <number>] [of cigarette]'
      - pack and <number>
    examples: [a pack and a half]
    near_misses: [the referral packet]
  - id: quantity.of_smoker
    description: The packs that describe a smoker. Before that word "cigarette" is no unit, but these are.
    means: packs
    order: 22
    only_before: smoker
    phrases: [<number> (ppd | cpd | pack)]
    examples: [a 2 ppd smoker]
    near_misses: [a cigarette smoker]
  - id: quantity.or_two
    description: One of a unit, or a few more.
    means: one_or_more
    order: 24
    phrases:
      - (<packs> | <count>) or <number>
    examples: [a pack or two a day]
    near_misses: [two packs or one]
  - id: quantity.range
    description: Two amounts that bound a range, each with its unit.
    means: value_range
    order: 32
    phrases:
      - (<packs> | <number>) (- | to | or) <packs>
      - <count> (- | to) <count>
      - <total> (- | to) <total>
      - between (<packs> | <number>) and <packs>
      - between <total> and <total>
    examples: [half a pack to a pack]
    near_misses: [two packs to one pack]
  - id: quantity.restated
    description: An amount said again in other units, which is no hedge and no second amount.
    means: restated
    order: 32
    phrases:
      - (<packs> | <count>) \( [@hedge | between] (<packs> | <count>) [or more | or less] \)
    examples: [half a pack (about 10 cigarettes) a day]
    near_misses: [half a pack a day]
  - id: rate.per_period
    description: An amount for each day, week or month.
    means: rate
    order: 32
    phrases:
      - '(<packs> | <count>) [or so] [of tobacco | of them | smoked | consumption | use] <per> [of cigarette]'
      - '<number> [of them | [real | regular] ones] <per>'
      - a (few | couple | handful) <per>
      - '<packs> , <per>'
    examples: [2 packs a week, ten a day]
    near_misses: [2 beers a day]
  - id: rate.pack_a_day
    description: '"Pack a day" with no number, after a word for smoking.'
    means: rate
    order: 32
    gives: pack
    phrases: [pack <per>]
    only_after: (smokes | smoked | smoking | smoker | tobacco | former | was | about | ~ | the | usual | his | her)
    examples: [smokes pack a day]
    near_misses: [pill packs weekly]
  - id: rate.pack_a_day_habit
    description: '"Pack a day" with no number, before a word for smoking.'
    means: rate
    order: 32
    gives: pack
    phrases: [pack <per>]
    not_after: (many | of | several | multiple | <noise>)
    only_before: (smoker | smoking | habit | cigarette | for | x | from | since | , | until)
    examples: [pack-a-day smoker]
    near_misses: [packs per day]
  - id: rate.period_first
    description: A period named before the amount.
    means: rate
    order: 32
    phrases:
      - <per> (amount | quantity | consumption | intake | total | count | use) [is | was | of | has been] [@hedge] (<packs> | <count> | <number>)
    not_before: (@time_unit | <per>)
    examples: [the weekly amount is two packs]
    near_misses: [daily use for 2 years]
  - id: rate.restated
    description: A rate said again in other units.
    means: restated
    order: 32
    phrases:
      - (<rate> | <packs> | <count>) \( [@hedge | i.e. | or] (<rate> | <count> | <packs>) \) [<per>]
      - (<rate> | <packs> | <count>) (, | or | , or | =) [@hedge | i.e.] <rate>
    examples: ["half a pack, about ten cigarettes a day"]
    near_misses: ["1 ppd, 2 ppd"]
  - id: rate.range
    description: Two rates that are the ends of one range.
    means: value_range
    order: 32
    not_after: (from | down | up | back)
    phrases:
      - <rate> (- | to) <rate>
    examples: [Smokes 1 ppd to 1.5 ppd.]
    near_misses: [Went from 1 ppd to 2 ppd.]
  - id: rate.range_from
    description: A range of rates with "from", which alone would tell of a change.
    means: value_range
    order: 32
    phrases:
      - (anywhere | anything | somewhere | ranging | varying | varies) from <rate> to <rate>
    examples: [Smokes anywhere from 1 ppd to 1.5 ppd.]
    near_misses: [Went from 1 ppd to 2 ppd.]
  - id: rate.some_days
    description: A daily amount on only some days of the week.
    means: rate_on_some_days
    order: 32
    phrases:
      - (<rate> | <count>) [,] [on | x] [@hedge] <number> (day | night) <per>
      - <rate> [only] on [the] weekend
    examples: ["10 cigarettes a day, 3 days a week"]
    near_misses: [10 cigarettes a day]
  - id: rate.packs_alone
    description: A count of packs with no period, which is per day.
    means: rate
    order: 32
    phrases: [<packs>]
    not_before: (a | per | /) year
    examples: [1 pack x 20 years]
    near_misses: [2 packs a year]
  - id: rate.cut_to
    description: The count that someone cut down to, which is a daily one.
    means: rate
    order: 32
    phrases: [<count>]
    only_after: down to
    examples: [cut down to 8 cigarettes]
    near_misses: [had 8 cigarettes]
  - id: rate.compared
    description: A rate that is only compared with another, and so is not known.
    means: unknown_rate
    order: 42
    phrases:
      - (a | some) (lighter | smaller | lower | lesser | reduced | heavier | higher | larger | greater | different | varying) (rate | amount | quantity | number | pace)
      - (lighter | heavier) (period | stretch | phase | spell)
    not_before: of
    examples: [and then a smaller amount]
    near_misses: [a higher rate of stroke]
  - id: rate.other_days
    description: Packs that are for the weekend alone.
    means: unknown_rate
    order: 31
    phrases: ['<packs> (on | over) [a | the] weekend']
    examples: [a pack on weekends]
    near_misses: [a pack on average]
  - id: rate.more_before
    description: An earlier rate that is only called more or less.
    means: unknown_rate
    order: 42
    only_after: (, | and | smoked)
    phrases: [(more | less | heavier | lighter)]
    only_before: (before (that | then) | prior to that | previously | in the past)
    examples: ['1 ppd for 2 years, more before that']
    near_misses: [no more before lunch]
  - id: rate.unstated
    description: A rate that is named and not given.
    means: unknown_rate
    order: 42
    only_after: at
    phrases: ['(a | an) [unknown | unstated | uncertain | unspecified] (rate | level | pace)']
    only_before: (he | she | that | which | , | . | ; | for | until)
    examples: [at a rate he cannot recall]
    near_misses: [at a rate of 80]
  - id: rate.changed_from
    description: An earlier rate with no unit, which could be packs or cigarettes.
    means: unknown_rate
    order: 42
    phrases: [<number>]
    only_after: '<rate> (, | \() (down | up | reduced | decreased | increased) from'
    not_before: (@time_unit | to)
    examples: ['smokes 1 ppd, down from 2']
    near_misses: ['smokes 1 ppd, pain down from 2']
  - id: duration.unit_left_out
    description: A number of years after a rate, with the unit left to the period before.
    means: bare_years
    order: 42
    phrases: ["for [the | a] [next | final | last | first | another | remaining | following | further] <number> [more]"]
    only_after: <rate>
    only_before: (, | . | ; | and | then | before | until)
    examples: ["1 ppd for 10 years and 2 ppd for 15."]
    near_misses: [1 ppd for 2 weeks]
  - id: duration.part_of_years
    description: Some of the years, with the unit left out.
    means: bare_years
    order: 42
    phrases: [the (first | next | last | final | remaining | other) <number>, another <number>]
    only_before: at <rate>
    examples: ["40 years, the first 20 at 1 ppd"]
    near_misses: [the first 20 cigarettes]
  - id: rate.lasting
    description: How long a pack or a carton lasts.
    means: rate_lasting
    order: 44
    phrases: ["<rate> [will | would | used to] (last | lasts | lasted) (him | her | me) [@hedge] <duration>"]
    examples: [a pack of cigarettes lasts him 3 days]
    near_misses: [a pack a day lasted him 20 years]
  - id: bound.up_to
    description: '"Up to" as an upper bound. After a verb of change it only introduces the new amount.'
    means: ceiling
    order: 51
    phrases: [up to (<total> | <rate>)]
    not_after: (increased | escalated | progressed | moved | stepped | ramped | bumped | climbed | crept | built | worked | went | go | goes | going | gone | got | back | way | it | added | adds | add | adding | is | now)
    examples: [smokes up to 2 ppd]
    near_misses: [increased up to 2 ppd]
  - id: word.quit
    description: '"Quit" cut short or misspelt, before a time or its object.'
    means: reworded
    order: 66
    gives: quit
    only_before: '([in] <time> | smoking | tobacco | cigarette)'
    phrases:
      - (q | quite)
    examples: [tob q 2019]
    near_misses: [q 3 months]
  - id: word.went
    description: What "went" at some time was given up.
    means: reworded
    order: 66
    gives: ended
    only_after: (cigarette | tobacco | smoking | those | they)
    only_before: '[in] <time>'
    phrases:
      - went
    examples: [cigarettes went in 2020]
    near_misses: [he went in 2020]
  - id: word.interrupted
    description: Smoking that is "interrupted" at a time, and not for one, has stopped.
    means: reworded
    order: 66
    gives: stopped
    only_before: '[in | since] <time>'
    phrases: [interrupted]
    examples: ['smoking, interrupted in 2009']
    near_misses: ['smoking, interrupted for 2 years']
  - id: word.excepting
    description: Words that take some years out of a stretch of smoking.
    means: reworded
    order: 66
    gives: excepting
    only_before: '[a | an | the] <duration>'
    phrases:
      - '(except | save) [for]'
      - ((apart | aside) from | other than | minus | less | excluding | not counting | with the exception of)
    examples: [smoked since 1990 apart from 3 years]
    near_misses: [smoked apart from Sundays]
  - id: duration.smoke_free
    description: So many smoke-free years.
    means: bare_years
    order: 39
    only_after: (from | for | minus | less | excluding | except | than)
    phrases:
      - <number> (smoke | cigarette | tobacco) free year
    examples: [apart from 10 smoke-free years]
    near_misses: [10 years smoke-free]
  - id: word.queried
    description: A question mark before the status.
    means: reworded
    order: 66
    gives: possible
    only_before: (smoker | ex | former | non)
    phrases: ['\?']
    examples: ['HTN, ?smoker']
    near_misses: ['smoker, ? amount']
  - id: word.quit_before
    description: '"Before" with no object, after a quit, as "previously".'
    means: reworded
    order: 66
    gives: previously
    only_after: (quit | stopped | succeeded | smoking)
    only_before: (. | , | ; | and | but | with | for | using | <break>)
    phrases: [before]
    examples: [has stopped before and]
    near_misses: [stopped before surgery]
  - id: word.stepped_up
    description: '"Up to" between two periods, as a change and no ceiling.'
    means: reworded
    order: 47
    gives: then
    only_after: <duration> ,
    only_before: <rate> (for | x)
    phrases: [up to]
    examples: ['1 ppd for 10 yrs, up to 2 ppd for 18 yrs']
    near_misses: [smokes up to 2 ppd]
  - id: word.not_until
    description: '"Not until" a time, as "in".'
    means: reworded
    order: 66
    gives: in
    only_before: <time>
    phrases: [not (until | till)]
    examples: [it was not until 2010 that]
    near_misses: [not until he is ready]
  - id: word.nothing_but
    description: '"Nothing but", as "only".'
    means: reworded
    order: 66
    gives: only
    phrases: [nothing (but | except | other than)]
    examples: [smokes nothing but cigars]
    near_misses: [smokes nothing]
  - id: time.last_weekday
    description: A day of the week, as its latest occurrence.
    means: weekday
    order: 60
    only_after: (on | last | since | past)
    phrases: [(monday | tuesday | wednesday | thursday | friday | saturday | sunday)]
    not_before: (, | <time> | <date> | <number> | @month | the | and | or | night)
    examples: [quit on Monday]
    near_misses: [smokes on Monday and Friday]
  - id: word.almost_never
    description: '"Almost never" admits some use.'
    means: reworded
    order: 66
    gives: rarely
    phrases: [(almost | nearly) never]
    examples: [almost never smokes]
    near_misses: [never smokes]
  - id: word.everything_else
    description: '"Everything else" is some other thing.'
    means: reworded
    order: 66
    gives: something
    phrases: [(everything | anything) else]
    examples: [cut out everything else]
    near_misses: [cut out everything]
  - id: time.age_of_event
    description: The years after "age at starting smoking" are an age.
    means: at_age
    order: 60
    only_after: age (at | when | on) (starting | stopping | started | stopped) smoking
    phrases: [(<duration> | <number>)]
    examples: [Age at starting smoking 16 years]
    near_misses: [smoking 16 years]
  - id: word.must_have
    description: '"Must have smoked" is a guess, and no condition.'
    means: reworded
    order: 66
    gives: probably
    only_after: (he | she)
    only_before: smoked
    phrases: [must have]
    examples: [she must have smoked]
    near_misses: [applicants must have smoked]
  - id: word.never_defined
    description: A pick list's "never" with its definition.
    means: reworded
    order: 66
    gives: never
    phrases: [never \( <number> in lifelong \)]
    examples: [Never (less than 100 in lifetime)]
    near_misses: [never (quit)]
  - id: word.ex
    description: '"X" for "ex".'
    means: reworded
    order: 66
    gives: ex
    only_before: smoker
    phrases:
      - x
    examples: [x smoker]
    near_misses: [x 10 years]
  - id: word.clean
    description: '"Clean", before a time.'
    means: reworded
    order: 66
    gives: abstinent
    only_before: (since | for | x)
    phrases:
      - clean
    examples: ['1 ppd, clean since 2011']
    near_misses: ['1 ppd, clean lungs']
