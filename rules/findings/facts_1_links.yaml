# What each mention hangs on. The heads are the kinds of mention: a thing (a finding), a place, a quality or a size.
#
#   after.X     a word or a cue of that kind leads up to it       is.X       the meaning of its head
#   subject.X   the kind of the statement's subject               thing.X    the kind of the last thing spoken of
#   last.X      the kind, the link or a modifier of the mention before it
#
# It may give: listed (it does as the one before it), locates, part, describes, inferred, portion, beside, held, opens.
format: 1
facts:
  - id: finding.sentence.refers_back
    description: A pronoun, or "the largest", goes on about the finding before.
    heads: [report_sentence]
    when: [refers_back]
    gives: goes_on
    examples: [Small nodule. It is solid.]
  - id: finding.sentence.attribute_row
    description: So does a row that gives one of its attributes.
    heads: [report_sentence]
    when: [attribute_row]
    unless: [has.thing_mention, has.body_part, has.body_adjective]
    gives: goes_on
    examples: ["Nodule 1\nType: solid"]
  - id: finding.sentence.fragment
    description: So do a size or a density with no noun, after a nodule.
    heads: [report_sentence]
    when: [about.nodule, has.finding_size | has.density]
    unless: [has.thing_mention, has.body_part, has.body_adjective]
    gives: goes_on
    examples: ["Nodules:\n- RUL, 4 mm\n- LLL, 6 mm"]
  - id: finding.sentence.about_care
    description: A sentence of advice, or about the exam itself, has no findings for the graph.
    heads: [graph_sentence]
    when: [advised | lung_rads_name]
    unless: [suggests, finding_size]
    gives: nothing
    examples: [Recommend CT.]
  - id: finding.link.organ_of
    description: The organ of a segment or another part.
    heads: [place_mention]
    when: [after.of, last.place_mention]
    gives: part
    examples: [Nodule in the apex of the left lung.]
  - id: finding.link.own_subject
    description: An organ with a verb of its own starts a statement.
    heads: [place_mention]
    when: [is_subject]
    unless: [after.relative, after.place]
    gives: opens
    examples: ['No effusion, and the heart is normal.']
  - id: finding.link.in_size
    description: '"In size" says what of an organ is meant.'
    heads: [place_mention]
    when: [is.body_aspect, after.place | after.for, subject.place_mention]
    unless: [after.the]
    gives: describes
    adds: of_subject
    examples: [The heart is normal in size.]
  - id: finding.link.listed_place
    description: The next place of a list.
    heads: [place_mention]
    when: [after.and | after.or | after.comma | after.versus, last.place_mention]
    unless: [after.place, after.stop, after.places, after.with, is_described]
    gives: listed
    examples: [Opacities in the lingula and the right lung.]
  - id: finding.link.described_organ
    description: An organ with a description of its own is a finding beside the others.
    heads: [place_mention]
    when: [is_described, after.and | after.or | after.comma | after.versus | after.with | after.negated | after.stop]
    unless: [after.place, after.of]
    gives: opens
    examples: [Small effusion and enlarged nodes.]
  - id: finding.link.place_of_subject
    description: After a verb, the place is that of the subject.
    heads: [place_mention]
    when: [after.be | after.places | after.verb, subject.thing_mention | subject.quality_mention]
    unless: [after.stop, after.contrast]
    gives: locates
    adds: of_subject
    examples: [A nodule lies in the lingula.]
  - id: finding.link.place_of_thing
    description: The place of the finding before it.
    heads: [place_mention]
    when: [thing.thing_mention | thing.quality_mention]
    unless: [after.stop, after.contrast, after.and]
    gives: locates
    examples: [Nodule in the lingula.]
  - id: finding.link.further_place
    description: A further place of it.
    heads: [place_mention]
    when: [thing.thing_mention, after.place]
    unless: [after.stop]
    gives: locates
    examples: ['Nodule, small and in the lingula.']
  - id: finding.link.place_of_organ
    description: The place of an organ.
    heads: [place_mention]
    when: [thing.place_mention, after.place | after.label | after.nothing]
    unless: [after.stop]
    gives: locates
    examples: [Enlarged nodes in the mediastinum.]
  - id: finding.link.size_of_subject
    description: After a verb, the size is that of the subject.
    heads: [size_mention]
    when: [after.be | after.size_whole, subject.thing_mention | subject.place_mention]
    unless: [last.is.finding_detail]
    gives: describes
    adds: of_subject
    examples: [The nodule is 6 mm.]
  - id: finding.link.whole_size
    description: So is a size that is called the total.
    heads: [size_mention]
    when: [after.size_whole, subject.thing_mention]
    gives: describes
    adds: of_subject
    examples: ['Nodule with a solid core, total 15 mm.']
  - id: finding.link.size_of_detail
    description: The size of a component.
    heads: [size_mention]
    when: [last.is.finding_detail, last.thing_mention]
    unless: [after.comma, after.close]
    gives: part
    examples: [Nodule with a solid component of 4 mm.]
  - id: finding.link.size
    description: Any other size is that of the last thing spoken of.
    heads: [size_mention]
    when: [thing.thing_mention | thing.place_mention | thing.quality_mention]
    gives: describes
    examples: ['Nodule, 6 mm.']
  - id: finding.link.listed_quality
    description: The next quality of a list.
    heads: [quality_mention]
    when: [after.and | after.or | after.comma | after.versus, last.quality_mention]
    unless: [after.be, after.uncertain, after.stop]
    gives: listed
    examples: [The lungs are clear and expanded.]
  - id: finding.link.inferred_quality
    description: A hedged quality is inferred.
    heads: [quality_mention]
    when: [uncertain, after.uncertain, thing.thing_mention | thing.place_mention]
    gives: inferred
    examples: ['Small nodes, likely reactive.']
  - id: finding.link.quality_of_subject
    description: After a verb, the quality is that of the subject.
    heads: [quality_mention]
    when: [after.be | after.is_like | after.have, subject.thing_mention | subject.place_mention]
    unless: [after.relative, after.there]
    gives: describes
    adds: of_subject
    examples: [The heart is normal.]
  - id: finding.link.quality
    description: Any other quality is that of the last thing spoken of.
    heads: [quality_mention]
    when: [thing.thing_mention | thing.place_mention]
    unless: [after.there]
    gives: describes
    examples: ['Emphysema: mild.']
  - id: finding.link.inferred
    description: A finding that an earlier one is taken for.
    heads: [thing_mention]
    when: [after.suggests, thing.thing_mention | thing.place_mention | thing.quality_mention]
    unless: [after.there, after.stop]
    gives: inferred
    examples: [Opacity suggests pneumonia.]
  - id: finding.link.unlisted_place
    description: An unlisted noun in the place of an organ is one.
    heads: [thing_mention]
    when: [is.unlisted_finding, after.place, after.the, thing.thing_mention]
    unless: [last.is.finding_portion]
    gives: locates
    adds: place
    examples: [Nodule in the olecranon.]
  - id: finding.link.portion
    description: The finding that an area or an increase is of.
    heads: [thing_mention]
    when: [after.of | after.place, last.is.finding_portion, last.thing_mention]
    gives: portion
    examples: [Area of consolidation.]
  - id: finding.link.whole
    description: The finding that any other is of.
    heads: [thing_mention]
    when: [after.of, last.thing_mention | last.quality_mention]
    unless: [after.negated, after.comma, after.with, after.be, after.verb]
    gives: portion
    examples: [Focus of consolidation.]
  - id: finding.link.other_reading
    description: The next of several readings.
    heads: [thing_mention]
    when: [after.and | after.or | after.comma | after.versus, last.inferred]
    unless: [after.negated, after.with, is_subject, after.there]
    gives: listed
    examples: [Opacity may be scar or tumor.]
  - id: finding.link.hedged_reading
    description: A hedged finding after another is what that may be.
    heads: [thing_mention]
    when: [after.uncertain, after.comma | after.be | after.open | after.dash, thing.thing_mention | thing.place_mention]
    unless: [after.there, after.with, after.and, last.negated, after.versus]
    gives: inferred
    examples: ['Opacity, possibly pneumonia.']
  - id: finding.link.first_reading
    description: So is the first of "this versus that".
    heads: [thing_mention]
    when: [uncertain, after.comma | after.dash, thing.thing_mention]
    unless: [last.uncertain, last.negated, after.with]
    gives: inferred
    examples: ['Opacity, atelectasis versus scar.']
  - id: finding.link.identity
    description: A finding that the subject is said to be.
    heads: [thing_mention]
    when: [after.be, subject.thing_mention]
    unless: [after.there, after.place, after.with, after.and, after.comma, is_subject, after.contrast, after.stop]
    gives: inferred
    adds: of_subject
    examples: [The nodule is a granuloma.]
  - id: finding.link.listed_thing
    description: The next finding of a list.
    heads: [thing_mention]
    when: [after.and | after.or | after.comma | after.versus, last.thing_mention]
    unless: [after.negated, after.with, after.there, after.stop, after.place, after.be]
    gives: listed
    examples: [No effusion or pneumothorax.]
  - id: finding.link.held
    description: A finding in the organ that was named first.
    heads: [thing_mention]
    when: [has_setting, subject.place_mention]
    unless: [after.stop, after.contrast]
    gives: held
    adds: subject
    examples: [The liver contains a cyst.]
  - id: finding.link.beside
    description: A finding that comes with another.
    heads: [thing_mention]
    when: [after.with | after.holds | after.have | after.place | after.verb | after.label, thing.thing_mention]
    unless: [after.stop, after.there]
    gives: beside
    examples: [Effusion with atelectasis.]
  - id: finding.link.under_label
    description: A further finding under the name of an organ.
    heads: [thing_mention]
    when: [under_label]
    gives: held
    adds: subject
    examples: ['Pleura: thickening, but no effusion.']
