# What ends a hardship, dates it, corrects it or casts doubt on it.
format: 1
markers:
  - id: social.marker.over
    description: A hardship has ended.
    means: risk_ended
    phrases:
      - >-
        (resolved | (that | this | it | which) [all] [has] (ended | passed | changed | lifted) | (been | was | were |
        is) (fixed | solved | remedied | sorted out | taken care of | alleviated) | ancient history | all [now | long]
        resolved | (he | she) no longer (does | is | has | feels) (, | . | and) | goals (are | were | have been) met |
        (was | been) (dismissed | dropped | averted | rescinded) | (has | have) (eased | passed | faded | cleared up |
        gone away) | long since (over | past | resolved) | put right | not been (the case | so | true) (since | for) |
        (worry | problem | trouble) is gone | in the rearview | a thing of the past | (is | are) [now | long] (over |
        behind (him | her | them)) | (feeling | loneliness | isolation) (is | has) (gone | lifted | passed | eased) |
        (has | have) (lifted | ended) | (long | all) (over | past | behind) | ended (when | in | after | once | with) |
        (that | this) is (history | in the past) | those day are)
      - >-
        (no longer [an | a] (issue | problem | concern | the case | true | so) | (not | neither has | neither have)
        [been] (an | a) (issue | problem | concern) (since | for (<duration> | year | month | a while | some time) | now
        | any more) | not (any more | since))
      - (back on @possessive feet | rebuilt)
      - >-
        (not (needed | used | happened | recurred | been back) [it | them | either] (since | in (year | <duration>) |
        for (year | <duration>)) | no longer (needs | needed | uses | qualifies))
      - (turned | turn) around
      - (is | are) (behind (him | her | them) now | long gone)
      - (neither | none of (this | that | it | those | those things | them)) (applies | is true | is so | is the case)
      - (stopped being (a | an) (problem | issue) | put an end to (that | it | this) | neither since)
      - (hardships | troubles | difficulties) [have] ended
      - none of (it | this | that) has recurred
      - no longer ({feel} (that way | this way | so) | does (. | ,))
    examples: [that has resolved]
    near_misses: [that has revolved]
  - id: social.marker.now_housed
    description: A home of one's own, which ends a homelessness.
    means: has_home
    phrases:
      - >-
        (@possessive own | (moved | moving) into (a | an | @possessive) | now (rents | owns | has | lives in | living in
        | in) (a | an | @possessive | the)) [own | new | subsidized] (apartment | place | home | house | studio | flat |
        condo | unit)
      - (held | had | signed) @possessive own lease
    examples: [now has his own apartment]
    near_misses: [now has his own teeth]
  - id: social.marker.back_at_work
    description: Work that has been found.
    means: back_at_work
    phrases:
      - >-
        ((found | got | started | has | landed) [a] [new | full time | steady] job | back (at | to) work | reemployed |
        re employed | rehired | (been | was | got) hired | returned to work | now (employed | working | works))
    examples: [has found a new job]
    near_misses: [has found a new doctor]
  - id: social.marker.paid_up
    description: Money troubles that are over.
    means: paid_up
    phrases:
      - >-
        (recovered financially | paid (it | them | everything) [all] off | (cleared | repaid | settled | paid off) (it |
        them | the | @possessive | all | every) | (are | is | been | were | was) [all | now | since] (cleared | repaid |
        paid off) | forgiven | written off | restored | turned back on | back on | discharged in bankruptcy)
    examples: [has paid it off]
    near_misses: [has put it off]
  - id: social.marker.caught_up
    description: Arrears that are paid.
    means: caught_up
    phrases:
      - (caught up | paid up)
    examples: [is now caught up]
    near_misses: [is now caught out]
  - id: social.marker.reunited
    description: Ties that are mended.
    means: reunited
    phrases:
      - (reconnected | reconciled | reunited | made [new | several | many] friends)
    examples: [has reconciled with her sons]
    near_misses: [has recoiled]
  - id: social.marker.long_ago
    description: A time of life that is over.
    means: long_ago
    phrases:
      - >-
        (as a (child | kid | teen | teenager | boy | girl | student | young (man | woman | adult | mother)) | growing up
        | grew up | in [@possessive] (childhood | college | youth | adolescence) | childhood)
      - >-
        (during [the] (pandemic | recession | lockdown | lockdowns | war | depression | strike) | back then | at the
        time | at that time | at <number> point | for a (time | period | spell | stretch) | (the | a) (period | year |
        stretch | time) (when | after | of) | at <number> time | (was | were | had | he | she) once)
      - >-
        (early on | at intake | when (we | she | he) (began | started | met | enrolled) | when [first] (referred | seen
        | enrolled) | at (baseline | enrollment | the start | the outset) | (his | her) [own] past | in the early (day |
        year) | recalls | remembers | reminisced | (looks | looking) back | in (his | her) younger | earlier in life |
        when (he | she) (was young | was younger | first))
      - >-
        ((freshman | sophomore | junior | senior) year | (while | when) [he was | she was] in [nursing | graduate | grad
        | law | high | medical] (school | college) | in (high | middle | grad | graduate) school)
      - (his | her | my) (old | younger | former) self
      - <number> (winters | summers | springs) ago
      - once (had | was | were | lived)
    examples: [homeless as a teenager]
    near_misses: [homeless as a result]
  - id: social.marker.that_was
    description: A time that is given to what was just told.
    means: that_was
    phrases:
      - (that | this | which) was [all] <time>
    examples: [She was in debt; that was decades ago.]
    near_misses: [That was hard.]
  - id: social.marker.nowadays
    description: A turn from how things were to how they are.
    means: nowadays
    phrases:
      - (now | these day | nowadays | since then | (has | have) since | ever since | any more | at present)
    examples: [these days she is busy]
    near_misses: [those days she was busy]
  - id: social.marker.still_so
    description: That a hardship goes on.
    means: still_so
    phrases:
      - (still (looking | searching | is | has not | out) | to this day)
    examples: [laid off and still looking]
    near_misses: [laid off and now working]
  - id: social.marker.conflict
    description: Accounts that do not agree.
    means: accounts_differ
    phrases:
      - >-
        (conflicting | (accounts | stories | reports) (conflict | differ) | discrepancy | discrepant | contradicts |
        contradictory | (different | another) story | disputes | disagrees | at odds | who is right | which [answer |
        <number>] (is | was) (true | right | correct | accurate) | (they | two) (do | did | could) not agree | disagree
        | which (account | version | story) | (both | two | their) (accounts | versions | stories) | (while | whereas |
        but) [the] (nursing | intake | registration | chart | triage | other | another) | to clarify | no way to (judge
        | know | tell) | sort ((this | it) out | out which) | needs clarification | not [been] clarified | says the
        opposite | says otherwise)
      - (question | matter) (stays | remains) open
    examples: [accounts conflict]
    near_misses: [accounts agree]
  - id: social.marker.rebuttal
    description: The patient's denial of what another has told.
    means: rebuttal
    phrases:
      - >-
        (he | she | patient) [flatly | firmly | adamantly] (denies | denied | insists | disputes | disagrees | maintains
        | sticks to | says (this | that | it) is (nonsense | untrue | not true | false | wrong))
    examples: [Patient denies this.]
    near_misses: [Patient confirms this.]
  - id: social.marker.hearsay
    description: What another person tells of the patient.
    means: hearsay
    phrases:
      - >-
        (@social_teller) (says | said | reports | reported | states | stated | tells | told | phoned | called | insists
        | describes | notes | claims | found | lists)
      - <number> (says | tells | reports)
      - (per | according to) [@possessive | the] @social_teller
    examples: [her son says]
    near_misses: [her son stays]
  - id: social.marker.own_word
    description: What the patient tells.
    means: own_word
    phrases:
      - >-
        (he | she | patient) (says | said | reports | states | admits | denies | denied | insists | tells | confirms |
        agrees)
    examples: [patient says]
    near_misses: [patient stays]
  - id: social.marker.unconfirmed
    description: A doubt that follows what it is about.
    means: unconfirmed
    phrases:
      - >-
        (unconfirmed | unverified | (not | unable to) [be | been | yet] ({confirm} | {verify} | corroborated) | not
        (sure | certain) | only guessing | not [really | actually] know for (sure | certain) | not really know | not
        been able to (verify | confirm | corroborate) | (uncorroborated | unsubstantiated | secondhand | second hand))
      - neither (account | version | story) (could | can) be (verified | confirmed)
      - (neither | none) (has been | was | is) (confirmed | verified | established)
    examples: ['evicted, but this is unconfirmed']
    near_misses: ['evicted, and this is confirmed']
  - id: social.marker.alleged
    description: A claim that the writer does not vouch for.
    means: alleged
    phrases:
      - (allegedly | alleges | alleged | claimed | rumored | anonymous)
    examples: [allegedly homeless]
    near_misses: [already homeless]
  - id: social.marker.would
    description: What would be.
    means: would
    phrases:
      - would
    examples: [she would struggle]
    near_misses: [she will struggle]
  - id: social.marker.suspicion
    description: Another person's worry about the patient.
    means: others_worry
    phrases:
      - >-
        (i | @social_teller) ([am | is | are] (worried | concerned) | worry | worries | fears) [that] (he | she |
        patient)
      - (concern | concerns | concerning) for
      - (i am | we are | i was) (concerned | worried) [that] (they | the (family | household | patient))
      - concerned [that] (he | she | they | patient) (may | might | could) be
    examples: [I worry that she is lonely.]
    near_misses: [She worries that she is lonely.]
  - id: social.marker.wrong
    description: A slip in the record.
    means: wrong
    phrases:
      - >-
        (mis click | misclick | misclicked | mischarted | mislabeled | (clicked | checked | ticked) by accident |
        misunderstood | misunderstanding)
      - (mis tap | mistap | mis keyed | miskeyed | (entry | screen | answer) (has been | was) corrected)
    examples: [the flag was a misclick]
    near_misses: [the flag was a click]
  - id: social.marker.pseudo
    description: Words that only look like a marker here.
    means: pseudo
    phrases:
      - >-
        (socially withdrawn | withdrawn from | rather (lonely | isolated) | deferred (for | because | due) | tight
        (group | circle | knit) of)
    examples: [listing deferred for lack of support]
    near_misses: [support deferred]
