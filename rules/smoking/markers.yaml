format: 1
markers:
  - id: marker.criteria
    description: The rules of a screening programme, whose thresholds are not the patient's figures.
    means: criteria
    phrases:
      - >-
        (criteria | criterion | eligibility | eligible | uspstf | guideline | guidelines | threshold | qualify |
        qualifies | requirement | requires | required | needs | cutoff)
      - screening (starts | begins) at
      - (program | programme | screening) (rule | rules)
      - (covers | coverage)
    examples: ["criteria: at least 20 pack-years"]
    near_misses: [at least 20 pack-years]
  - id: marker.same_rate
    description: The rate is the one given last.
    means: same_rate
    phrases:
      - (the | that | this | @possessive) (same | previous | former | old | usual) (rate | amount | level | pace | quantity)
    examples: [resumed smoking at the same rate]
    near_misses: [resumed smoking at a lower rate]
  - id: marker.choices
    description: A template's list of statuses, with none chosen.
    means: blank
    phrases:
      - >-
        [\[ | \(] (current | never) [smoker] [/ | ,] (former | current | never) [smoker] (/ | ,) (former | current |
        never)
    examples: ['Smoking status: Current / Former / Never']
    near_misses: ['Smoking status: Former']
  - id: marker.habitual
    description: Words that tell of a habit.
    means: habitual
    phrases: [(typically | usually | often | generally)]
    examples: [He will typically smoke outside.]
    near_misses: [He will smoke.]
  - id: marker.partial
    description: Words that confine a rate to a part of the years.
    means: partial
    phrases:
      - at (@possessive | the) (peak | heaviest | worst | height | end)
      - (peak | max | maximum | as (much | many) as)
      - (sometimes | at times | at one point | initially | at first | (toward | towards | near) the end)
    examples: [Smoked 2 ppd at his peak.]
    near_misses: [Smoked 2 ppd.]
  - id: marker.regular
    description: Words that limit a denial to a regular habit.
    means: regular
    phrases:
      - (regular | regularly)
    examples: [never smoked regularly]
    near_misses: [never smoked]
