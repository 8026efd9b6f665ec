# Words that carry a statement and bring in no subject of their own. Any other noun or verb does, so "stopped lisinopril"
# and "married 30 years" are about something else.
format: 1
word_lists:
  - id: words.general_noun
    description: 'Nouns for an aspect of something: its use, its amount, its time or its record.'
    means: general_noun
    words: >-
      {use} usage user consumption intake {habit} {exposure} {history} status {type} {product} {form} {pattern}
      routine {amount} {quantity} {number} {rate} {level} {pace} {total} {figure} {count} {estimate} {average} burden
      {sum} {time} {date} {period} {stretch} {spell} {phase} {interval} duration length span course {point} rest
      remainder life lifelong {attempt} {age} year month week day night weekend morning evening past present {comment}
      {detail} {answer} {entry} {note} @encounter @ordinal last next {part} {stint} way same unchanged constant steady
      many whole entire middle few @month @season value basis
  - id: words.light_verb
    description: Verbs that add little but tense or aspect.
    means: light_verb
    words: >-
      {use} {continue} {remain} {stay} {keep} {maintain} {go} {get} {come} {run} {last} {make} {take} {become}
      {manage} {happen} {occur} {span} {stretch} {total} {amount} {average} done doing @reporting
  - id: words.reporting
    description: Verbs that tell what someone said or thinks. Their subject is an informant.
    means: reporting
    words: >-
      {report} {state} {say} {tell} {deny} {confirm} {note} {recall} {remember} {add} {think} {believe} {estimate}
      {guess} {admit} {endorse} {acknowledge} {describe} {mention} {insist} {explain} {clarify} {verify} {corroborate}
      {volunteer} {reiterate} {provide} {relate} {answer} {reply} {claim} {list} {show} {record} {document} {indicate} {read} puts
      gives places
  - id: words.implicative
    description: 'Words after which an infinitive is a fact: who managed to stop, stopped.'
    means: implicative
    words: >-
      {manage} able {continue} {begin} {start} used {cease} {seem} {appear} {claim} known found noted reported on proud
      pleased happy glad use only had
  - id: words.judged
    description: 'Verbs after which an infinitive is a fact in the passive alone: is considered to be stable.'
    means: judged
    words: considered deemed judged
  - id: words.degree
    description: Adjectives of degree, length or kind of use, which change nothing else about it.
    means: degree
    words: >-
      heavy light moderate mild significant extensive long longstanding standing term time chronic regular habitual
      big known lifelong total complete continuous steady daily
  - id: words.takes_clause
    description: Verbs whose object may be a clause with no "that".
    means: takes_clause
    words: '@reporting {promise} {hope} {wish} {vow} {expect}'
  - id: words.ends_time
    description: Words that make a time of the noun before them, as in "two summers ago".
    means: ends_time
    words: ago
  - id: words.asking
    description: Verbs of asking, whose clause dates a reply and not what it tells of.
    means: asking
    words: '{ask} {question} {prompt} {interview} {screen} {query}'
