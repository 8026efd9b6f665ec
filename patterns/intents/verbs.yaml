# What is to be done. Each is read as a verb, or as the noun that heads its phrase. A verb that no rule lists is read by
# its place, as an instruction.
format: 1
terms:
  - id: intent.verb.obtain
    description: Getting a test.
    means: deed_obtain
    phrases:
      - >-
        {obtain} | {get} | {check} | {draw} | {collect} | {send} (off | out) [for] | {send} for | {measure} | run |
        {screen} for | {test} for
    examples: [Obtain a chest film.]
    near_misses: [Send a message.]
  - id: intent.verb.order
    description: Ordering.
    means: deed_order
    phrases:
      - '{order} | reorder | reordered | {request} | {put} in for | {apply} for'
    examples: [Order a chest film.]
    near_misses: [It is a sleep disorder.]
  - id: intent.verb.repeat
    description: Doing again.
    means: deed_repeat
    reads_as: repeat
    phrases:
      - 'repeat | recheck | re check | redraw | retest'
    examples: [Recheck the potassium.]
    near_misses: [Check the potassium.]
  - id: intent.verb.repeated
    description: Done again.
    means: deed_repeat
    reads_as: repeated
    phrases:
      - 'repeated | rechecked | re checked | redrawn | repeating | rechecking'
    examples: [The film will be repeated.]
    near_misses: [The film will be checked.]
  - id: intent.verb.schedule
    description: Booking.
    means: deed_schedule
    phrases:
      - >-
        {schedule} | {reschedule} | {arrange} | {book} | {set} [him | her | them | you | [the] patient] up | {come} for
        | {coordinate} | {make} [an | a] appointment (to | with) | {make} arrangements (to | for)
    examples: [Set her up for an MRI.]
    near_misses: [Set a goal.]
  - id: intent.verb.perform
    description: Carrying out.
    means: deed_perform
    phrases:
      - >-
        {perform} | {undergo} | {proceed} [with | to] | {pursue} | ({move} | {go}) forward with | {move} ahead with |
        done | {conduct}
      - >-
        {take} [him | her | [the] patient] [back] to [the] (operating room | or for) | {go} [back] to [the] operating
        room
    examples: [Proceed with biopsy.]
    near_misses: [Move the bed.]
  - id: intent.verb.start
    description: Starting.
    means: deed_start
    phrases:
      - >-
        {start} | {begin} | {initiate} | initiation | {add} | addition | {restart} | {resume} | {institute} | {try} |
        {introduce} | {implement} | {place} | {put} | {fit} | {go} back on | {go} (to | back to) | {get} (him | her |
        [the] patient) [started] on | {step} up to | {commence} | {attend} | {participate} in | {engage} in | {enroll} |
        {work} on
    examples: [Start Zorvex.]
    near_misses: [Go back home.]
  - id: intent.verb.prescribe
    description: Prescribing.
    means: deed_prescribe
    phrases:
      - >-
        {prescribe} | {prescription} | {script} | rx | {refill} | {renew} | ({call} | {phone} | {send}) (in | into) |
        {write} [him | her] for | {dispense} | {sample}
    examples: [Call in Zorvex.]
    near_misses: [Call us.]
  - id: intent.verb.give
    description: Giving.
    means: deed_give
    phrases:
      - '{give} | {provide} | {administer} | {receive} | {supply} | {offer} | {write} | {issue} | {make}'
    examples: [Give Zorvex 5 mg.]
    near_misses: [Forgive the delay.]
  - id: intent.verb.treat
    description: Treating with something.
    means: deed_treat
    phrases:
      - '{treat} | {cover} | {manage} | {premedicate} | {supplement} with'
    examples: [Treat with Zorvex.]
    near_misses: [Treatment failed.]
  - id: intent.verb.use
    description: Taking or using.
    means: deed_use
    phrases:
      - '{take} | {use} | {apply} | {wear} | reapply | {utilize} | {alternate}'
    examples: [Wear a sling.]
    near_misses: [It is useless.]
  - id: intent.verb.continue
    description: Going on with something.
    means: deed_continue
    phrases:
      - >-
        {continue} | continuation | ({remain} | {stay}) on | {maintain} | no (change | changes) (to | in) | {go} on
        [with] | be compliant with | comply with | {carry} on [with] | {leave} (him | her) on | leave on | {complete} |
        {finish} | {keep} [him | her | [the] patient] on | ({adhere} | {stick}) (to | with)
    examples: [Stay on Zorvex.]
    near_misses: [Stay calm.]
  - id: intent.verb.adjust
    description: Changing a dose or an amount.
    means: deed_adjust
    phrases:
      - >-
        {increase} | {decrease} | {reduce} | {lower} | {raise} | {double} | {adjust} | {adjustment} | {titrate} |
        {uptitrate} | replete | repleted | {taper} | {wean} | {cut} (back | down) [on] | {limit}
        | {restrict} | {minimize} | {advance} | back off [on] | {modify} | {optimize} | {maximize} | {go} (up | down) on
    examples: [Cut back on salt.]
    near_misses: [Cut the pill.]
  - id: intent.verb.switch
    description: Changing one thing for another.
    means: deed_switch
    phrases:
      - '{change} | {switch} | {transition} | {convert} | {substitute} | {replace}'
    examples: [Switch to Zorvex.]
    near_misses: [It is unchanged.]
  - id: intent.verb.stop
    description: Stopping or holding.
    means: deed_stop
    phrases:
      - >-
        {stop} | {discontinue} | discontinuation | {hold} [off [on]] | {withhold} | {quit} | {cease} | {cancel} | skip |
        {put} off | ({shut} | {turn}) off | {give} up | be off | {suspend} | {come} off | {take} (him | her) off
    examples: [Hold off on Zorvex.]
    near_misses: [Come back.]
  - id: intent.verb.avoid
    description: Avoiding.
    means: deed_avoid
    phrases:
      - >-
        {avoid} | avoidance | ({refrain} | {abstain}) [from] | ({stay} | {keep}) (away from | off | out of) |
        {eliminate} | {keep} (him | her) off | {cut} out | {steer} clear of
    examples: [Stay away from salt.]
    near_misses: [Stay on Zorvex.]
  - id: intent.verb.refer
    description: Sending to another service.
    means: deed_refer
    phrases:
      - >-
        {refer} | {referral} | {consult} | {consultation} | {send} (him | her | them | [the] patient) [back] (to | for)
        | {establish} care
    examples: [Send her to urology.]
    near_misses: [Send her a letter.]
  - id: intent.verb.see
    description: Seeing a clinician.
    means: deed_see
    phrases:
      - '{see} | {visit} | {meet} with | evaluated by | ask'
    examples: [She should see a dentist.]
    near_misses: [She should meet her goal.]
  - id: intent.verb.monitor
    description: Watching.
    means: deed_monitor
    phrases:
      - >-
        {monitor} | {watch} | {observe} | {track} | {trend} | {keep} (an eye on | a close eye on | track of) | {weigh} |
        log | record | {keep} a (log | diary | record | journal)
    examples: [Keep an eye on the potassium.]
    near_misses: [Keep the eye covered.]
  - id: intent.verb.follow
    description: Following a patient, a value or a regimen.
    means: deed_follow
    phrases:
      - '(follow | follows | followed | be following) [along]'
    examples: [We will follow the potassium.]
    near_misses: [We will follow up.]
  - id: intent.verb.return
    description: Coming back for a visit.
    means: deed_return
    phrases:
      - >-
        {follow} [back] up | followups | {return} [to [the | our | my] (clinic | office) | visit
        | appointment] | {come} (back | in | to [the | our | my] (clinic | office)) | {bring} (him | her) (back | in)
      - >-
        {see} [him | her | them | you | [the | this] patient] (back | again) | {see} (him | her | them | you | me | us |
        [the | this] patient) | be seen
      - >-
        {reevaluate} | {reassess} | re ({evaluate} | {assess}) | {revisit} | meet with (him | her) | {check} on (him |
        her) | {recheck} (him | her | [the] patient)
    examples: [See her back in May.]
    near_misses: [See a dentist in May.]
  - id: intent.verb.return_shorthand
    description: Shorthand for coming back, which is a verb as well as a noun.
    means: deed_return
    reads_as: return
    phrases:
      - 'followup | f/u | rtc'
    examples: [RTC in May.]
    near_misses: [RT in May.]
  - id: intent.verb.contact
    description: Getting in touch, or seeking help.
    means: deed_contact
    phrases:
      - >-
        {call} | {contact} | {notify} | {phone} | page | {let} (me | us | [the | our | my] (office | clinic)) know |
        give (me | us) a call | dial | {reach} out | get back to (me | us) | {inform} (me | us) | {message} (me | us) |
        report (any | back | to)
      - >-
        (seek | seeking) [immediate | urgent | emergency | emergent | prompt] [medical] (attention | care | help |
        advice | treatment | evaluation)
      - >-
        (go | return | come [back] | present | proceed | report) [immediately | straight | directly] to [the [nearest |
        local] | an] (emergency [room | department] | er | ed | urgent care | hospital)
    examples: [Go to the emergency room.]
    near_misses: [Go to the gym.]
  - id: intent.verb.resume
    description: Going back to daily life.
    means: deed_resume
    phrases:
      - >-
        ({return} | {go} back) to (work | school | class | classes | play | sports | daycare | driving | [his | her]
        [normal | regular | usual | full] (activity | activities | duty)) | {return} home
    examples: [She may return to work.]
    near_misses: [She may return to clinic.]
  - id: intent.verb.move
    description: Admitting, transferring or discharging.
    means: deed_move
    phrases:
      - >-
        {admit} | {readmit} | {transfer} | {discharge} | {send} [him | her | [the] patient] home | {go} home | sent out
        | {hospitalize}
    examples: [Admit to telemetry.]
    near_misses: [Send a letter home.]
  - id: intent.verb.operate
    description: A verb that is itself a procedure.
    means: deed_operate
    phrases:
      - >-
        {remove} | {excise} | {resect} | {inject} | {aspirate} | {transfuse} | {intubate} | {extubate} | {dialyze} |
        {cardiovert} | {debride} | {suture}
    examples: [We will excise the cyst.]
    near_misses: [We will exercise.]
