# Phrases name a list as @list, and the code looks it up by the same name. A site can add to any of them.
format: 1
word_lists:
  - id: words.ones
    description: The numbers from one to nine.
    means: ones
    words: {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9}
  - id: words.teens
    description: The numbers from ten to nineteen.
    means: teens
    words: {ten: 10, eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17,
            eighteen: 18, nineteen: 19, dozen: 12}
  - id: words.tens
    description: The tens up to ninety.
    means: tens
    words: {twenty: 20, thirty: 30, forty: 40, fourty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90}
  - id: words.ordinal
    description: Ordinals in words, for birthdays and days of the month.
    means: ordinal
    words: {first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9,
            tenth: 10, eleventh: 11, twelfth: 12, thirteenth: 13, fourteenth: 14, fifteenth: 15, sixteenth: 16,
            seventeenth: 17, eighteenth: 18, nineteenth: 19,
            twentieth: 20, thirtieth: 30, fortieth: 40, fiftieth: 50, sixtieth: 60, seventieth: 70, eightieth: 80}
  - id: words.denominator
    description: Fractions in words.
    means: denominator
    words: {half: 2, third: 3, thirds: 3, quarter: 4, quarters: 4, fourth: 4, fourths: 4}
  - id: words.vague_count
    description: Counts that give no number.
    means: vague_count
    words: few several couple many handful numerous multiple
  - id: words.hedge
    description: Words that make a figure approximate.
    means: hedge
    words: about approximate around ~ nearly almost estimated estimates estimate maybe perhaps probably possibly circa ca likely
  - id: words.addition
    description: The word that adds a fraction to a count.
    means: addition
    words: and
  - id: words.value_kind
    description: The values that a phrase may name.
    means: value_kind
    words: >-
      <age> <blank> <break> <date> <decade> <duration> <figures> <fraction> <mask> <noise> <number> <ordinal> <per> <span>
      <time> <year>
  - id: words.measure
    description: The values that can be bounded or hedged.
    means: measure
    words: <duration> @quantity
  - id: words.quantity
    description: A reader's amounts. English has none.
    means: quantity
    words: ''
  - id: words.measured
    description: The nouns that an amount may describe. A reader adds its own.
    means: measured
    words: habit
  - id: words.count
    description: A reader's counts of things. English has only bare numbers.
    means: count
    words: <number>
