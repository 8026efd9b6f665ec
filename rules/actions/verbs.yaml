# What is to be done. A form that tells of the past is in tense.yaml.
format: 1
modifiers:
  - id: action.verb.do
    description: A verb for the usual action of any type.
    means: usual_verb
    reach: list
    phrases:
      - >-
        order | obtain | get | book | schedule | arrange | repeat | proceed | send | enroll | enrol | connect | call
        [for]
      - refer [[him | her | patient] (to | for)] | attend | join | sign [him | her | patient] up
      - start | starting | begin | initiate | prescribe | add | adding | try | trial | use | take | restart | restarting
      - resume | give | apply | provide | reinforce | discuss | revisit | readdress | choose | pick | aim
    examples: [Obtain LDCT., Try nicotine gum.]
    near_misses: [Tried nicotine gum.]
  - id: action.verb.continue
    description: Keep up what is under way.
    means: continue
    reach: list
    phrases:
      - ({continue} | keep) [with | to | on] | c / w | repeat prescription | {refill} | {renew} | extend | extending
      - maintain | (stay | remain | carry) on | (stay | stick | carry on) with
    examples: [Continue varenicline., Cont nicotine patch.]
    near_misses: [Remains on varenicline.]
  - id: action.verb.continued
    description: A refill, named after its medicine.
    means: continue
    direction: backward
    reach: list
    phrases: ["{refill} | renewed | continued"]
    examples: [Nicotine patches refilled.]
    near_misses: [Nicotine patches continue to itch.]
  - id: action.verb.change
    description: Alter a dose, or move a date.
    means: change
    direction: bidirectional
    reach: list
    phrases:
      - >-
        {increase} | {decrease} | {reduce} | {lower} | raise | halve | double | {taper} | {titrate} | uptitrate | {wean}
      - '{adjust} | {change} | bump | space | (step | stepping) [him | her] (down | up) | (go | going) (up | down)'
      - (drop | dropping) (to | down | the dose)
      - '{move} | {postpone} | {reschedule} | {push} | bring forward | reset'
    examples: [Taper nicotine patch to 14 mg., Quit date moved to next Friday.]
    near_misses: ["No change, start varenicline."]
  - id: action.verb.change_particle
    description: The particle of a verb of change, after its object.
    means: change
    direction: backward
    max_scope: 2
    phrases: [(down | forward) to]
    examples: [Step the nicotine patch down to 14 mg.]
    near_misses: [Start the nicotine patch to cut down.]
  - id: action.verb.stop
    description: Discontinue or cancel.
    means: discontinue
    direction: bidirectional
    reach: list
    phrases: ["{stop} | {discontinue} | dc | {cancel} | withdraw | hold | come off | cease"]
    examples: [Stop varenicline., Cancel the LDCT., D/c varenicline.]
    near_misses: [Start varenicline to help him stop smoking.]
  - id: action.verb.discuss
    description: The action is only to be talked about, which plans no scan, medicine or referral.
    means: discuss
    direction: bidirectional
    reach: list
    phrases:
      - discuss | discussing | discussion | revisit | readdress | address | sdm | shared decision | questions
      - think (it | this) over | to be (discussed | reviewed | addressed)
    examples: [Will discuss LDCT next visit., Referred for shared decision-making about lung screening.]
    near_misses: [Discussed LDCT.]
  - id: action.verb.talk
    description: Talk or help, which makes counselling of stopping smoking.
    means: talk
    direction: bidirectional
    reach: list
    phrases:
      - '{discuss} | discussion | {revisit} | readdress | {address} | {talk} | conversation | go over | bring up'
      - '[would] ({advise} | {encourage} | urge | urged | {recommend} | {reinforce} | {educate}) | advice | education'
      - (is | are | was | were) [again | strongly] (encouraged | advised | recommended | urged | reinforced)
      - support | help | assistance | resources | to be (discussed | addressed) | ({decline} | {refuse}) to discuss
    examples: [Will discuss cessation.]
    near_misses: [Cessation not discussed.]
  - id: action.verb.refer
    description: A referral, which makes a programme of the cessation that it is for.
    means: refer
    max_scope: 2
    phrases: ["({refer} | referral) [him | her | patient] (to | for)", referral (placed | sent) (to | for)]
    examples: [Refer for smoking cessation.]
    near_misses: [Referral letter mentions smoking cessation.]
word_lists:
  - id: words.actions_usual_verb
    description: The action of each type, where no verb says to continue, change or stop.
    means: actions_usual_verb
    words: {screening_ct: obtain, cessation_counselling: counsel, referral: refer,
            cessation_medicine: start, quit_date: set}
    examples: [Order LDCT.]
  - id: words.actions_verb
    description: The action that each meaning gives, in order of strength.
    means: actions_verb
    words: {discontinue: stop, change: change, continue: continue}
    examples: [Stop varenicline.]
  - id: words.actions_bare_shorthand
    description: Shorthand that is spelled out with a tense, and has none.
    means: actions_bare_shorthand
    words: d/c cont
    examples: [D/c varenicline.]