word_lists:
  - id: words.intents_deed_term
    description: The meanings above, which may open a command.
    means: command_term
    words: >-
      deed_obtain deed_order deed_repeat deed_schedule deed_perform deed_start deed_prescribe deed_give deed_treat
      deed_use deed_continue deed_adjust deed_switch deed_stop deed_avoid deed_refer deed_see deed_monitor deed_follow
      deed_return deed_contact deed_resume deed_move deed_operate
    examples: [Start Zorvex.]
  - id: words.intents_verb_term
    description: They may be verbs.
    means: verb_term
    words: '@command_term'
    examples: [Start Zorvex.]
  - id: words.intents_heading_term
    description: 'Those that still name the deed as the last noun of a phrase: "a urology referral".'
    means: action_noun_term
    words: deed_refer deed_return deed_prescribe deed_monitor deed_order
    examples: [Urology referral placed.]
  - id: words.intents_whole
    description: Those that need no object, so that a verb after them gives their purpose.
    means: intransitive_term
    words: deed_return deed_contact deed_resume deed_move deed_operate
    examples: [Return to discuss it.]
  - id: words.intents_alert
    description: The one after which "when" sets a condition.
    means: alert_term
    words: deed_contact
    examples: [Call when the pain returns.]
  - id: words.intents_idle
    description: Verbs of state, talk, thought and outcome, which ask nothing of anyone.
    means: stative_verb
    words: >-
      {discuss} {review} {talk} {speak} {explain} {answer} {understand} {agree} {know} {think} {believe} {feel} {hope}
      {expect} {suspect} {seem} {appear} {look} {help} {improve} {resolve} {heal} {worsen} {persist}
      {develop} {experience} {notice} {cause} {lead} {result} {depend} {occur} {happen} {become} {respond} {tolerate}
      {recover} {determine} {decide} {evaluate} {assess} {confirm} {rule} {prevent} {ensure} {allow} {show} {reveal}
      {indicate} {represent} {consist} {include} {involve} {wait} {await} {thank} {appreciate} {note} {state} {say}
      {deny} {report} {mention} {describe} {affect} {contribute} {relate} {find} {address} {regain} {go} {come} {last}
      {mean} {pass} {provide} {relieve} {subside} {progress} {recur} {qualify} {like} {want} {wish} {prefer} {arise}
      benefit {relate} {require} {believe} {doubt} {reassure} {educate} {question} {hear} {learn} {live} {present}
      {remember} {forward} {dictate} {inform} {update} {insert} {assist}
    examples: [We will discuss it.]
  - id: words.intents_noun
    description: What some verbs mean as the last noun of a phrase.
    means: intents_noun
    words: {visit: thing_visit, check: thing_visit, recheck: thing_visit, taper: thing_form, monitor: thing_measure,
            log: thing_measure}
    examples: ['Plan: video visit.']
  - id: words.intents_category_of
    description: The category of each type of action about smoking.
    means: intents_category_of
    words: {screening_ct: imaging, cessation_counselling: therapy, referral: referral, cessation_medicine: medication,
            quit_date: patient_instruction}
    examples: ['Plan: referral.']
  - id: words.intents_verb_of
    description: The `action` for those of the actions about smoking that have another name here.
    means: intents_verb_of
    words: {change: adjust, counsel: instruct, set: schedule}
    examples: [Change the dose.]
  - id: words.intents_usual_action
    description: The `action` of each category, where no row of the table gives one.
    means: intents_usual_action
    words: {medication: start, laboratory: obtain, imaging: obtain, procedure: perform, monitoring: monitor,
            therapy: start, referral: refer, appointment_followup: follow_up, patient_instruction: instruct,
            other: other}
    examples: ['Plan: rest and medication.']
