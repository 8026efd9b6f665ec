# A reader adds its own values to @measure, and they take these bounds and hedges too.
format: 1
values:
  - id: bound.at_least
    description: A lower bound on an amount or a duration.
    means: lower_bound
    order: 50
    not_after: (no | not)
    phrases:
      - >-
        (at least | (more | greater | better | longer) than [or equal to] | > | >= | in excess of | upwards of | exceeds | exceeding | exceeded |
        (no | not) (less | fewer) than | [a] minimum [of] | north of) [@hedge] (@measure | <number>)
      - (@measure) (or (more | greater | longer) | [,] (maybe | possibly | probably | if not) more | minimum | [,] at [a | the] [very] (least | minimum))
    not_before: (@measure | <number>)
    examples: [at least 30 years, ">40 yrs"]
    near_misses: [the least of 30 years]
  - id: bound.plus
    description: '"Plus" that ends an amount, and adds no other thing.'
    means: lower_bound
    order: 50
    phrases: [(@measure) (+ | plus)]
    only_before: (. | , | ; | \) | <break> | for | x | of | at | since | ago | history | @measured | and | but)
    examples: [for 30 years plus.]
    near_misses: [for 30 years plus another job]
  - id: bound.over
    description: '"Over" as a lower bound. After an amount it only introduces the years.'
    means: lower_bound
    order: 50
    phrases: ["[well] over (@measure)"]
    not_after: (@quantity | accumulated | spread | stretched | extended)
    not_before: (period | span)
    examples: [for over 35 years]
    near_misses: [spread over 35 years]
  - id: bound.ceiling
    description: An upper bound alone, which is a range from zero.
    means: ceiling
    order: 50
    phrases:
      - ((less | fewer) than | < | <= | under | below | short of [the] | at most | (no | not) more than) (@measure | @count | <number>)
      - (@quantity) (or (less | fewer) | at most)
    not_after: just
    examples: [under 10 years]
    near_misses: [just under 10 years]
  - id: hedge.amount
    description: A hedge on an amount or a duration.
    means: hedged
    order: 52
    phrases:
      - >-
        (@hedge | close to | just under | the better part of | some | something like | in the (region | neighborhood | order) of | on the order of) [at | to be | as | of]
        [a | an] [total of] (@measure | <number>)
      - estimated [lifelong | cumulative | total] (exposure | total | history | burden | consumption | intake | use | load) [is | was | of] @measure
      - (@measure) [,] (or so | ish | give or take | more or less | or thereabouts)
      - (@measure) \( @hedge \)
    examples: [about 20 years]
    near_misses: [asked about the 20 visits]
