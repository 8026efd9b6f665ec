# Word lists. Phrases name them as @list, and the code looks them up by the same name.
format: 1
word_lists:
  - id: words.ones
    description: The numbers from one to nine.
    means: ones
    words: {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9}
    examples: [two]
  - id: words.teens
    description: The numbers from ten to nineteen.
    means: teens
    words: {ten: 10, eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17,
            eighteen: 18, nineteen: 19, dozen: 12}
    examples: [twelve]
  - id: words.tens
    description: The tens up to ninety.
    means: tens
    words: {twenty: 20, thirty: 30, forty: 40, fourty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90}
    examples: [forty]
  - id: words.ordinal
    description: Ordinals in words, for birthdays.
    means: ordinal
    words: {first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9,
            twentieth: 20, thirtieth: 30, fortieth: 40, fiftieth: 50, sixtieth: 60, seventieth: 70, eightieth: 80}
    examples: [fiftieth]
  - id: words.denominator
    description: Fractions in words.
    means: denominator
    words: {half: 2, third: 3, thirds: 3, quarter: 4, quarters: 4, fourth: 4, fourths: 4}
    examples: [half]
  - id: words.decade
    description: Decades in words.
    means: decade_word
    words: {teens: 10, twenties: 20, thirties: 30, forties: 40, fifties: 50, sixties: 60, seventies: 70, eighties: 80,
            nineties: 90}
    examples: [nineties]
  - id: words.month
    description: The months.
    means: month
    words: {january: 1, february: 2, march: 3, april: 4, may: 5, june: 6, july: 7, august: 8, september: 9,
            october: 10, november: 11, december: 12}
    examples: [June]
  - id: words.season
    description: Parts of a year, each with its first and last month.
    means: season
    words: {spring: 3-6, summer: 6-9, fall: 9-12, autumn: 9-12, winter: 1-12}
    examples: [summer]
  - id: words.holiday
    description: The word that names a holiday, with its month and day, or the name of one that moves.
    means: holiday
    words: {christmas: 12-25, new: 1-1, eve: 12-31, halloween: 10-31, valentine: 2-14, valentines: 2-14,
            independence: 7-4, july: 7-4, patrick: 3-17, veterans: 11-11, thanksgiving: thanksgiving, easter: easter,
            labor: labor, memorial: memorial, mother: mother, father: father}
    examples: [Christmas]
  - id: words.time_unit
    description: Units of duration.
    means: time_unit
    words: {decade: decade, year: year, month: month, week: week, day: day}
    examples: [weeks]
  - id: words.period
    description: The period of a rate.
    means: period
    words: {day: day, daily: day, morning: day, evening: day, night: day, nightly: day, everyday: day, week: week, weekly: week, month: month,
            monthly: month}
    examples: [daily]
  - id: words.hedge
    description: Words that make a figure approximate.
    means: hedge
    words: about around ~ nearly almost estimated estimates estimate maybe perhaps probably possibly circa ca likely
    examples: [around]
  - id: words.vague_count
    description: Counts that give no number.
    means: vague_count
    words: few several couple many handful numerous multiple
    examples: [several]
  - id: words.possessive
    description: Possessive pronouns.
    means: possessive
    words: his her their my your
    examples: [her]
  - id: words.subject
    description: Words that open a clause about the patient, or about the person last named.
    means: subject
    words: he she i patient they you mr mrs ms
    examples: [she]
  - id: words.encounter
    description: Names for the visit that the note records.
    means: encounter
    words: visit encounter appointment call consultation consult note admission presentation evaluation assessment
      review interview letter examination date
    examples: [visit]
  - id: words.relative
    description: Other people, each with their sex (f, m or x) and whether a family history would list them (+).
    means: relative
    words: {mother: f+, mom: f+, mum: f+, father: m+, dad: m+, parent: x+, parents: x+, brother: m+, brothers: x+,
            sister: f+, sisters: x+, sibling: x+, siblings: x+, grandmother: f+, grandfather: m+, grandparents: x+,
            grandma: f+, grandpa: m+, aunt: f+, uncle: m+, cousin: x+, twin: x+, stepfather: m+, stepmother: f+,
            wife: f, husband: m, spouse: x, partner: x, girlfriend: f, gf: f, boyfriend: m, fiance: x, fiancee: f,
            son: m, sons: x, daughter: f, daughters: x, dtr: f, child: x, children: x, kids: x, grandson: m,
            granddaughter: f, grandchild: x, grandchildren: x, grandkids: x, niece: f, nephew: m, roommate: x,
            roommates: x, housemate: x, friend: x, friends: x, coworker: x, coworkers: x, colleagues: x,
            colleague: x, workmate: x, workmates: x, classmates: x, shipmates: x, buddies: x, peers: x, mates: x,
            neighbor: x,
            caregiver: x, others: x, anyone: x, someone: x, everyone: x, nobody: x, household: x, family: x}
    examples: [wife]
  - id: words.female
    description: Words that give a female patient's sex after her age, or as a title.
    means: female
    words: f female woman lady mrs ms miss wf aaf
    examples: [woman]
  - id: words.male
    description: Words that give a male patient's sex after his age, or as a title.
    means: male
    words: m male man gentleman mr wm aam
    examples: [man]
  - id: words.preposition
    description: After one of these a relative is not the subject of the sentence.
    means: preposition
    words: with per by to from of for at about like unlike on around than visiting including see
    examples: [with]
  - id: words.subordinator
    description: Words that open a clause about an event, not about the patient's smoking.
    means: subordinator
    words: after when since before until following while because upon
    examples: [after]
  - id: words.reporting
    description: Verbs that make a relative the informant and not the smoker.
    means: reporting
    words: reports reported states stated says said denies denied confirms confirmed notes noted recalls adds added
      thinks believes estimates puts tells told gives provides provided corroborates mentions insists agrees volunteers
      called explains interpreting verifies clarifies clarified wants urges
    examples: [reports]
  - id: words.clause_start
    description: Words that open a new clause.
    means: clause_start
    words: "; but however although though then whereas given despite because while which who with except - -> ( ) : ["
    examples: [but]
  - id: words.list_joint
    description: Words that join the items of a list.
    means: list_joint
    words: ", / and or nor"
    examples: [or]
  - id: words.present_use
    description: Words that show a product other than cigarettes to be in use, so that a later quit is not its own.
    means: present_use
    words: drinks vapes chews dips uses social socially occasional occasionally rare rarely currently still enjoys
      moderate weekend
    examples: [drinks]
  - id: words.object_filler
    description: Words that may stand between a verb and its object.
    means: object_filler
    words: the all his her their my using use of from any both regular combustible traditional conventional other on
      off a an with up
    examples: [all]
  - id: words.dangling
    description: A line that ends in one of these runs on into the next.
    means: dangling
    words: ", ( a an the of for in on at to and or nor with his her he she about x per since from than last but is
      has had have was were does did denies denied not who that until after when by i ex non used around ~"
    examples: [of]
  - id: words.continuing
    description: A line that starts with one of these continues the one before.
    means: continuing
    words: year month week day ago per of or and to x ppd pack for daily
    examples: [ago]
  - id: words.abbreviation
    description: A full stop after one of these ends no sentence.
    means: abbreviation
    words: dr mr mrs ms approx appx vs e.g i.e y.o st abt est ca. prev avg q a ans incl
    examples: [Dr]
  - id: words.short_month
    description: Month abbreviations, whose full stop ends no sentence before a figure.
    means: short_month
    words: jan feb mar apr jun jul aug sep sept oct nov dec
    examples: [Oct]
  - id: words.short_unit
    description: Unit abbreviations, whose full stop ends no sentence before a continuing word.
    means: short_unit
    words: yr yrs mo mos wk wks pk pks cig cigs ppd
    examples: [yrs]
  - id: words.speaker
    description: Prefixes of the turns in an interview.
    means: speaker
    words: q a question answer ans response reply patient pt clinician interviewer nurse rn ma doctor dr md provider
    examples: [answer]
  - id: words.answer
    description: One-word answers that could also begin the next label.
    means: answer
    words: current former never
    examples: [former]
  - id: words.typo_prone
    description: Words that are also read with one slip of the keys.
    means: typo_prone
    words: smoker smoking smoked smokes nonsmoker tobacco cigarette cigarettes years months former formerly current
      currently cessation quitting stopped relapsed restarted history never denies daily lifelong approximately quit
      continues started marijuana alcohol year pack
    examples: [smoker]
  - id: words.real
    description: Real words that are one slip from a typo-prone word, and stay as they are.
    means: real
    words: smoke smoky smokers soaking stoking spoking smiling sucking forme foyer firmer farmer yeas dial dairy
      stooped stomped stepped sopped stripped quiet quite quilting quieting quits qit resorted released relaxed
      restated stated stared starred startled moths mouths dally denied denim dents defies denise continued continue
      pac pak yea currant continuous formally histone newer starved starter sparted
    examples: [farmer]
  - id: words.smoking_term
    description: The meanings of the terms that name smoking outright. The scan looks for their words.
    means: smoking_term
    words: tobacco smoking cigarette smokes smoke smoked smoker nonsmoker diagnosis topic medicine smoke_free experiment
    examples: [tobacco]
  - id: words.other_product
    description: The meanings of the terms that name something other than cigarettes.
    means: other_product
    words: vape cigar pipe smokeless cannabis passive alcohol other
    examples: [vape]
  - id: words.scan_anchor
    description: Words that make a sentence worth reading, beside those of the smoking terms.
    means: scan_anchor
    words: smoke smokes smoked smoking smoker smokers smokeless tobacco cigarette pack ppd cpd carton nicotine
    examples: [ppd]
  - id: words.scan_sequel
    description: Words that make a sentence worth reading in a note that speaks of smoking somewhere.
    means: scan_sequel
    words: quit quitting abstinent abstinence relapsed incorrect erroneous error correction corrected correct mistake typo
    examples: [quit]
  - id: words.scan_context
    description: Words that make the sentence before a smoking passage worth reading.
    means: scan_context
    words: drinking drinks drank
    examples: [drinks]
  - id: words.scan_follow_on
    description: Words that make a sentence after a smoking passage worth reading.
    means: scan_follow_on
    words: ago since daily never none still now current currently former ongoing unknown outdated longer more age
      status type types disregard wrong otherwise actually not continues them transposed misfiled withdrawn without stop ended end start began begin
      present continuous concluded terminated use used ever lasted off habit pattern rate exposure continued 
      disregarded accurate
      unresolved unreconciled irreconcilable reconcile reconciled gave given packed put kept final last came went gone interruption
    examples: [since]
  - id: words.scan_commonplace
    description: Follow-on words so common in notes that they count only among words that the rules know.
    means: scan_commonplace
    words: >-
      use used current currently given not age return status rate exposure daily more end type continues continued
      otherwise last without present longer joint pattern
    examples: [use]
  - id: words.scan_never_anchor
    description: Spellings of a smoking word that, on their own, more often mean something else.
    means: scan_never_anchor
    words: packet packets
    examples: [packet]
  - id: words.neutral
    description: >-
      Words that name nothing by themselves. Any word outside this list and the other rules brings in a subject of its
      own, so "stopped lisinopril" is no quit and "married 30 years" no smoking.
    means: neutral
    words: >-
      , ; : . ? ! ( ) / + - ~ " ' 's [ ] -> = < > >= <= x a an the this that these those it its them they he she him
      his her hers their i me my we our you your patient himself herself myself mr mrs ms own personal personally who
      which what when where how why whether there here of for in on at to from by with without as into onto over under
      about around after before since until till through throughout during between within up down off out back upon
      per and or nor but so if than then also too either neither both each every any all some such same other another
      more most less least much many few several no not yes is am are was were be been being has have had having do
      does did done doing will would can could may might should shall get got gotten gets go goes went gone going come
      came comes keep kept keeps make made makes take took taken takes remain remains remained remaining stay stays
      stayed staying become became put says said say states stated stating reports reported reporting reportedly notes
      noted tells told confirms confirmed admits admitted admitting endorses endorsed describes described recalls
      recalled remembers believes thinks feels mentions acknowledges explains adds clarifies clarified verified
      indicates identifies estimates estimate estimated recorded documented listed lists shows reviewed obtained known
      according apparently really actually fact indeed just only even still again already yet ever never always now
      currently presently today finally ultimately eventually subsequently later earlier initially originally first
      second last next final previous previously prior past present current recent recently once twice soon shortly
      immediately right well very quite fairly rather somewhat essentially basically entirely completely totally fully
      altogether permanently successfully abruptly cold turkey good successful complete completed total overall
      cumulative cumulatively lifelong life whole entire full continuous continuously consistent consistently steady
      steadily straight uninterrupted interruption unchanged constant regular regularly usual usually typical
      typically generally average heavy heavily light lightly moderate significant substantial extensive considerable
      long longstanding standing term time times period periods stretch point date year month week day night morning
      evening weekend age old ago daily weekly exactly precisely sometime approximate duration length span course
      amount quantity number level rate pace pattern history status type types use used uses using usage user
      consumption consume consumed consumes intake product products form forms kind combustible traditional
      conventional filtered unfiltered menthol illicit illegal recreational street intravenous iv abuse excess
      excessive social socially occasional occasionally one single touched touch lit tried maintain maintained
      maintaining sustained sustaining held continue continued continuing continues lasted lasting following followed
      thereafter afterward afterwards onward onwards forward beforehand whatsoever further additional comment comments
      detail details detailed note answer response result finding value item entry outcome yeah sure doc however
      although though otherwise unfortunately fortunately happily proudly pleased proud credit managed able decided
      achieved ended set given above below see self contrast directly asked question questioning lcs va actual adult
      adulthood teenager teen youth young new newly quarter half pack ppd amounts amounting amounted stands totals
      totaling accumulated accrued equivalent calculated burden exposure habit habits hpi sh shx soc subjective s
      assessment plan problem visit encounter aside apart interval intervals middle midlife spell occasion occasions
      moment stage era portion part remainder rest figure figures tally sum count ration lights roll finishes finish
      run ran runs reach reached reaching equal equals add added adding calculate calculates calculation compute works
      puts places placed dates dated occurred happened place began begin ends stuck sticking holds holding hold
      persisted persists remember recall reckons guesses suggests insists emphasizes maintains explained confirm
      confirming verifies reiterated reiterates volunteered shared agrees informs informed clear clearly certain best
      fair true accurate correct unbroken nonstop solid stable identical similar equally alike separate distinct
      different various main primary principal original eventual ultimate definitive durable latest hence nevertheless
      nonetheless anyway instead meanwhile moreover besides plus minus close near far thus therefore way big small
      little bit lot lots slip slips lapse lapses puff puffs drag anything something everything nothing whenever
      wherever while across along against among beyond toward towards via attempt attempts effort try success
      successes succeeded decision choice behavior practice routine basis frequency intensity dose load because
      whereas despite except end start stop reason timeline summary information applicable finished spent spend spends
      brought bring left leave leaves turned turn turns gave give gives numbered numbers totaled totalled built build
      builds racked amassed logged clocked accumulating stood stand sits lies lay needed need needs relied consumer
      thing things matter case ways chapter story phase spells stint stints stretches bout inside outside worked
      collapsed survived complied firm fresh extra roughly possibly longer shorter heavier lighter higher lower fewer
      greater larger smaller hard tough happy glad delighted news proper properly recalculated derived figured
      reckoned counted counting included including quantified characterized summarized elicited asks answers answered
      replied responds responded affirms attests concedes discloses disclosed reveals revealed interim meantime
      ensuing preceding succeeding subsequent respective respectively latter former third fourth sole exclusively
      aggregate combined entirety totality career extent degree magnitude volume measure peak maximum minimum baseline
      customary habitual habitually routinely chronic chronically persistent persistently sporadic sporadically
      intermittent intermittently periodically nondaily weekday weekdays afternoon noon tonight anniversary milestone
      mark marks marked marking celebrated celebrates achieving accomplished achievement completion commenced onset
      outset beginning starting finishing conclusion concluded termination terminated cutoff juncture instance event
      round bouts episode episodes anew afresh continual continually permanent enduring durably indefinitely forever
      ongoing nowadays lately varied vary varies changed elapsed activity participation consuming allows allow taking
      covers cover limited limit expects actively existing relevant pertinent specific particular explicit definite
      precise exact general state condition regimen profile chronology sequence account description category
      classification timing timeframe subject individual client member applicant gentleman lady man woman he's she's
      itself themselves thereby therein hereafter formerly somewhere someday sometimes supplies supplied background
      outright guess worth celebrating
    examples: [the]
  - id: words.no_object
    description: Words after "smokes" that show the next product not to be what is smoked.
    means: no_object
    words: >-
      or nor / use uses no
    examples: ["or"]
  - id: words.object_pronoun
    description: Pronouns that stand for the product last named.
    means: object_pronoun
    words: >-
      it them these those they
    examples: ["it"]
  - id: words.bare_use
    description: Words for use that add nothing to the product beside them.
    means: bare_use
    words: >-
      use used usage consumption exposure habit
    examples: ["use"]
  - id: words.strong_event
    description: Words that are seldom said of anything but a substance.
    means: strong_event
    words: >-
      quit quitting cessation abstinent abstinence abstained relapsed relapse
    examples: ["quit"]
  - id: words.event_opener
    description: Words that bring in the event that dates a quit.
    means: event_opener
    words: >-
      after when since following upon before during until once
    examples: ["after"]
  - id: words.duration_filler
    description: Words between a duration and the noun that it describes.
    means: duration_filler
    words: >-
      of history heavy daily continuous complete total regular long period interval stretch spell active
    examples: ["of"]
  - id: words.patient_word
    description: Words that turn from a relative to the patient.
    means: patient_word
    words: >-
      patient i personal personally himself herself myself self mr mrs ms
    examples: ["patient"]
  - id: words.before_relative
    description: Words that may stand in front of a relative.
    means: before_relative
    words: >-
      his her their my the a an 's both adult late ex older younger youngest oldest elderly own first maternal
      paternal <age> <number> and / or
    examples: ["his"]
  - id: words.informant
    description: Words that make a relative the source of the history.
    means: informant
    words: >-
      per by with social informant report account
    examples: ["per"]
  - id: words.going_on
    description: Words that, alone in a clause, say that the smoking goes on.
    means: going_on
    words: >-
      still ongoing continues active persists
    examples: ["still"]
  - id: words.place
    description: Places that can be smoke-free while the patient is not.
    means: place
    words: >-
      home homes house household car building apartment campus workplace facility environment hospital
    examples: ["home"]
  - id: words.counted
    description: A line that ends in one of these runs on into a next line that starts with a figure.
    means: counted
    words: >-
      quit stopped smokes smoked smoking started age least over
    examples: ["quit"]
  - id: words.never_filler
    description: All that may follow a "never" that denies the smoking just spoken of.
    means: never_filler
    words: >-
      . , ! " ) has have had did been done used tried touched so either one a an single <number> them any in at
      all his her my life lifelong whole entire even ever be user regular regularly
    examples: ["has"]
  - id: words.own_participle
    description: Words in -ing that may follow "quit" without being what was quit.
    means: own_participle
    words: >-
      using during following starting beginning having according being
    examples: ["using"]
  - id: words.link
    description: Words that say how a time or a duration bears on the words before it.
    means: link
    words: for x since until till through to from in at on after by over during within before lasted lasting between
    examples: [since]
  - id: words.link_filler
    description: Words that may stand between such a word and its time or duration.
    means: link_filler
    words: the a an about back exactly all total of period next following another additional further first final
      sometime some only just ( ~ right
    examples: [exactly]
  - id: words.event_filler
    description: Words too general to tell one event from another.
    means: event_filler
    words: surgery operation procedure diagnosis diagnosed event episode recovery placed placement underwent suffered
      happened occurred scare admission away
    examples: [surgery]
  - id: words.event_bypass
    description: Names for a heart bypass, so that one of them finds the date given with another.
    means: event_bypass
    words: bypass cabg
    examples: [bypass]
  - id: words.event_infarction
    description: Names for a heart attack, so that one of them finds the date given with another.
    means: event_infarction
    words: mi attack infarction infarct stemi nstemi ami
    examples: [mi]
  - id: words.event_stroke
    description: Names for a stroke, so that one of them finds the date given with another.
    means: event_stroke
    words: stroke cva
    examples: [stroke]
  - id: words.event_stent
    description: Names for a stent, so that one of them finds the date given with another.
    means: event_stent
    words: stent stents stenting stented pci des angioplasty
    examples: [stent]
  - id: words.event_death
    description: Names for a death, so that one of them finds the date given with another.
    means: event_death
    words: died death passed deceased widowed funeral loss lost losing
    examples: [died]
  - id: words.event_retirement
    description: Names for retiring, so that one of them finds the date given with another.
    means: event_retirement
    words: retired retirement retiring
    examples: [retired]
  - id: words.event_joint
    description: Names for a joint replacement, so that one of them finds the date given with another.
    means: event_joint
    words: replacement replaced arthroplasty tka tha tkr thr
    examples: [replacement]
  - id: words.event_birth
    description: Names for a birth, so that one of them finds the date given with another.
    means: event_birth
    words: born birth
    examples: [born]
  - id: words.event_lung_surgery
    description: Names for a lung resection, so that one of them finds the date given with another.
    means: event_lung_surgery
    words: lobectomy resection pneumonectomy
    examples: [lobectomy]
  - id: words.event_pacemaker
    description: Names for a pacemaker, so that one of them finds the date given with another.
    means: event_pacemaker
    words: pacemaker ppm
    examples: [pacemaker]
