# `{word}` is any form of the word. patterns/smoking/traits.yaml says how each meaning behaves in a sentence.
format: 1
terms:
  - id: term.cigarette
    description: Cigarettes by name, slang or brand.
    means: cigarette
    phrases:
      - '[combustible | tobacco | filtered | unfiltered | menthol] cigarette'
      - (marlboro | marlboros | newports | combustibles | combustible tobacco)
      - <count>
    examples: [no cigarettes]
    near_misses: [e-cigarettes]
  - id: term.tobacco
    description: Tobacco with no product named, which means cigarettes.
    means: tobacco
    phrases:
      - tobacco
    examples: [denies tobacco]
    near_misses: [chewing tobacco]
  - id: term.smoke
    description: To smoke, in any form.
    means: smoke
    phrases:
      - '{smoke}'
      - '{light} up'
    examples: [she smokes]
    near_misses: [smoke detector]
  - id: term.smoker
    description: A smoker.
    means: smoker
    phrases: [smoker, (tobacco | cigarette) (user | abuser), only smoker, (user | abuser) of (tobacco | cigarette)]
    examples: [former smoker]
    near_misses: [non-smoker]
  - id: term.nonsmoker
    description: A non-smoker, which denies the present only.
    means: nonsmoker
    phrases:
      - 'non [cigarette | tobacco] (smoker | smoking)'
      - non tobacco user
      - (tobacco | cigarette) (non user | nonuser)
    examples: [nonsmoker]
    near_misses: [non-drinker]
  - id: term.smoke_free
    description: Being free of smoking, which implies earlier smoking.
    means: smoke_free
    phrases:
      - (smoke | tobacco | cigarette) free
    examples: [smoke-free for 3 years]
    near_misses: [smoke-free home]
  - id: term.diagnosis
    description: A diagnosis, which does not give the status by itself.
    means: diagnosis
    phrases:
      - >-
        (tobacco | nicotine | cigarette) [smoking] (abuse | dependence | dependency | addiction | use disorder |
        disorder)
      - tobaccoism
    examples: [tobacco use disorder]
    near_misses: [tobacco use]
  - id: term.topic
    description: Smoking named as a subject, with nothing said of it.
    means: topic
    phrases:
      - '(smoking | tobacco | cigarette) [use] (status | screen | screening | field | entry | entries | section | discussion | counseling | treatment | related | comment | comments | risk | questions)'
      - (smoking | tobacco) cessation (counseling | program | clinic | resources | class | classes | aids | options | education | advice | discussion)
      - nicotine
      - quit (advice | counseling | counsel)
      - (stop | quit) smoking (f/u | follow up | clinic | service | services | support | adviser | advisor | program | review)
      - quit (resources | kit | materials | aids | information | tips)
    examples: [smoking status reviewed]
    near_misses: [smoking daily]
  - id: term.medicine
    description: Cessation medicines and services, and signs of smoking, which do not give the status.
    means: medicine
    phrases:
      - (varenicline | chantix | champix | nicoderm | nicorette | nrt | zyban | quitline | quit line)
      - 'nicotine ({patch} | gum | {lozenge} | replacement | inhaler)'
      - quit now
      - smoker 's cough
    examples: [on varenicline]
    near_misses: [fentanyl patch]
  - id: term.experiment
    description: A few cigarettes once, short of a habit.
    means: experiment
    phrases:
      - '(tried | trying) [a | only a] (<count> | cigarette | smoking | tobacco)'
      - (experimented | experimenting | experimentation) with (cigarette | smoking | tobacco)
      - '<count> [tried] (as [a] (teen | teenager | kid) | in (high school | college))'
      - <count> once
      - '<count> (lifelong | in [@possessive] (life | lifelong))'
    examples: [tried a few cigarettes in college]
    near_misses: [tried to quit]
  - id: term.rate
    description: An amount a day.
    means: rate
    phrases:
      - <rate>
    examples: [2 ppd]
    near_misses: [2 beers a day]
  - id: term.total
    description: A number of pack-years.
    means: total
    phrases:
      - <total>
    examples: [30 pack-years]
    near_misses: [30 years]
  - id: term.vape
    description: Electronic cigarettes.
    means: vape
    phrases:
      - '({vape} | vaper | {juul} | {pod} | cartridge)'
      - (e | electronic) (cigarette | nicotine)
      - nicotine (vape | vaping | e cigarette | device)
      - (heated | heat not burn) (tobacco | cigarette)
      - iqos
    examples: [vapes daily]
    near_misses: [cigarettes]
  - id: term.cigar
    description: Cigars.
    means: cigar
    phrases:
      - '(cigar | {cigarillo})'
      - black and (mild | milds)
    examples: [smokes cigars]
    near_misses: [smokes cigarettes]
  - id: term.pipe
    description: Pipes and water pipes.
    means: pipe
    phrases:
      - '(pipe | pipes | hookah | shisha | waterpipe) [tobacco]'
    examples: [pipe smoker]
    near_misses: [pipefitter]
  - id: term.smokeless
    description: Chewing tobacco, snuff and pouches.
    means: smokeless
    phrases:
      - '(smokeless | {chew} | {dip} | snuff | snus | oral) tobacco'
      - '(smokeless | {chew} | {dip} | snuff | snus | zyn | skoal | gutka | gutkha | betel | paan)'
      - '(tobacco (chewer | chewing) | nicotine {pouch})'
      - oral nicotine
    examples: [chews tobacco]
    near_misses: [smokes tobacco]
  - id: term.cannabis
    description: Cannabis.
    means: cannabis
    phrases:
      - '(marijuana | cannabis | thc | weed | pot | mj | blunts | hashish) [cigarette]'
      - (<number> | a) (joint | joints)
    examples: [smokes marijuana]
    near_misses: [joint pain]
  - id: term.passive
    description: Other people's smoke, and smoke from other sources.
    means: passive
    phrases:
      - '(second hand | <ordinal> hand | passive | third hand) [tobacco | cigarette] [smoke | smoking | smoker] [exposure]'
      - '[tobacco | cigarette] smoke (exposure | inhalation)'
      - '(exposed | exposure) to [heavy | @possessive] [tobacco | cigarette] (smoke | smoking | smokers)'
      - (cigarette | tobacco) smoke
      - '(smoker | smokers) in [the] (home | house | household)'
      - '(smoking exposure | (with | married to) a [@degree | chain] smoker | smoker at home | [non] smoking (home | household))'
      - '(environmental | household) [tobacco | cigarette] (smoke | smoking | smoker | tobacco | exposure) [exposure]'
      - (smoker | smokers) (living | who lives) (with | in | at)
      - there (is | are) (a | <number> | no) (smoker | smokers)
      - '(maternal | paternal | parental) (smoking | tobacco | cigarette) [use | smoking]'
    examples: [secondhand smoke at work]
    near_misses: [smokes at work]
  - id: term.alcohol
    description: Alcohol, whose quit dates are not ours.
    means: alcohol
    phrases:
      - '(alcohol | alcoholic | etoh | ethanol | {drink} | drinker | {beer} | wine | liquor)'
      - (whiskey | vodka | bourbon | sober | sobriety | aud | alcoholism)
    examples: [quit drinking]
    near_misses: [quit smoking]
  - id: term.other_substance
    description: Other substances, whose quit dates are not ours.
    means: other
    phrases:
      - (cocaine | crack | heroin | meth | methamphetamine | opioids | opiates | fentanyl | drug | drugs | illicits | ivdu)
      - (caffeine | caffeinated | coffee | soda | sodas | substances)
      - other (tobacco | nicotine | forms of tobacco)
      - '[tobacco [never | former] (use | used)] other type'
      - other (type | types | kind | kinds) of tobacco
      - 'other [forms of] tobacco or nicotine'
    examples: [smoked crack]
    near_misses: [smoked daily]
  - id: term.look_alike
    description: Smoking words in another sense.
    means: look_alike
    reads_as: thing
    phrases:
      - 'smoke ({detector} | {alarm})'
      - (smoke | tobacco) free (@place | number)
      - stop bang
      - relapse prevention
      - smoker or non smoker
      - '(in | than | to) a [non] smoker'
      - '(like | that of) a [@degree] smoker'
      - smoker 's
      - (sexually abstinent | sexual abstinence)
      - '{end} up'
      - '({think} of | {consider} | {see} | {call}) (himself | herself | myself) [as] a [non] smoker'
      - not work out
      - '{go} back and forth'
      - up to date
      - cut off
      - never (smoked | used) anything (but | except | other than)
      - periods (stopped | ceased | ended)
    examples: [smoke detectors working]
    near_misses: [does not smoke]
