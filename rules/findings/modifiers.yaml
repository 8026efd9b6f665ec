# ConText modifiers of a report's own, beside those of plain English.
format: 1
modifiers:
  - id: finding.modifier.cleared
    description: A finding that is gone, or was looked for.
    means: negated
    reach: list
    terminated_by: [addition]
    phrases:
      - '[complete | interval] (resolution | clearing | clearance | disappearance | removal) of'
      - clear of | devoid of | none of
    examples: [Resolution of the effusion.]
    near_misses: [Partial resolution of the effusion.]
  - id: finding.modifier.resolved
    description: The same, just before the finding.
    means: negated
    max_scope: 6
    phrases: [resolved]
    examples: [Resolved nodule.]
    near_misses: [Resolving nodule.]
  - id: finding.modifier.gone
    description: The same, after the finding.
    means: negated
    direction: backward
    reach: list
    phrases:
      - >-
        (no longer | not) [been | be] [again | clearly | definitely | well | currently] (seen | present | visible |
        identified | evident | apparent | visualized | demonstrated | redemonstrated | confirmed | reproduced)
      - (cleared | disappeared) | (is | are) [now] gone
      - (been | was | were) [since | surgically] (removed | withdrawn | resected | excised)
    examples: [The nodule is no longer seen.]
    near_misses: [The nodule is no longer growing.]
  - id: finding.modifier.removed
    description: A part of the body that is not there.
    means: gone_part
    direction: backward
    reach: list
    phrases:
      - absent | missing | not present
      - '[(been | was | were) [since | surgically]] (removed | resected | excised)'
    examples: [The spleen is absent.]
    near_misses: [Absence of fluid.]
  - id: finding.modifier.hedge
    description: A hedge before a finding.
    means: uncertain
    reach: list
    terminated_by: [addition]
    phrases:
      - >-
        may | might | could | likely | probably | probable | possibly | possible | perhaps | presumably | presumed |
        equivocal | questionable | questioned | suspected | suspect | borderline for
      - '{suggest} | suggestive of | {favor} | {favour} | (consistent | compatible | in keeping) with'
      - >-
        (concerning | suspicious | worrisome | worrying | concern | suspicion) (for | of) | {imply} | (question |
        possibility | suggestion) of | can (represent | indicate | reflect | be seen)
      - >-
        (differential [diagnosis | considerations] | considerations) [{include} | is] | (can not | difficult to | unable
        to) [entirely | completely] (exclude | rule out)
    examples: [Opacity concerning for pneumonia.]
    near_misses: [Suspicious nodule.]
  - id: finding.modifier.versus
    description: Either of two readings.
    means: uncertain
    direction: bidirectional
    max_scope: 3
    phrases: [versus | vs]
    examples: [Atelectasis versus scar.]
    near_misses: [Atelectasis and scar.]
  - id: finding.modifier.hedge_after
    description: A hedge after a finding.
    means: uncertain
    direction: backward
    reach: list
    phrases:
      - >-
        (is | are | remains) [also | most | less | more | much less | thought | considered] (possible | suspected |
        questioned | favored | unlikely | a (possibility | consideration))
      - '[can | could] not [be] [entirely | completely | definitely | fully | totally] [be] (excluded | ruled out)'
      - (may | might | could) [also] be present | (is | are) (difficult | hard) to exclude
    examples: [A mass cannot be entirely excluded.]
    near_misses: [A mass is excluded.]
  - id: finding.modifier.afresh
    description: A new statement, which no denial before it reaches.
    means: pseudo
    direction: terminate
    phrases: [there (is | are)]
    examples: [no effusion there is a nodule]
    near_misses: [No effusion is there.]
  - id: finding.modifier.pseudo
    description: Words that only look like a denial or a doubt of the finding.
    means: pseudo
    phrases:
      - >-
        (partial | incomplete | further | some | slight | near | near complete | nearly complete | almost complete |
        partial interval) (resolution | clearing) [of]
      - >-
        (partially | partly | nearly | almost | largely | mostly | not) [yet | completely | entirely | fully] (resolved
        | cleared)
      - >-
        of (uncertain | unclear | unknown | doubtful | questionable | no) [clinical] (significance | etiology | cause |
        chronicity | age | nature)
      - >-
        not [clearly | definitely] (present | seen | visible | evident | identified) (previously | before | earlier | at
        that time | then | (on | in) [the] (prior | previous | comparison | earlier | last | baseline | <time>))
      - not previously (present | seen | visible | evident | identified) | at no (charge | cost)
      - nor (has | have) | (no | without) [significant | appreciable | substantial] [interval] change
      - without [iv | intravenous] contrast | (too small | unable) to characterize | <grade> [- | , | \(] negative
    examples: [Partial resolution of the effusion.]
    near_misses: [Resolution of the effusion.]
