# Words that tell whose size, date or category a figure is, and how firm a piece of advice is.
format: 1
markers:
  - id: finding.marker.earlier_exam
    description: What stands beside this belongs to an earlier exam.
    means: earlier_exam
    phrases:
      - previously | previous | prior | formerly | earlier | before | last | originally | initially | at that time
    examples: ['Nodule, previously 6 mm.']
    near_misses: ['Nodule, presently 6 mm.']
  - id: finding.marker.at_baseline
    description: The size before this is that of the first exam.
    means: at_baseline
    phrases: ['(at | on [the]) baseline']
    examples: ['Nodule 8 mm, 6 mm at baseline.']
    near_misses: [Baseline nodule 8 mm.]
  - id: finding.marker.was_size
    description: What follows no longer holds.
    means: was_size
    phrases: ['was | were | from | compared | versus | vs | had been | has gone [up | down] from']
    examples: [The nodule was 6 mm.]
    near_misses: [The nodule is 6 mm.]
  - id: finding.marker.now_size
    description: What follows belongs to this exam.
    means: now_size
    phrases:
      - >-
        now | currently | current | today | presently | this (exam | examination | study | patient) | (should | to) read
    examples: [The nodule is now 6 mm.]
    near_misses: [The nodule is known.]
  - id: finding.marker.still_size
    description: An earlier exam is named, but the size still holds.
    means: still_size
    phrases:
      - >-
        [the] (previously | prior) (described | seen | noted | identified | reported | demonstrated | visualized |
        mentioned) | was (seen | noted | identified | found | detected) | {range} [in size] from | as (it was | before |
        previously)
    examples: [The previously described 6 mm nodule.]
    near_misses: [The nodule is larger than previously.]
  - id: finding.marker.size_limit
    description: A bound or a threshold, which is no size.
    means: size_limit
    phrases:
      - >-
        (less | smaller | greater | larger | more) than [or equal to] | < | <= | > | >= | under | sub | {exceed} | at
        least | threshold
      - or (less | smaller | greater | larger | more) | and (above | over | below) | (above | below) <size>
    examples: [Nodules less than 4 mm.]
    near_misses: [Nodules up to 4 mm.]
  - id: finding.marker.size_change
    description: The figure is how much it grew.
    means: size_change
    phrases:
      - ({grow} | {increase} | {decrease} | {enlarge}) [in size] by | (growth | increase | decrease) of
    examples: [It has grown by 2 mm.]
    near_misses: [It has grown to 8 mm.]
  - id: finding.marker.size_to
    description: The size that it has come to.
    means: size_to
    phrases: [(to | ->) <size>]
    examples: [From 6 mm to 8 mm.]
    near_misses: [Too small at 8 mm.]
  - id: finding.marker.size_gap
    description: The figure before this is a distance.
    means: size_gap
    phrases:
      - >-
        <size> (from the | above the | below the | away | distal to | proximal to | deep to | slices | sections | thick)
    examples: [Nodule 2 cm from the pleura.]
    near_misses: [Nodule of 2 cm on the pleura.]
  - id: finding.marker.size_mean
    description: The figure is the mean diameter.
    means: size_mean
    phrases: ['mean | {average}']
    examples: [Mean diameter 5 mm.]
    near_misses: [Meaningful diameter 5 mm.]
  - id: finding.marker.size_whole
    description: The figure is of the whole nodule.
    means: size_whole
    phrases: [total | overall | whole | entire]
    examples: [Total diameter 15 mm.]
    near_misses: [Totally solid.]
  - id: finding.marker.exam_day
    description: The date after this is the day of the exam.
    means: exam_day
    phrases:
      - >-
        (exam | examination | study | service | scan | procedure | ct) date | date [/ time] of (exam | examination |
        study | service | scan | procedure)
      - >-
        performed | completed | acquired | scanned | obtained | done | taken | collected | started | current | dos |
        today | (current | this) (study | exam | examination)
    examples: [Performed 3/4/24.]
    near_misses: [Perforated 3/4/24.]
  - id: finding.marker.date_word
    description: A label of some date.
    means: date_word
    phrases: [date]
    examples: ['Event date: 3/4/24']
    near_misses: ['Event data: 3/4/24']
  - id: finding.marker.other_day
    description: The date after this is some other event's.
    means: other_day
    phrases:
      - >-
        {compare} | comparison | comparisons | comp | prior | priors | previous | since | last | reference | outside |
        due
      - >-
        {order} | requested | request | req | requisition | referral | referred | authorised | authorized | released |
        {sign} | signature | {dictate} | transcribed | reported | report date | read | finalized | verified | approved |
        printed | addendum | dob | birth | born | visit | admitted | discussed | communicated
    examples: [Compared with 3/4/24.]
    near_misses: [Completed 3/4/24.]
  - id: finding.marker.category
    description: A category of some scheme.
    means: category
    phrases: ['@findings_category']
    examples: [Category 2.]
    near_misses: [Categorical 2.]
  - id: finding.marker.other_scheme
    description: A scheme other than Lung-RADS.
    means: other_scheme
    phrases:
      - (bi | ti | li | pi | cad | o | co) rads | birads | tirads | lirads | bosniak | agatston | calcium | cac
    examples: [BI-RADS category 2.]
    near_misses: [Lung-RADS category 2.]
  - id: finding.marker.overall
    description: The category is that of the whole exam.
    means: overall
    phrases:
      - >-
        overall | final | exam category | this patient | (upgraded | downgraded | revised | changed | amended |
        corrected | raises this | reclassified) (to | as) | <grade> [down | up] to
    examples: [Overall Lung-RADS 3.]
    near_misses: ['Over all, Lung-RADS 3.']
  - id: finding.marker.unreal
    description: The category is not the one given.
    means: unreal
    phrases: [would | if | otherwise | instead of | rather than | not | unless]
    examples: [Size alone would be category 4A.]
    near_misses: [Size alone is category 4A.]
  - id: finding.marker.s_modifier
    description: The S modifier.
    means: s_modifier
    phrases:
      - >-
        s (modifier | finding | findings | designation | qualifier) | (modifier | @findings_category) [: | -] s | \( s
        \)
      - modifier | modifiers
    examples: ['S modifier: yes']
    near_misses: [Modified score.]
  - id: finding.marker.advised
    description: Something is advised.
    means: advised
    phrases:
      - >-
        {recommend} | recommendation | recommendations | {advise} | advisable | {suggest} | should [be] | please |
        {need} | {require} | {warrant} | indicated | necessary
      - >-
        continue | continued | resume | repeat | return | repeating | next | schedule | refer | obtain | recalled |
        arrange | rec | would | proceed | due in | merits | appropriate
    examples: [CT is recommended.]
    near_misses: [CT is reassuring.]
  - id: finding.marker.optional_care
    description: It is left to the reader.
    means: optional_care
    phrases:
      - >-
        {consider} | consideration | may | might | could | can | optional | optionally | option | options |
        alternatively | alternative
    examples: [Consider PET/CT.]
    near_misses: [Considerable uptake on PET/CT.]
  - id: finding.marker.on_condition
    description: It hangs on something else.
    means: on_condition
    phrases:
      - if | unless | depending | in the event | should (it | the | this | there | symptoms | he | she)
      - as (clinically indicated | needed) | (for | in) [a] (high | higher | low) risk | at high risk
    examples: ['If it grows, biopsy is advised.']
    near_misses: ['It grew, and biopsy is advised.']
  - id: finding.marker.not_advised
    description: The test before this is not advised.
    means: not_advised
    phrases:
      - >-
        (not | no longer) [be] [currently | routinely | specifically] (recommended | advised | needed | indicated |
        required | necessary | warranted | suggested | helpful | useful | feasible | appropriate) | (would | will) not
        (add | help | change | contribute)
    examples: [Biopsy is not advised.]
    near_misses: [Biopsy is now advised.]
  - id: finding.marker.discouraged
    description: The test is advised against.
    means: discouraged
    phrases:
      - >-
        unlikely to | {decline} | {refuse} | hazardous | discouraged | against | unnecessary | contraindicated |
        insensitive | unreliable | of (limited | little | no) (value | use | utility | benefit)
      - >-
        too small (for | to) | below the (resolution | threshold | size) | {cancel} | superseded | replaced | withdrawn
        | any role | {discontinue} | {stop}
    examples: [PET/CT is unlikely to help.]
    near_misses: [PET/CT is likely to help.]
  - id: finding.marker.instead
    description: What follows is passed over for something else.
    means: instead
    phrases: [(in (place | lieu) | instead) of | rather than]
    examples: [PET/CT instead of CT.]
    near_misses: [PET/CT instead.]
  - id: finding.marker.care_done
    description: The exam or the care is in the past.
    means: care_done
    phrases:
      - >-
        was | were | prior | previous | previously | compared | comparison | since | outside | performed | obtained |
        underwent | proven | status post | seen on | noted on | recent | ago | discussed with | thank
    examples: [The prior CT was normal.]
    near_misses: [The next CT is due.]
  - id: finding.marker.within
    description: The interval is only a latest time.
    means: within
    phrases: [within | no (later | more | longer) than | in (less than | under) | up to]
    examples: [CT within 3 months.]
    near_misses: [CT in 3 months.]
  - id: finding.marker.general
    description: A statement about patients or nodules at large.
    means: general
    phrases:
      - >-
        patients | participants | people | individuals | smokers | categories | typically | usually | generally | in
        general
      - >-
        are (common | managed | followed | tracked | reviewed | defined | classified) | most [lung | pulmonary | small]
        nodules | when reported | does not (exclude | mean | rule out | guarantee)
    examples: [Small nodules are common.]
    near_misses: [The nodule is uncommon.]
  - id: finding.marker.notice
    description: Words that head a text which every report carries.
    means: report_boilerplate
    phrases:
      - >-
        reference | references | legend | key | guidelines | guideline | guidance | about | protocol | standard |
        definitions | explanation | note | notice | thresholds | criteria | categories | disclaimer | statement |
        fleischner
    examples: ['Lung-RADS reference: 1 negative']
    near_misses: ['Referred: 1 nodule']
  - id: finding.marker.visit
    description: Words that name a visit or a form, and no exam.
    means: report_of_visit
    phrases:
      - >-
        note | visit | consult | consultation | clinic | intake | checklist | counseling | call | navigator | nurse |
        phoned | scheduled
    examples: [LDCT counseling visit]
    near_misses: [LDCT revisited]
  - id: finding.marker.opener
    description: In dictation with no punctuation, a sentence starts here.
    means: sentence_opener
    phrases:
      - >-
        findings | impression | there (is | are) | no | recommend | this is | continue | resume | also | heart | lung
        rads
    examples: [no effusion there is a nodule]
    near_misses: [effusion and a nodule]
  - id: finding.marker.looked_for
    description: What follows is only the reason for the exam.
    means: looked_for
    phrases:
      - >-
        (evaluate | assess | evaluation | assessment | look | sensitivity | insensitive | limited) for | to (exclude |
        rule out) | rule out | r / o | (detection | history) of | {obscure} | (follow up | followup | surveillance) (of
        | for) | (performed | ordered | obtained | done | requested) (for | to | because of) | (resected | resection)
        for
    examples: [Evaluate for nodules.]
    near_misses: [Evaluated nodules.]
  - id: finding.marker.diagnostic
    description: A CT that is no screening one.
    means: diagnostic
    phrases:
      - >-
        diagnostic | with [iv | intravenous] contrast | contrast enhanced | angiogram | angiography | high resolution
    examples: [Diagnostic CT.]
    near_misses: [Nondiagnostic CT.]
  - id: finding.marker.addendum
    description: An addendum starts here.
    means: report_addendum
    phrases:
      - >-
        addendum | amendment | addended | correction | (amended | corrected | revised | supplementary) report | amended
    examples: ['Addendum 3/4/24: none.']
    near_misses: [Added 3/4/24.]
  - id: finding.marker.original
    description: The addendum ends here.
    means: report_original
    phrases: ['(original | initial | final) report | end [of] addendum']
    examples: [ORIGINAL REPORT]
    near_misses: [Original nodule.]
