format: 1
modifiers:
  - id: modifier.condition
    description: A condition or an open question.
    means: condition
    reach: clause
    phrases:
      - '(if | as though | unless | in case [of] | as needed for | prn | contingent on | conditional on)'
      - should (he | she | they | there | patient | the patient)
      - '({ask} | {wonder}) (how | about how)'
      - '({return} | {call} | {watch} | {monitor} | come back | look out | be alert) [to the (er | ed | emergency department)] for'
      - wait (until | till)
      - '({wish} | {assume} | {suppose} | {pretend}) [that] (he | she | i)'
      - once (he | she | they | patient) (has | have | is)
      - (not true | untrue) that
      - '({feel} | {look} | {sound}) like (he | she | i)'
      - had (he | she | i) (not | been)
    examples: [call if fever develops]
    near_misses: [fever develops]
  - id: modifier.advice
    description: Advice, which says nothing of what is so.
    means: advice
    reach: clause
    phrases:
      - '({advise} | advice | {recommend} | {encourage} | {urge} | {suggest} to | {warn} | {remind} | told [him | her | patient] to)'
      - '(should | must | {need} to | imperative | {avoid} | avoidance | not to | risk (of | for) | prevention)'
      - '({prefer} | {request} | {ask} | {demand} | {propose}) that'
      - (essential | important | vital | critical | crucial | necessary) that
      - (is | 's) time (he | she)
    examples: [advised to rest]
    near_misses: [rested as was wise]
  - id: modifier.advice_after
    description: Advice, in the passive voice.
    means: advice
    direction: backward
    reach: clause
    phrases:
      - >-
        [(was | were | is | are) [again | strongly]] (encouraged | advised | recommended | reinforced | urged |
        emphasized | stressed)
    examples: [rest was advised]
    near_misses: [rest was achieved]
  - id: modifier.uncertain
    description: Not asked, not answered or not known.
    means: uncertain
    direction: bidirectional
    reach: clause
    phrases:
      - (unknown | unclear | uncertain | unsure | undetermined | unavailable | unobtainable | unspecified | unquantified | undocumented | deferred | unverified)
      - 'not [be | been | yet] (asked | assessed | obtained | reviewed | addressed | discussed | covered | established | determined | known | clear | sure | certain | updated | verified | confirmed | recorded | documented | collected | available | elicited | specified | stated | quantified | recalled | ascertained | clarified | answer | answering | answered | gone into)'
      - '(unable to | can not | could not | does not | did not | do not) [be] ({obtain} | {assess} | {determine} | say | recall | remember | tell | know | ask | confirm | verify | quantify | provide | estimate | reconstruct | answer | give | learn)'
      - '({decline} | {refuse} | prefers not) to (answer | discuss | say | disclose | provide)'
      - (unknown | unclear | unsure) if ever
      - (nothing is known | whether | no idea | did not come up)
      - 'rather not [answer | say | discuss]'
      - (says | said | gives) nothing (on | about | of)
      - (is | was) silent (on | about)
      - (could | can) be (confirmed | obtained | established | determined)
      - (still | remains | remain) unverified
      - 'no [new | newer | further | recent | other] (information | data | details) (on | about | regarding)'
      - 'never [been] (asked | assessed | obtained | documented | recorded | established | answered)'
      - (was | were) not taken
      - 'not [be | been | yet] (given | provided | mentioned)'
      - (could | can) be (reconstructed | recalled | quantified)
      - (without | not) knowing
      - unable to complete
      - (did | could) not (get into | go into | discuss | address | review | cover | inquire | guess)
      - (neglected | forgot) to ask
      - 'no history on file [for]'
    examples: [allergy status unknown]
    near_misses: [allergy status known]
  - id: modifier.possible
    description: A guess, or a thing still to be ruled out.
    means: uncertain
    max_scope: 4
    phrases:
      - >-
        (possibly | possible | questionable | suspected | probable | may be | might be | concern for | suspicion of)
      - '[can not | not | unable to] (rule out | exclude)'
      - (query | r / o)
      - not really a
    examples: [possible pneumonia]
    near_misses: [pneumonia was ruled out]
  - id: modifier.not_excluded
    description: What cannot be excluded is possible.
    means: uncertain
    direction: backward
    reach: clause
    phrases:
      - (can | could) not be (excluded | ruled out)
    examples: [Pneumonia cannot be excluded.]
    near_misses: [Pneumonia was excluded.]
  - id: modifier.relative
    description: The family history, named in a sentence.
    means: relative
    reach: list
    phrases:
      - family history of
    examples: [family history of gout]
    near_misses: [history of gout]
  - id: modifier.people
    description: Words of a guideline or a leaflet, which speak of people in general.
    means: people
    reach: sentence
    phrases:
      - (those (who | with) | if you)
      - those (<number> | age | <span> | <time>)
      - '(for | in | to) [high risk | low risk] @people'
      - '(criteria | guidelines | guideline) ({count} | {include} | {require})'
      - (reference (range | ranges | interval | values) | lab reference)
      - a person (has | who | is)
    examples: [screening is for adults over 50]
    near_misses: [screening is for her]
