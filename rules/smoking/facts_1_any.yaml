# The table from frames to facts, in four files. Only frames about the patient's cigarettes come here, and the first row
# that fits decides. A row fits a frame whose term has one of its `heads`, that has every feature in `when` (of those
# with bars between them, any one), and none in `unless`. docs/architecture.md lists the features.
# `claims` is a status, its strength (hint, implied or stated) and the rule that a result names for it.
format: 1
facts:
  - id: fact.blank
    description: A template that nobody filled in says nothing.
    when: [blank]
    gives: nothing
    examples: ['Smoking status: Current / Former / Never']
  - id: fact.all_statuses
    description: A label that is answered with every status holds a key to its codes, and no answer.
    when: [answer.never, answer.former, answer.current]
    gives: claim
    claims: indirect hint status.indirect
    adds: unread
    examples: ['Smoking: 0 = never, 1 = former, 2 = current']
  - id: fact.counterfactual
    description: What would or might have happened is no fact.
    when: [counterfactual]
    gives: nothing
    examples: [He would have quit smoking in 2020.]
  - id: fact.bare_figure
    description: A figure alone in its sentence goes on from the last statement, or puts it right.
    heads: [ellipsis]
    when: [sequel]
    unless: [denied, uncertain]
    gives: sequel
    examples: [Smokes 1 ppd. 30 years.]
  - id: fact.medicine
    description: A medicine does not give the status.
    heads: [medicine]
    gives: claim
    claims: indirect hint status.indirect
    examples: [On varenicline.]
