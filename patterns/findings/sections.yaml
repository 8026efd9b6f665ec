# The headings of a report. They take the place of a visit note's headings with the same words.
format: 1
sections:
  - id: finding.section.title
    description: The name and the date of the exam.
    means: report_title
    phrases:
      - (exam | examination | study | scan | procedure | test) [type | name | description | performed | title]
      - >-
        (exam | examination | study | procedure | service | scan) date [/ time] | date [of (exam | examination | study |
        service | scan)]
      - performed | completed | acquired | modality
    examples: ['Exam: CT chest']
    near_misses: [The exam is limited.]
  - id: finding.section.reason
    description: Why the exam was done.
    means: report_reason
    phrases:
      - >-
        [clinical | patient | relevant] (history | indication | indications | information | details | data | notes |
        question | statement) [provided]
      - clinical | background | eligibility
      - >-
        reason [for [the] (exam | examination | study | scan | referral)] | symptoms | signs and symptoms | risk factors
    examples: ['Indication: cough']
    near_misses: [No indication of cough.]
  - id: finding.section.comparison
    description: The earlier exams.
    means: report_comparison
    phrases:
      - >-
        (comparison | comparisons | prior | previous) [exam | exams | examination | study | studies | date | imaging |
        ct]
      - reference (exam | examination | study)
      - comp | priors | correlation | compared (with | to)
    examples: ['Comparison: none']
    near_misses: [By comparison it is small.]
  - id: finding.section.technique
    description: How the exam was done.
    means: report_technique
    phrases:
      - >-
        technique | protocol | method | acquisition | technical (factors | details | parameters) | [radiation] dose |
        contrast | ctdivol | dlp
    examples: ['Technique: low dose']
    near_misses: [The technique is good.]
  - id: finding.section.findings
    description: What was seen. All above this heading is the header.
    means: report_findings
    phrases: [findings | report]
    examples: ['Findings: none']
    near_misses: [The findings are few.]
  - id: finding.section.more
    description: More of what was seen.
    means: report_more
    phrases:
      - >-
        (lung | other | additional | incidental | non lung | ct | screening) (findings | finding) | description |
        observations
    examples: ['Other findings: none']
    near_misses: [No other findings.]
  - id: finding.section.impression
    description: The conclusion.
    means: report_impression
    phrases:
      - >-
        [final | overall] (impression | impressions | conclusion | conclusions | assessment | summary | opinion | result
        | outcome | interpretation)
    examples: ['Impression: normal']
    near_misses: [My impression is good.]
  - id: finding.section.advice
    description: What is to be done.
    means: report_advice
    phrases:
      - '[follow up | management] (recommendation | recommendations) | rec | recs | advice | management | plan'
      - >-
        [recommended | suggested] (follow up | followup) | next [step | steps | exam | study | scan | screening] |
        action
    examples: ['Recommendation: LDCT']
    near_misses: [No recommendation is made.]
  - id: finding.section.notice
    description: Text that every report carries.
    means: report_notice
    phrases:
      - >-
        (note | notice | information | message | letter) (to | for) [the | our] (patient | patients | providers |
        clinicians)
      - '[department | patient | standard] (notice | disclaimer) | legend | key | references | footnote | appendix'
    examples: ['Disclaimer: nodules are common.']
    near_misses: [The patient took notice.]
