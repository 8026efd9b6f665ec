# Figures that plain English passes over as noise, and that tell something of an action.
format: 1
values:
  - id: action.value.patch_strength
    description: A strength that only nicotine patches have.
    means: patch_strength
    order: 11
    gives: 7 14 21
    phrases: [<number> mg]
    examples: [Start the 21 mg patch.]
    near_misses: [Start the 5 mg patch.]
  - id: action.value.dose
    description: Any other dose.
    means: reworded
    order: 11
    gives: <dose>
    phrases: [<number> mg]
    examples: [Add 2 mg lozenges.]
    near_misses: [Add 2 lozenges.]
  - id: action.value.minutes
    description: Minutes, as counselling is billed by.
    means: reworded
    order: 11
    gives: <minutes>
    phrases: [<number> (min | minutes)]
    not_after: (every | q | within)
    examples: ["Cessation counseling, 4 minutes."]
    near_misses: [Nicotine gum every 60 minutes.]
  - id: action.value.a_day
    description: '"A day to quit" is a date, and no rate or length.'
    means: reworded
    order: 11
    gives: day
    phrases: [a day]
    only_before: to (quit | stop)
    examples: [Will pick a day to quit.]
    near_misses: [Cut down to a pack a day before the quit date.]
word_lists:
  - id: words.actions_value_kind
    description: The kinds of value that this file adds.
    means: value_kind
    words: <patch_strength> <dose> <minutes>
    examples: [Start the 21 mg patch.]
