# What each mention hangs on. The heads are the kinds of mention: a thing (a finding), a place, a quality or a size.
#
#   after.X     a word or a cue of that kind leads up to it       is.X       the meaning of its head
#   subject.X   the kind of the statement's subject               thing.X    the kind of the last thing spoken of
#   last.X      the kind, the link or a modifier of the mention before it
#
# It may give: listed (it does as the one before it), locates, joins (the subjects), part, describes, inferred, portion,
# beside, held or opens. A sentence may go on about the finding before it, or imply a nodule.
format: 1
facts:
  - id: finding.sentence.density_row
    description: A row that a density heads, and that has a size, is a nodule of that density.
    heads: [report_sentence]
    when: [density_label, has.finding_size, after_nodule]
    unless: [has.nodule, has.finding_core]
    gives: implied
    examples: ["Nodules\nNon-solid: 15 mm, with no solid focus"]
  - id: finding.sentence.refers_back
    description: A pronoun, or "the largest", goes on about the finding before.
    heads: [report_sentence]
    when: [follows, refers_back]
    gives: goes_on
    examples: [Small nodule. It is solid.]
  - id: finding.sentence.attribute_row
    description: So does a row that gives one of its attributes.
    heads: [report_sentence]
    when: [follows, attribute_row]
    unless: [has.thing_mention, has.body_part, has.body_adjective]
    gives: goes_on
    examples: ["Nodule 1\nType: solid"]
  - id: finding.sentence.fragment
    description: So do a size or a density with no noun, after a nodule.
    heads: [report_sentence]
    when: [follows, about.nodule | about.spot, has.finding_size | has.density]
    unless: [has.thing_mention, has.body_part, has.body_adjective]
    gives: goes_on
    examples: ["Nodules:\n- RUL, 4 mm\n- LLL, 6 mm"]
  - id: finding.sentence.bare_place
    description: And a lobe alone, under a nodule that has nothing yet.
    heads: [report_sentence]
    when: [follows, about.nodule, about.bare, has.place_mention]
    unless: [has.thing_mention, has.quality_mention, has.unlisted_finding, has.body_part, has.body_adjective, has.verb]
    gives: goes_on
    examples: ["Largest nodule\nRight upper lobe"]
  - id: finding.sentence.nodule_row
    description: A row with a density and no noun is a nodule of its own.
    heads: [report_sentence]
    when: [has.density, has.finding_size | attribute_row | is_cell]
    unless: [has.thing_mention, has.body_part, has.body_adjective, has.verb]
    gives: implied
    examples: ['a) RLL, solid, 7 mm']
  - id: finding.sentence.listed_row
    description: So is a lobe with a size, in a paragraph about nodules.
    heads: [report_sentence]
    when: [after_nodule, has.place_mention, has.finding_size]
    unless: [has.thing_mention, has.body_part, has.body_adjective, has.verb, about.known_finding]
    gives: implied
    examples: ["Several nodules. Representative examples follow.\n- left upper lobe, 9 mm"]
  - id: finding.sentence.first_row
    description: So is the first row of a list of attributes.
    heads: [report_sentence]
    when: [attribute_row, has.place_mention | has.finding_size]
    unless: [has.thing_mention, has.body_part, has.body_adjective]
    gives: implied
    examples: ["Lobe: RUL\nSize: 6 mm"]
  - id: finding.sentence.corrected
    description: An addendum that corrects a size or a side speaks of the nodule.
    heads: [report_sentence]
    when: [in_addendum, has.correction | has.wrong | has.now_size, has.finding_size | has.place_mention]
    unless: [has.nodule, has.known_finding, has.body_finding, has.body_part, has.body_adjective]
    gives: implied
    examples: ["Nodule.\n\nAddendum: the size should read 6 mm."]
  - id: finding.sentence.about_care
    description: A sentence of advice has no findings for the graph.
    heads: [graph_sentence]
    when: [advised | optional_care, names_care | lung_rads_name]
    unless: [suggests, nodule]
    gives: nothing
    examples: [Recommend CT.]
  - id: finding.sentence.reason
    description: Nor has one that gives the reason for the exam.
    heads: [graph_sentence]
    when: [opens.looked_for]
    gives: nothing
    examples: [Evaluate for pneumonia.]
  - id: finding.link.organ_of
    description: The organ of a segment or another part.
    heads: [place_mention]
    when: [after.of, last.place_mention]
    gives: part
    examples: [Nodule in the apex of the left lung.]
  - id: finding.link.or_else
    description: What else a finding may be, such as a vessel.
    heads: [place_mention]
    when: [after.versus, thing.thing_mention]
    gives: locates
    examples: [Nodule versus vessel in the RUL.]
  - id: finding.link.listed_subject
    description: One more organ before the verb.
    heads: [place_mention]
    when: [after.and | after.or | after.comma | after.versus, peer.opens]
    unless: [last.has_verb, after.place, after.stop, after.with, is_described, last.quality_mention]
    gives: listed
    examples: [Heart and lungs are normal.]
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
    when: [is.body_aspect, after.place | after.for | after.be, subject.place_mention]
    unless: [after.the]
    gives: describes
    adds: of_subject
    examples: [The heart is normal in size.]
  - id: finding.link.listed_place
    description: The next place of a list.
    heads: [place_mention]
    when: [after.and | after.or | after.comma | after.versus, last.place_mention]
    unless: [after.place, after.stop, after.places, after.adjoins, after.with, is_described]
    gives: listed
    examples: [Opacities in the lingula and the right lung.]
  - id: finding.link.described_organ
    description: An organ with a description of its own is a finding beside the others.
    heads: [place_mention]
    when: [is_described, after.and | after.or | after.comma | after.versus | after.with | after.negated | after.stop]
    unless: [after.place, after.of]
    gives: opens
    examples: [Small effusion and enlarged nodes.]
  - id: finding.link.next_organ
    description: Another organ, after a finding that has its place already.
    heads: [place_mention]
    when: [is.body_part, thing.has_site, after.close | after.comma | after.nothing]
    unless: [after.place, after.of, after.verb, after.places, after.adjoins]
    gives: opens
    examples: ['RUL nodule (4 mm), subcarinal node 12 mm.']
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
  - id: finding.link.size_of_core
    description: A size in the clause of a component is that of the component.
    heads: [size_mention]
    when: [after_core]
    unless: [after.size_whole]
    gives: part
    examples: [Nodule. Its core has grown from 3 mm to 8 mm.]
  - id: finding.link.size_of_subject
    description: After a verb, the size is that of the subject.
    heads: [size_mention]
    when: [after.be, subject.thing_mention | subject.place_mention]
    gives: describes
    adds: of_subject
    examples: [The nodule is 6 mm.]
  - id: finding.link.measured
    description: After "measures", it is not that of an unlisted noun in between.
    heads: [size_mention]
    when: [after.measures_as, thing.is.unlisted_finding, subject.is.nodule]
    gives: describes
    adds: of_subject
    examples: [The nodule with a notch measures 6 mm.]
  - id: finding.link.whole_size
    description: So is a size that is called the total.
    heads: [size_mention]
    when: [after.size_whole, subject.thing_mention]
    gives: describes
    adds: of_subject
    examples: ['Nodule with a cyst, total 15 mm.']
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
  - id: finding.link.detail
    description: A component or a margin belongs to the finding before it.
    heads: [thing_mention]
    when: [is.finding_core | is.finding_edge | is.finding_end, thing.thing_mention]
    gives: beside
    examples: [Nodule with smooth margins.]
  - id: finding.link.same
    description: '"The lesion" is the nodule before it.'
    heads: [thing_mention]
    when: [is.spot, after.the, thing.thing_mention, subject.is.nodule]
    unless: [has_site]
    gives: describes
    adds: of_subject
    examples: [Part-solid nodule. Its core is 4 mm and the lesion spans 9 mm.]
  - id: finding.link.named
    description: The nodule that a row calls a lesion.
    heads: [thing_mention]
    when: [is.nodule, after.label, subject.is.spot]
    gives: opens
    examples: ['Dominant lesion: solid nodule']
  - id: finding.link.made_of
    description: What a nodule is made of.
    heads: [thing_mention]
    when: [after.of, last.is.nodule]
    unless: [after.negated, after.comma, after.with]
    gives: describes
    examples: [Nodule of ground-glass attenuation.]
  - id: finding.link.inferred
    description: A finding that an earlier one is taken for.
    heads: [thing_mention]
    when: [after.suggests, thing.thing_mention | thing.place_mention | thing.quality_mention]
    unless: [after.there, after.stop]
    gives: inferred
    adds: of_subject
    examples: [Opacity suggests pneumonia.]
  - id: finding.link.unlisted_place
    description: An unlisted noun in the place of an organ is one.
    heads: [thing_mention]
    when: [is.unlisted_finding, last_word.place, after.the, thing.thing_mention]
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
    unless: [after.there, last_word.place, after.with, after.and, after.comma, is_subject, after.contrast, after.stop]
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
  - id: finding.link.joint_subject
    description: One more finding before the verb.
    heads: [thing_mention]
    when: [after.and, subject.thing_mention | subject.place_mention]
    unless: [last.has_verb, after.negated, after.with, after.there, after.stop, after.place, after.be, has_label]
    gives: joins
    examples: [Calcified nodes and granulomas reflect infection.]
  - id: finding.link.held
    description: A finding in the organ that was named first.
    heads: [thing_mention]
    when: [has_setting, subject.place_mention]
    unless: [after.stop, after.contrast]
    gives: held
    adds: subject
    examples: [The liver contains a cyst.]
  - id: finding.link.shown
    description: A finding that an unlisted subject shows takes over from it.
    heads: [thing_mention]
    when: [after.holds, thing.is.unlisted_finding]
    gives: beside
    adds: subject
    examples: [Review shows a nodule.]
  - id: finding.link.in_row
    description: A finding in the row of another takes over as the subject.
    heads: [thing_mention]
    when: [after.label, thing.thing_mention]
    gives: beside
    adds: subject
    examples: ['Nodules: a solid nodule.']
  - id: finding.link.beside
    description: A finding that comes with another.
    heads: [thing_mention]
    when: [after.with | after.holds | after.have | after.place | after.verb, thing.thing_mention]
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
