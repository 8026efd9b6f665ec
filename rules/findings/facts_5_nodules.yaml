# Which findings are lung nodules, and which sizes and densities are theirs. A size's row gives a rank: the lowest wins.
#
#   in.lung, in.body   the organ that it is in      judged.X   its status      source.X   what it is inferred from
format: 1
facts:
  - id: finding.nodule.no_nodule
    description: Any other finding.
    heads: [nodule]
    unless: [is.nodule, is.spot, is_implied]
    gives: none
    examples: [Small effusion.]
  - id: finding.nodule.plain_spot
    description: An opacity or a lesion that is neither called nodular, nor solid and measured.
    heads: [nodule]
    when: [is.spot]
    unless: [has.nodule_shape, solid_spot, numbered_spot]
    gives: none
    examples: [Patchy opacity.]
  - id: finding.nodule.no_row
    description: A row that gives no size, or no place in the lungs.
    heads: [nodule]
    when: [is_implied]
    unless: [in_addendum, sized_in_lung]
    gives: none
    examples: ['Type: solid']
  - id: finding.nodule.row_name
    description: A label, whose row names the nodule itself.
    heads: [nodule]
    when: [names_row]
    gives: none
    examples: ['Nodules: the nodule has resolved.']
  - id: finding.nodule.afterword
    description: A nodule with no size or lobe, in a paragraph below the conclusion.
    heads: [nodule]
    when: [zone.afterword]
    unless: [has.finding_size, in.lobe, after.the, judged.absent]
    gives: none
    examples: ["Impression: clear.\n\nNodules are forwarded to our office."]
  - id: finding.nodule.inner_spot
    description: A focus within a nodule.
    heads: [nodule]
    when: [is.spot, beside.nodule]
    gives: none
    examples: [Nodule with a solid focus of 3 mm.]
  - id: finding.nodule.heading
    description: The word only names a row, an exam or a clinic.
    heads: [nodule]
    when: [is_blank | in_title | next.further_care | next.screening_exam | next.lung_service | next.ct_exam]
    unless: [has.finding_size, judged.absent, in.lobe, has.unlisted_finding]
    gives: none
    examples: [Nodule follow-up.]
  - id: finding.nodule.general
    description: A statement about nodules at large.
    heads: [nodule]
    when: [sentence.general]
    unless: [has.finding_size, in.lobe]
    gives: nothing
    examples: [Small nodules are common.]
  - id: finding.nodule.reason
    description: It is only the reason for the exam.
    heads: [nodule]
    when: [statement.looked_for]
    unless: [lead.advised, sentence.advised]
    gives: nothing
    examples: [Follow-up of a 6 mm nodule.]
  - id: finding.nodule.condition
    description: A nodule in a condition or in advice.
    heads: [nodule]
    when: [lead.optional_care | lead.on_condition | lead.advised]
    unless: [has.finding_size, judged.uncertain, judged.absent, in.lobe]
    gives: none
    examples: ['If a nodule appears, call.']
  - id: finding.nodule.of_the_past
    description: It is told only of an earlier exam.
    heads: [nodule]
    when: [told_of_past]
    unless: [judged.absent]
    gives: nothing
    examples: [On 1/2/23 there was a 7 mm nodule.]
  - id: finding.nodule.elsewhere
    description: It is outside the lungs.
    heads: [nodule]
    when: [in.body | source.body | of.body]
    unless: [in.lung, in.lobe]
    gives: nothing
    examples: [Adrenal nodule.]
  - id: finding.nodule.unknown_place
    description: It is in a place that no rule knows.
    heads: [nodule]
    when: [in.unknown]
    unless: [in.lung, in.lobe]
    gives: nothing
    adds: unknown_place
    examples: [Nodule in the olecranon.]
  - id: finding.nodule.other_region
    description: The exam is of another region, and the lungs are not named.
    heads: [nodule]
    when: [exam.other]
    unless: [exam.of_chest, in.lung, in.lobe, source.lung]
    gives: nothing
    examples: [Ultrasound thyroid. There is a 9 mm nodule.]
  - id: finding.nodule.explained
    description: It turned out to be something else.
    heads: [nodule]
    when: [explained]
    unless: [inferred.nodule, inferred.known_finding, is.nodule]
    gives: absent
    examples: [The nodular density corresponds to a bone island.]
  - id: finding.nodule.absent
    description: A nodule is denied, or has resolved.
    heads: [nodule]
    when: [judged.absent]
    gives: absent
    examples: [No nodules.]
  - id: finding.nodule.uncertain
    description: Its existence is doubted.
    heads: [nodule]
    when: [judged.uncertain]
    unless: [source.nodule]
    gives: uncertain
    examples: [Possible nodule.]
  - id: finding.nodule.same_doubt
    description: '"The nodule" is the doubted one before it.'
    heads: [nodule]
    when: [after.the, after_nodule.uncertain]
    unless: [has.finding_size, in.lobe]
    gives: uncertain
    examples: [Possible nodule. The nodule is faint.]
  - id: finding.nodule.same_absence
    description: Or the one that has resolved.
    heads: [nodule]
    when: [after.the, after_nodule.absent]
    unless: [has.finding_size, in.lobe]
    gives: absent
    examples: [The nodule has resolved. The nodule was likely infection.]
  - id: finding.nodule.present
    description: A lung nodule, mass or granuloma.
    heads: [nodule]
    gives: present
    examples: [Lung nodule.]
  - id: finding.size.bound
    description: A bound or a threshold.
    heads: [size]
    when: [before.size_limit | at.size_limit | next.size_limit]
    gives: nothing
    examples: [Nodules less than 4 mm.]
  - id: finding.size.put_right
    description: A size that is put right.
    heads: [size]
    when: [before.unreal, after_size]
    gives: nothing
    examples: ['The nodule is 12 mm, not 21 mm.']
  - id: finding.size.no_size
    description: How much it grew.
    heads: [size]
    when: [before.size_change]
    gives: nothing
    examples: [The nodule has grown by 2 mm.]
  - id: finding.size.grown_to
    description: The second of "from this to that".
    heads: [size]
    when: [at.size_to, after_size]
    gives: 2
    adds: same_nodule
    examples: [The nodule grew from 6 mm to 8 mm.]
  - id: finding.size.earlier
    description: The size at an earlier exam.
    heads: [size]
    when: [last.was_size | last.earlier_exam | trail.earlier_exam]
    unless: [last.now_size, trail.now_size]
    gives: nothing
    examples: ['Nodule, previously 6 mm.']
  - id: finding.size.dated
    description: So is a size with a date, beside another.
    heads: [size]
    when: [dated | trail.at_baseline, after_size | before_size]
    unless: [last.now_size]
    gives: nothing
    examples: ['Nodule 8 mm, 6 mm on 1/2/23.']
  - id: finding.size.series
    description: Of sizes side by side, as in a table of dates, the last is taken for the present one.
    heads: [size]
    when: [next.finding_size]
    gives: nothing
    examples: [Nodule 9 mm  7 mm]
  - id: finding.size.mean
    description: The mean diameter.
    heads: [size]
    when: [lead.size_mean | own.size_mean]
    unless: [is_gloss_alone]
    gives: 1
    adds: mean same_nodule
    examples: ['Nodule 7 x 5 mm, mean 6 mm.']
  - id: finding.size.now
    description: The size now.
    heads: [size]
    when: [last.now_size | trail.now_size | lead.size_whole]
    gives: 2
    adds: same_nodule
    examples: [The 9 mm nodule is now 6 mm.]
  - id: finding.size.stated
    description: Its longest dimension.
    heads: [size]
    gives: 3
    examples: [A 6 mm nodule.]
  - id: finding.lobe.stated
    description: A lobe that is neither denied nor put right.
    heads: [lobe]
    unless: [before.negated, before.instead, corrected_after]
    gives: lobe
    examples: [Nodule in the RUL.]
  - id: finding.density.stated
    description: A density that is neither denied nor past.
    heads: [density]
    when: [is_own]
    unless: [negated, last.was_size, last.earlier_exam]
    gives: density
    examples: [Solid nodule.]
