# How the engine is to treat the terms and markers of social risks. patterns/english says what each list does.
format: 1
word_lists:
  - id: words.social_adverse_term
    description: A denial of a hardship is good news.
    means: adverse_term
    words: '@hardship_term'
  - id: words.social_personal_term
    description: The terms that are said of a person, so that their subject is one.
    means: personal_term
    words: homeless unemployed isolated couch_surfing unsheltered eviction
  - id: words.social_personal_verb
    description: The verbs of getting by, whose subject is a person.
    means: personal_verb
    words: '{afford} {live} {sleep} {reside} {feel} {struggle} {rely} {skip} {owe} {eat} {worry} {beg} {borrow}'
  - id: words.social_verb_term
    description: The terms that may be verbs.
    means: verb_term
    words: paying paying_for managing living_alone
  - id: words.social_ignored_term
    description: The terms that only hide others.
    means: ignored_term
    words: social_look_alike
  - id: words.social_framed_marker
    description: The markers that are judged like terms.
    means: framed_marker
    words: kin
  - id: words.social_adverse
    description: The markers that say that a resource is wanting.
    means: adverse_cue
    words: trouble worry scarce arrears losing cut_off need_named
  - id: words.social_verdict
    description: The markers that say how a resource stands.
    means: verdict_cue
    words: '@adverse_cue enough secure'
  - id: words.social_neutral
    description: The markers that add nothing to a denial, so that "no bills" is no lack.
    means: neutral_cue
    words: having there_is billed answer_no answer_none
  - id: words.social_finding
    description: The markers whose denial dismisses a hardship, as in "loneliness is not a problem".
    means: finding_cue
    words: trouble worry screened_positive
  - id: words.social_talk
    description: The marker of asking and teaching.
    means: talk_cue
    words: needs_talk
  - id: words.social_answers
    description: The answers of screens.
    means: answer_cue
    words: {answer_yes: 'yes', answer_no: 'no', answer_none: none, answer_clear: clear, item_true: 'true',
            item_false: 'false', item_risky: 'true', answer_declined: missing, unasked: missing}
  - id: words.social_options
    description: The options of screens.
    means: option_cue
    words: item_true item_false
  - id: words.social_items
    description: The markers of an item of a screen.
    means: item_cue
    words: screen_wording needs_talk
  - id: words.social_light
    description: Words that may stand between a resource and what is said of it.
    means: linking_word
    words: >-
      basic healthy nutritious fresh balanced monthly regular nearby locally network group circle friend relative
      {stack} {pile} {dollar} {save} next week rest house table hand living whole entire way accessible {member} person
      make
  - id: words.social_overlapping_marker
    description: >-
      The meanings of the markers that tell of a setting, and so neither hide other markers nor are hidden by them.
    means: overlapping_marker
    words: >-
      falls_short no_worry no_concerns hearsay own_word rebuttal others_worry located for_lack_of_home needs_met
      for_instance screen_wording to_pay risk_ended paid_up caught_up back_at_work has_home reunited long_ago nowadays
      accounts_differ unconfirmed month_end that_was rations will_help mostly there_is to_get_by so_others_eat
      going_without choosing losing_it never_in_touch counted_on cohabiting of_a_child teaching for_everyone insurer
      own_business nothing_ahead illness_of_eating pastime by_choice unfriendly less_than living able billed earnings
      kin household warmly regularly skimping wanting leaflet pays having in_touch making keeping would never_without
      moved_out would_go_hungry visits_often worry
