# A toy reader, of who has tea, for the tests of engine/noun_ties.
format: 1
terms:
  - {id: tea.tea, description: A thing to have., means: tea, phrases: [tea], examples: [tea]}
  - {id: tea.milk, description: Another., means: milk, phrases: [milk], examples: [milk]}
  - {id: tea.thirst, description: A bad state., means: thirst, phrases: [thirst, thirsty], examples: [thirst]}
markers:
  - {id: tea.short, description: Bad., means: short, phrases: [short, shortage], examples: [short]}
  - {id: tea.plenty, description: Good., means: plenty, phrases: [plenty, plentiful], examples: [plenty]}
  - {id: tea.talk, description: Asking., means: talk, phrases: [screened], examples: [screened]}
  - {id: tea.aye, description: An answer., means: aye, phrases: ['yes'], examples: ['yes']}
  - {id: tea.nay, description: An answer., means: nay, phrases: ['no'], examples: ['no']}
word_lists:
  - {id: tea.adverse_terms, description: Bad states., means: adverse_term, words: thirst}
  - {id: tea.personal_terms, description: States of a person., means: personal_term, words: thirst}
  - {id: tea.adverse, description: Bad., means: adverse_cue, words: short}
  - {id: tea.verdicts, description: Good or bad., means: verdict_cue, words: short plenty}
  - {id: tea.neutral, description: Neither., means: neutral_cue, words: nay}
  - {id: tea.talking, description: Asking., means: talk_cue, words: talk}
  - {id: tea.answers, description: Answers., means: answer_cue, words: {aye: 'yes', nay: 'no'}}
