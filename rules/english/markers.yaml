# Words that say how a sentence stands to the others. They modify no single term.
format: 1
markers:
  - id: marker.next
    description: The story moves on to its next period.
    means: next
    phrases:
      - (then | subsequently | later | thereafter | afterward | afterwards | after (which | that) | followed by | ->)
      - (period | stretch | phase) <number>
    examples: ['rested, then walked']
    near_misses: [rested until then]
  - id: marker.another
    description: The period that these words stand in is not the one before, even if its figures are the same.
    means: another
    phrases: [(next | another | additional | further | again | the following | remaining | second period)]
    examples: [for another 5 years]
    near_misses: [for 5 years]
  - id: marker.pseudo
    description: Words that only look like a marker, and so hide it.
    means: pseudo
    phrases:
      - (since | until | before | back | from | by | till) then
      - (no further | never again | next (visit | week | month))
      - (is | are | remains) correct
      - refractive error
      - again (he | she | i | patient)
      - '({review} | {discuss} | which | history) again'
      - not right (now | away)
    examples: [well since then]
    near_misses: [then rested]
  - id: marker.final
    description: The quit that held.
    means: final
    phrases:
      - (for good | for keeps | finally | final | permanently | permanent | ultimately | successfully | successful | succeeded | definitively | last time | once more | altogether)
    examples: [stopped for good]
    near_misses: [stopped for a while]
  - id: marker.since
    description: From an earlier time on.
    means: since
    phrases:
      - (since [then] | subsequent | subsequently | later | interval | intervening | thereafter | after (that | this | <time>) | afterward | afterwards | added | from (that | then))
    examples: [well since 2010]
    near_misses: [well in 2010]
  - id: marker.same_time
    description: A time that points back to the last one named.
    means: same_time
    phrases:
      - <duration> (later | after (that | this) | afterward | afterwards | thereafter)
      - (that [same | very] | the same) (year | month | week | day | time)
      - >-
        (then | on the spot | (right | soon | shortly | immediately) (after that | afterward | afterwards |
        thereafter))
    examples: [and retired that year]
    near_misses: [and retired last year]
  - id: marker.measure
    description: What is unknown here is how much or when, not whether.
    means: measure
    phrases:
      - (when | how | date | timing | timeframe | amount | quantity | quantities | duration | length | number | rates | year | age | total | figure | limit | quantify | details | exact | exactly)
    examples: [cannot recall when he fell]
    near_misses: [cannot recall if he fell]
  - id: marker.wrong
    description: Something in the record is called wrong or out of date.
    means: wrong
    phrases:
      - >-
        (incorrect | incorrectly | wrongly | inaccurate | wrong | erroneous | erroneously | error | errors | mistake | mistaken
        | mistakenly | typo | misspoke | misattributed)
      - (outdated | out of date | stale | obsolete | superseded | disregard | disregarded | retracted | struck)
      - (not | no longer) (accurate | correct | true | applies | right | valid | match | reflect | reflects | the case)
      - >-
        (belongs | belong | belonged | refers | referred | pertains | pertained) to (another | a different |
        @possessive @relative | the wrong)
      - (needs | need) (update | updating | correcting | correction)
      - (reports | says | states) otherwise
      - (transposed | misfiled | mistyped | misrecorded | misheard | withdrawn | withdraw | invalid | not what i said)
      - strike that
      - above (is | was) @possessive @relative 's
    examples: [the entry is incorrect]
    near_misses: [the entry is correct]
  - id: marker.correction
    description: What follows puts the record right.
    means: correction
    phrases:
      - >-
        (correction | corrected | correcting | correct | amended | amendment | revised | clarification | should (read
        | be | have read) | actually | in fact | sorry | i mean | rather | make that | scratch that)
      - (later | then | eventually) (admitted | admits | conceded | acknowledged)
      - updated (lifelong | total | figure | estimate | count | <total>)
      - corrects
      - (true | right | actual) (figure | number | total | date | year)
    examples: ['correction: 30']
    near_misses: [is correct]
  - id: marker.supersedes
    description: The rest of the sentence names an entry that no longer holds.
    means: supersedes
    phrases:
      - (supersedes | supersede | overrides | takes precedence over)
      - replaces (the | any) [earlier | previous | prior | old] (entry | header | field | form | note | history)
    examples: [this supersedes the form]
    near_misses: [this replaces the inhaler]
  - id: marker.back
    description: Words that point to something said before.
    means: back
    phrases: [(this | that | those | these | it | above | which | both | earlier entry | previous entry)]
    examples: [That is wrong.]
    near_misses: [Wrong side.]
  - id: marker.ahead
    description: Words that point to something said after.
    means: ahead
    phrases: [below]
    examples: [the entry below is wrong]
    near_misses: [the entry above is wrong]
  - id: marker.record
    description: The words report what a chart or a form says.
    means: record
    phrases:
      - (chart | charted | field | header | banner | template | templated | registration | entry | designation | flowsheet | questionnaire | ehr | emr | form | screen shows | lists | listed | i (wrote | dictated | recorded | documented) | entered | referral | intake | triage | rooming | original | originally)
    examples: [the chart lists gout]
    near_misses: [he has gout]
  - id: marker.old
    description: The sentence speaks of how things stood at an earlier time.
    means: old
    phrases:
      - at that (time | visit | point)
      - previously (documented | recorded | listed | charted | coded) as
      - (up to | as of | to) that (time | visit | point | date)
      - <time> [clinic | office | hospital | outside] (note | consultation | consult | summary | record | records | chart | visit | encounter | letter | discharge | admission | entry | questionnaire | form | intake | referral | history | assessment | report)
    examples: [well at that time]
    near_misses: [well at this time]
  - id: marker.only
    description: The product named is the only one.
    means: only
    phrases: [only, exclusively, solely, 'just (at | in | on | outside | outdoors)']
    examples: [tea only]
    near_misses: [tea too]
  - id: marker.average
    description: The rate holds for all the years, or is their average.
    means: average
    phrases:
      - ({average} | always | invariably | throughout | consistently | the whole time | all along | whenever | during all)
    examples: [averaged 2 hours]
    near_misses: [slept 2 hours]
  - id: marker.includes
    description: The years just given include the break.
    means: includes
    phrases:
      - (including | includes | included | include | minus | less | except | apart from | aside from | of which | of (those | these) | during which | in that time | excluding | other than | excepting | in between | within that)
    examples: [30 years including a break]
    near_misses: [30 years and a break]
  - id: marker.unresolved
    description: The writer says that two accounts could not be squared.
    means: unresolved
    phrases:
      - (unresolved | unreconciled | irreconcilable)
      - '(not | unable to) [be | been | yet] (reconcile | reconciled)'
      - (know | unclear | sure | tell | determine) which (is | of | <number> is)
      - not resolved
      - (either | neither) (account | version)
      - neither (form | entry) takes precedence
    examples: [the entries differ; unresolved]
    near_misses: [the cough resolved]
  - id: marker.held
    description: An attempt or a planned quit that has lasted.
    means: held
    phrases: ["(has | have) (held | stuck | kept to it)", (stuck | kept) (to | with) it]
    examples: [her diet has held]
    near_misses: [her diet has not held]
  - id: marker.time_before
    description: So long before the time last named.
    means: time_before
    phrases:
      - <duration> (before | prior to) (that | this)
    examples: [two years before that]
    near_misses: [two years ago]
  - id: marker.year_after
    description: The year after the last time named.
    means: year_after
    phrases:
      - the (following | next) year
    examples: [and retired the following year]
    near_misses: [and retired the same year]
  - id: marker.blank
    description: A form row that was left empty, or a template's choices with none chosen.
    means: blank
    phrases:
      - (not on file | n/a | na | not applicable | not entered | not answered | not calculated | blank | see (hpi | above | below | note | social) | tbd | <blank>)
      - yes / no
      - 'null'
    examples: ['Allergies: Not on file']
    near_misses: ['Allergies: None']
  - id: marker.plan_label
    description: A label under which everything is still to be done.
    means: to_do
    phrases:
      - '({goal} | {recommendation} | {instruction} | advice | to do)'
    examples: ['Goals: walk daily']
    near_misses: [Walks daily]
  - id: marker.since_then
    description: '"Since" itself, which after a denial tells of an end.'
    means: since_then
    phrases:
      - 'since [then]'
      - (afterward | afterwards | thereafter)
    examples: [none since]
    near_misses: [none later]
  - id: marker.replaces
    description: 'A figure that is named only to be replaced: "2018, not 2008".'
    means: replaces
    phrases:
      - ', not (<time> | <number> | @quantity)'
      - rather than (<time> | <number> | @quantity)
    examples: ['in 2018, not 2008']
    near_misses: ['in 2018, not before']
