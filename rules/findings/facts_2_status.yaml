# Whether an observation or a part of the body is there. The features are those of the links, and the modifiers.
format: 1
facts:
  - id: finding.status.doubted_afresh
    description: A hedge ends the denial of a list.
    heads: [observation]
    when: [doubted_afresh, uncertain]
    gives: uncertain
    examples: ['No effusion, possible pneumonia.']
  - id: finding.status.not_the_denied
    description: What is denied lies in this finding, or is a change in it.
    heads: [observation]
    when: [denied_before, after.the, after.place | after.of]
    unless: [after.negated]
    gives: present
    examples: [No calcification in the nodule.]
  - id: finding.status.gone
    description: It is said to have gone.
    heads: [observation]
    when: [said_gone]
    gives: absent
    examples: [The nodule that was new on the prior study has resolved.]
  - id: finding.status.none
    description: Its row counts none.
    heads: [observation]
    when: [answer_zero]
    gives: absent
    examples: ['Nodules: 0']
  - id: finding.status.denied
    description: It is denied, or gone.
    heads: [observation]
    when: [negated | never | ended]
    gives: absent
    examples: [No effusion.]
  - id: finding.status.hedged_nature
    description: Only its nature is in doubt.
    heads: [observation]
    when: [doubt_of_nature]
    gives: present
    examples: [Probably benign nodule.]
  - id: finding.status.other_reading
    description: It is one of several readings.
    heads: [observation]
    when: [link.inferred, after.uncertain | listed.uncertain]
    gives: uncertain
    examples: ['Blunting, which may be due to fluid or scar.']
  - id: finding.status.hedged
    description: It is hedged.
    heads: [observation]
    when: [uncertain]
    gives: uncertain
    examples: [Possible pneumonia.]
  - id: finding.status.present
    description: It is stated.
    heads: [observation]
    gives: present
    examples: [Small effusion.]
  - id: finding.status.removed
    description: The part was removed, or is missing.
    heads: [anatomy]
    when: [gone_part, link.opens]
    unless: [is.known_finding, is.unlisted_finding, is.body_finding, is.nodule, is.spot, is_described]
    gives: absent
    examples: [The spleen is absent.]
  - id: finding.status.there
    description: Any other part is there, even under a denied finding.
    heads: [anatomy]
    gives: present
    examples: [No pleural effusion.]
