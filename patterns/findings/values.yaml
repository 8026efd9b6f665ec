# Sizes, categories and intervals. The first two are read before plain English takes their figures for something else.
format: 1
values:
  - id: finding.value.volume
    description: A volume, which is no size.
    means: power
    order: 11
    phrases: [<number> @findings_unit <number>]
    examples: [Volume 74 mm3.]
    near_misses: [Size 7 mm 3 months ago.]
  - id: finding.value.size
    description: A size in up to three dimensions, or a range of sizes.
    means: size
    order: 11
    phrases:
      - <number> [[-] @findings_unit] (x | by) <number> [[-] @findings_unit] (x | by) <number> [-] @findings_unit
      - <number> [[-] @findings_unit] (x | by) <number> [-] @findings_unit
      - <number> (- | to) <number> @findings_unit
      - <number> [-] @findings_unit
    examples: [8 x 6 mm nodule., 2-3 mm nodules.]
    near_misses: [8 x 6 images.]
  - id: finding.value.listed_size
    description: A figure that shares the unit of the next.
    means: shared_unit
    order: 11
    only_before: '[, <number>] [,] and <size>'
    not_after: '(image | images | series | nodule | nodules | #)'
    phrases: [<number>]
    examples: [Nodules of 4 and 6 mm.]
    near_misses: ['Image 4, 6 mm.']
  - id: finding.value.version
    description: The version of Lung-RADS.
    means: version
    order: 11
    only_after: (rads | lungrads | lrads)
    phrases:
      - \( [v | version | ver] (<year> | <number>) \)
      - '[v | version | ver] (<year> | <number>)'
      - \( <number> - <number> [x] \)
    examples: [Lung-RADS v1.1 category 2.]
    near_misses: [Lung-RADS 2.]
  - id: finding.value.scheme
    description: The name of Lung-RADS, with the words that lead up to its category.
    means: reworded
    order: 11
    gives: <scheme>
    phrases:
      - >-
        ((lung | l) [-] rads | lungrads | lrads | lung rad) [<version>] [final | overall] [assessment]
        [@findings_category] [<version>]
    examples: [Lung-RADS assessment category 2.]
    near_misses: [TI-RADS category 2.]
  - id: finding.value.grade
    description: A category, right after the name of the scheme.
    means: grade
    order: 11
    only_after: (<scheme> | @findings_category)
    not_before: '@time_unit'
    phrases: ['<number> [[-] (a | b | x | as | bs | xs)] [[- | /] s | \( s \)]']
    examples: [Lung-RADS 4A., Lung-RADS 2S.]
    near_misses: [Lung-RADS 5.]
  - id: finding.value.loose_grade
    description: A category where one may stand. It counts only in a sentence that names the scheme.
    means: grade
    order: 11
    only_after: '(<break> | : | = | - | \( | \[ | , | ; | to | from | is | of | as | now | remains | a | and | or)'
    not_before: ([(- | to | or) <number>] @time_unit | x <number> | / <number> | @month)
    phrases: ['<number> [-] [a | b | x | as | bs | xs] [[- | /] s | \( s \)]']
    examples: ['Lung-RADS: 3', Upgraded to 4B.]
    near_misses: ['Follow-up: 3 to 6 months.']
  - id: finding.value.day_first
    description: A date that is possible only with its day first.
    means: day_first
    order: 11
    phrases: [<figures>]
    examples: ['CT chest, 24/01/2024']
    near_misses: ['CT chest, 04/01/2024']
  - id: finding.value.first_interval
    description: The first of several intervals with one unit.
    means: first_interval
    order: 47
    only_after: (at | in)
    phrases: ['<number> [, <number>] [,] (and | then) <duration>']
    examples: ['CT at 3, 9 and 24 months.']
    near_misses: [CT at 3 to 9 months.]
  - id: finding.value.interval
    description: A length of time that does not look back.
    means: interval
    order: 47
    not_before: (ago | earlier | previously | prior | old | history)
    phrases: [<duration>]
    examples: [CT in 6 months.]
    near_misses: [CT 6 months ago.]
word_lists:
  - id: words.findings_value_kind
    description: The kinds of value that this file adds.
    means: value_kind
    words: <size> <version> <scheme> <grade> <interval>
  - id: words.findings_unit
    description: Units of length, as quantulum3 knows them.
    means: findings_unit
    words: {mm: mm, mms: mm, millimeter: mm, millimeters: mm, millimetre: mm, millimetres: mm, cm: cm, cms: cm,
            centimeter: cm, centimeters: cm, centimetre: cm, centimetres: cm, inch: inch, inches: inch}
  - id: words.findings_category
    description: The words for a category.
    means: findings_category
    words: category cat score classification class grade
  - id: words.findings_grade_letter
    description: The letters after a 4, with the S that may be joined to them.
    means: findings_grade_letter
    words: {a: A, b: B, x: X, as: AS, bs: BS, xs: XS, s: S}
