# Lung-RADS. A row gives a rank, of which the lowest wins, or nothing.
#
#   near.X, lead.X   a cue or a term just before the figure, or before it in its statement      trail.X   one just after
format: 1
facts:
  - id: finding.category.other_scheme
    description: The category of another scheme.
    heads: [category]
    when: [lead.other_scheme, near.lung_rads_name | near.category]
    unless: [near.lung_rads_name]
    gives: nothing
    adds: no_category
    examples: [BI-RADS category 2.]
  - id: finding.category.legend
    description: A category in a legend, or in a statement about patients at large.
    heads: [category]
    when: [zone.notice | general, near.lung_rads_name | near.category]
    unless: [lead.now_size, lead.overall]
    gives: nothing
    adds: no_category
    examples: [Patients with Lung-RADS 3 return sooner.]
  - id: finding.category.history
    description: A category in the history or the comparison.
    heads: [category]
    when:
      - zone.reason | zone.comparison | zone.header | lead.looked_for
      - near.lung_rads_name | near.category | lettered
    gives: nothing
    examples: ['Indication: Lung-RADS 4B.']
  - id: finding.category.changed_to
    description: The category that it was changed to.
    heads: [category]
    when: [near.overall | near.now_size, lung_rads_name | category | above.lung_rads_name, names_scheme]
    unless: [zone.notice, lead.unreal, lead.care_done, lead.numbered]
    gives: 1
    examples: [Lung-RADS 3 is upgraded to 4A.]
  - id: finding.category.unreal
    description: A category that would be, or is not, the one.
    heads: [category]
    when: [clause.unreal, near.lung_rads_name | near.category]
    gives: nothing
    adds: no_category
    examples: [Size alone would be Lung-RADS 4A.]
  - id: finding.category.earlier
    description: The category of an earlier exam.
    heads: [category]
    when:
      - lead.earlier_exam | trail.earlier_exam | clause.was_size | dated
      - near.lung_rads_name | near.category | lettered
    unless: [near.now_size, lead.overall]
    gives: nothing
    examples: [Previously Lung-RADS 3.]
  - id: finding.category.overall
    description: The overall category.
    heads: [category]
    when:
      - lead.overall | lead.now_size
      - near.lung_rads_name | near.category | opens_row
      - lung_rads_name | category
      - names_scheme
    unless: [zone.notice]
    gives: 1
    examples: ['Overall, this is best called Lung-RADS 3.']
  - id: finding.category.afterword
    description: A bare category below the conclusion, which counts only if there is no other.
    heads: [category]
    when: [zone.afterword, near.category, names_scheme]
    unless: [lung_rads_name]
    gives: 4
    examples: ["Impression: Lung-RADS 1.\n\nCategory 3 results are booked by us."]
  - id: finding.category.of_nodule
    description: The category of one nodule, which counts only if the exam has none.
    heads: [category]
    when: [near.lung_rads_name | near.category, names_scheme, lead.nodule | line.numbered | numbered | line.nodule]
    unless: [zone.impression, zone.afterword, zone.advice, zone.notice]
    gives: 3
    adds: per_nodule
    examples: ['Nodule 1: 4 mm, Lung-RADS 2.']
  - id: finding.category.stated
    description: The category is stated.
    heads: [category]
    when: [near.lung_rads_name | near.category, names_scheme]
    unless: [zone.notice]
    gives: 2
    examples: [Lung-RADS 2.]
  - id: finding.category.in_row
    description: It opens the row that names the scheme, or has a letter in such a sentence.
    heads: [category]
    when: [opens_row | lettered, lung_rads_name]
    unless: [zone.notice, second]
    gives: 2
    examples: ['Lung-RADS category for the study as a whole: 2']
  - id: finding.s.denied
    description: The S modifier is not given.
    heads: [s_modifier]
    when:
      - near.negated | near.ended | near.blank | near.unreal | near.wrong | near.gone_part | near.discouraged | is_blank | negated
    unless: [zone.notice, zone.reason, zone.comparison]
    gives: absent
    examples: [Lung-RADS 2. No S modifier.]
  - id: finding.s.given
    description: The S modifier is given.
    heads: [s_modifier]
    when: [names_s]
    unless: [zone.header, zone.title, zone.notice, zone.reason, zone.comparison, general, earlier_exam]
    gives: present
    examples: [Lung-RADS 2 with S modifier.]
