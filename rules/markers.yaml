# Words that say how a sentence stands to the others. They modify no single mention.
format: 1
markers:
  - id: marker.next
    description: The story moves on to its next period.
    means: next
    phrases:
      - (then | subsequently | later | thereafter | afterward | afterwards | after (which | that) | followed by | ->)
      - (period | stretch | phase) <number>
    examples: ["1 ppd for 5 years, then 2 ppd"]
    near_misses: [smoked until then]
  - id: marker.another
    description: The period that these words stand in is not the one before, even if its figures are the same.
    means: another
    phrases: [(next | another | additional | further | again | the following | remaining | second period)]
    examples: [1 ppd for another 5 years]
    near_misses: [1 ppd for 5 years]
  - id: marker.pseudo
    description: Words that only look like a marker, and so hide it.
    means: pseudo
    phrases:
      - (since | until | before | back | from | by | till) then
      - (no further | never again | next (visit | week | month))
      - (is | are | remains) correct
      - refractive error
    examples: [no cigarettes since then]
    near_misses: [then smoked]
  - id: marker.final
    description: The quit that held.
    means: final
    phrases:
      - (for good | finally | final | permanently | permanent | ultimately | successfully | successful | succeeded | definitively | last time | once more | altogether)
    examples: [quit smoking for good]
    near_misses: [quit smoking]
  - id: marker.since
    description: From an earlier time on.
    means: since
    phrases:
      - (since [then] | subsequent | subsequently | later | interval | intervening | thereafter | after (that | this | <time>) | afterward | afterwards | added | from (that | then))
    examples: [smoking since 2010]
    near_misses: [smoking in 2010]
  - id: marker.same_time
    description: A time that points back to the last one named.
    means: same_time
    phrases:
      - <duration> (later | after (that | this) | afterward | afterwards | thereafter)
      - (that [same | very] | the same) (year | month | week | day | time)
      - >-
        (then | on the spot | (right | soon | shortly | immediately) (after that | afterward | afterwards |
        thereafter))
      - the (following | next) year
    examples: [MI in 2016; quit smoking that year]
    near_misses: [quit smoking last year]
  - id: marker.measure
    description: What is unknown here is how much or when, not whether.
    means: measure
    phrases:
      - (when | how | date | timing | timeframe | amount | quantity | quantities | duration | length | number | rates | year | age | total | figure | limit | quantify | details | exact | exactly)
    examples: [cannot recall when he quit smoking]
    near_misses: [unknown if he smokes]
  - id: marker.wrong
    description: Something in the record is called wrong or out of date.
    means: wrong
    phrases:
      - >-
        (incorrect | incorrectly | wrongly | inaccurate | wrong | erroneous | erroneously | error | errors | mistake | mistaken
        | mistakenly | typo | misspoke | misattributed)
      - (outdated | out of date | stale | obsolete | superseded | disregard | disregarded | retracted | struck)
      - (not | no longer) (accurate | correct | true | applies | right | valid | reflect | reflects | the case)
      - >-
        (belongs | belong | belonged | refers | referred | pertains | pertained) to (another | a different |
        @possessive @relative | the wrong)
      - (needs | need) (update | updating | correcting | correction)
      - (reports | says | states) otherwise
      - (transposed | misfiled | mistyped | misrecorded | misheard | withdrawn | withdraw | invalid | not what i said)
      - strike that
    examples: [the never-smoker entry is incorrect]
    near_misses: [the never-smoker entry stands]
  - id: marker.correction
    description: What follows puts the record right.
    means: correction
    phrases:
      - >-
        (correction | corrected | correcting | correct | amended | amendment | revised | clarification | should (read
        | be | have read) | actually | in fact | sorry | i mean | rather | make that | scratch that | supersedes)
      - (later | then | eventually) (admitted | admits | conceded | acknowledged)
    examples: ["correction: 30 pack-years"]
    near_misses: [30 pack-years]
  - id: marker.back
    description: Words that point to something said before.
    means: back
    phrases: [(this | that | those | these | it | above | which | both | earlier entry | previous entry)]
    examples: [Never smoker. That is wrong.]
    near_misses: [Never smoker.]
  - id: marker.ahead
    description: Words that point to something said after.
    means: ahead
    phrases: [below]
    examples: [the smoking entry below is wrong]
    near_misses: [the smoking entry is wrong]
  - id: marker.record
    description: The words report what a chart or a form says.
    means: record
    phrases:
      - (chart | charted | field | header | banner | template | templated | registration | entry | designation | flowsheet | ehr | emr | form | screen shows | lists | listed | i (wrote | dictated | recorded | documented) | entered | referral | intake | triage | rooming | original | originally)
    examples: [the chart lists him as a smoker]
    near_misses: [he is a smoker]
  - id: marker.old
    description: The sentence speaks of how things stood at an earlier time.
    means: old
    phrases:
      - at that (time | visit | point)
      - (up to | as of | to) that (time | visit | point | date)
      - <time> [clinic | office | hospital | outside] (note | consultation | consult | summary | record | records | chart | visit | letter | discharge | admission | entry | questionnaire | form | intake | referral | history | assessment | report)
    examples: [30 pack-years at that time]
    near_misses: [30 pack-years at this time]
  - id: marker.criteria
    description: The rules of a screening programme, whose thresholds are not the patient's figures.
    means: criteria
    phrases:
      - >-
        (criteria | criterion | eligibility | eligible | uspstf | guideline | guidelines | threshold | qualify |
        qualifies | requirement | requires | required | needs | cutoff)
      - screening (starts | begins) at
      - (program | programme | screening) (rule | rules)
    examples: ["criteria: at least 20 pack-years"]
    near_misses: [at least 20 pack-years]
  - id: marker.only
    description: The product named is the only one.
    means: only
    phrases: [(only | exclusively | solely)]
    examples: ["smoker, cigars only"]
    near_misses: ["smoker, cigars too"]
  - id: marker.average
    description: The rate holds for all the years, or is their average.
    means: average
    phrases:
      - (average | always | invariably | throughout | consistently | the whole time | all along | whenever | during all)
    examples: [averaged 1 ppd]
    near_misses: [smoked 1 ppd]
  - id: marker.same_rate
    description: The rate is the one given last.
    means: same_rate
    phrases:
      - (the | that | this | @possessive) (same | previous | former | old | usual) (rate | amount | level | pace | quantity)
    examples: [resumed smoking at the same rate]
    near_misses: [resumed smoking at a lower rate]
  - id: marker.includes
    description: The years just given include the break.
    means: includes
    phrases:
      - (including | includes | included | include | minus | less | except | apart from | aside from | of which | of (those | these) | during which | in that time | excluding | other than)
    examples: [smoked 30 years including a 5-year break]
    near_misses: [smoked 30 years]
  - id: marker.unresolved
    description: The writer says that two accounts could not be squared.
    means: unresolved
    phrases:
      - (unresolved | unreconciled | irreconcilable)
      - (not | unable to) [be | been | yet] (reconcile | reconciled)
      - (know | unclear | sure | tell | determine) which (is | of | <number> is)
    examples: ["Smoking entries differ; unresolved"]
    near_misses: [smoking cough resolved]
  - id: marker.held
    description: An attempt or a planned quit that has lasted.
    means: held
    phrases: ["(has | have) (held | stuck | kept to it)", (stuck | kept) (to | with) it]
    examples: [her attempt to quit smoking has held]
    near_misses: [her attempt to quit smoking has not held]
  - id: marker.blank
    description: A form row that was left empty.
    means: blank
    phrases:
      - >-
        (not on file | n/a | na | not applicable | not entered | not calculated | blank | see (hpi | above | below |
        note | social) | tbd)
      - '[\[ | \(] current [smoker] [/ | ,] former [smoker] [/ | ,] never'
      - '[\[ | \(] never [smoker] [/ | ,] former [smoker] [/ | ,] current'
      - '[\[ | \(] never [smoker] [/ | ,] current [smoker] [/ | ,] former'
      - '[\[ | \(] current [smoker] [/ | ,] never [smoker] [/ | ,] former'
      - yes / no
    examples: ["Smoking status: Not on file"]
    near_misses: ["Smoking status: Never"]
