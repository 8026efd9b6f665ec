# The words that make a sentence worth reading. The scan adds a word from each term that these lists miss.
format: 1
word_lists:
  - id: words.smoking_term
    description: The meanings of the terms whose words make a sentence worth reading.
    means: smoking_term
    words: '@naming_term medicine'
  - id: words.smoking_anchor
    description: Words that make a sentence worth reading.
    means: smoking_anchor
    words: smoke smokes smoked smoking smoker smokers smokeless tobacco nicotine @unit <count>
  - id: words.smoking_anchor_pair
    description: Two words that, side by side, make a note worth reading. One of them must be a sequel.
    means: smoking_anchor_pair
    words: quit_date quit_year roll_ups
  - id: words.smoking_subject
    description: Words that leave no doubt of a sentence's subject, so that alcohol before it need not be read.
    means: smoking_subject
    words: smoke smokes smoked smoking smoker smokeless tobacco nicotine cigarette
  - id: words.smoking_never_anchor
    description: Spellings of a smoking word that, on their own, more often mean something else.
    means: smoking_never_anchor
    words: packet packets
  - id: words.smoking_sequel
    description: Words that make a sentence worth reading in a note that speaks of smoking somewhere.
    means: smoking_sequel
    words: quit quitting abstinent abstinence relapsed ups
  - id: words.smoking_correction
    description: Words that make a sentence worth reading just before or after a smoking passage.
    means: smoking_correction
    words: >-
      incorrect erroneous error correction corrected correct mistake typo supersedes incorrectly wrongly mistakenly
      erroneously
  - id: words.smoking_context
    description: Words that make the sentence before a smoking passage worth reading.
    means: smoking_context
    words: drinking drinks drank
  - id: words.smoking_follow_on_term
    description: The meanings of the terms whose words make a sentence after a smoking passage worth reading.
    means: smoking_follow_on_term
    words: '@event_term failed lasted patchy habit vape cigar pipe smokeless cannabis'
  - id: words.smoking_sure_follow_on
    description: Words that make any sentence after a smoking passage worth reading.
    means: smoking_sure_follow_on
    words: >-
      wrong outdated disregard disregarded transposed misfiled misheard withdrawn accurate unresolved unreconciled
      irreconcilable reconcile reconciled actually cessation them ago since
  - id: words.smoking_follow_on
    description: Words that make a sentence after a smoking passage worth reading, if they stand among plain words.
    means: smoking_follow_on
    words: >-
      daily never none still now current currently former ongoing unknown longer more status type types otherwise
      not continues continued without present use used ever off rate exposure final last kept amount subsequent @month @time_unit
