format: 1
terms:
  - id: term.disease_relapse
    description: The relapse of an illness.
    means: look_alike
    phrases:
      - >-
        (cancer | lymphoma | leukemia | myeloma | tumor | disease | depression | colitis | sclerosis | vasculitis |
        infection | symptoms | pain) [has | had] (relapse | relapsed | relapses | resumed | restarted)
    examples: [ex-smoker whose lymphoma relapsed]
    near_misses: [ex-smoker who relapsed]
  - id: term.cigarette
    description: Cigarettes by name, slang or brand.
    means: cigarette
    phrases:
      - "[combustible | tobacco] cigarette [smoking]"
      - (marlboro | marlboros | newports | roll ups | rollups | combustibles | combustible tobacco)
    examples: [no cigarettes, Marlboros]
    near_misses: [e-cigarettes]
  - id: term.tobacco
    description: Tobacco with no product named, which means cigarettes.
    means: tobacco
    phrases: [tobacco]
    examples: [denies tobacco]
    near_misses: [chewing tobacco]
  - id: term.smoking
    description: Smoking, as a noun or a participle.
    means: smoking
    phrases: ["[tobacco] smoking", lighting up]
    examples: [history of smoking]
    near_misses: [passive smoking]
  - id: term.smokes
    description: Smoking in the present tense.
    means: smokes
    phrases:
      - smokes
      - lights up
      - both smoke
    examples: [she smokes]
    near_misses: [she smoked]
  - id: term.smoke
    description: The plain verb, which says nothing without a word such as "does" or "not".
    means: smoke
    phrases: [smoke, light up]
    examples: [does not smoke]
    near_misses: [smoke detector]
  - id: term.smoked
    description: Smoking in the past or perfect tense.
    means: smoked
    phrases: [smoked]
    examples: [he smoked]
    near_misses: [smoked salmon]
  - id: term.smoker
    description: A smoker.
    means: smoker
    phrases: ["[cigarette | tobacco] smoker", (tobacco | cigarette) user]
    examples: [former smoker]
    near_misses: [non-smoker]
  - id: term.nonsmoker
    description: A non-smoker, which denies the present only.
    means: nonsmoker
    phrases: ["non [cigarette | tobacco] (smoker | smoking)", non tobacco user]
    examples: [nonsmoker]
    near_misses: [non-drinker]
  - id: term.smoke_free
    description: Being free of smoking, which implies earlier smoking.
    means: smoke_free
    phrases: [(smoke | tobacco | cigarette) free]
    examples: [smoke-free for 3 years]
    near_misses: [smoke-free home]
  - id: term.diagnosis
    description: A diagnosis, which does not give the status by itself.
    means: diagnosis
    phrases:
      - (tobacco | nicotine | cigarette) [smoking] (abuse | dependence | dependency | addiction | use disorder | disorder)
      - (tobaccoism | smoker 's cough)
    examples: [tobacco use disorder]
    near_misses: [tobacco use]
  - id: term.topic
    description: Smoking named as a subject, with nothing said of it.
    means: topic
    phrases:
      - (smoking | tobacco | cigarette) [use] (status | screen | screening | field | entry | entries | section | discussion | counseling | treatment | related | comment | comments | risk | questions)
      - (smoking | tobacco) cessation (counseling | program | clinic | resources | class | classes | aids | options | education | advice | discussion)
      - nicotine
    examples: [smoking status reviewed]
    near_misses: [smoking daily]
  - id: term.medicine
    description: Cessation medicines and services, which do not give the status.
    means: medicine
    phrases:
      - (varenicline | chantix | champix | nicoderm | nicorette | nrt | zyban | quitline | quit line)
      - nicotine (patch | patches | gum | lozenge | lozenges | replacement | inhaler)
      - quit now
    examples: [on varenicline]
    near_misses: [fentanyl patch]
  - id: term.experiment
    description: A few cigarettes once, short of a habit.
    means: experiment
    phrases:
      - (tried | trying) [a | only a] (<count> | cigarette | smoking | tobacco)
      - (experimented | experimenting | experimentation) with (cigarette | smoking | tobacco)
      - <count> [tried] (as a (teen | teenager | kid) | as (teen | teenager) | in (high school | college))
      - <count> (lifelong | in [@possessive] (life | lifelong))
    examples: [tried a few cigarettes in college]
    near_misses: [tried to quit]
  - id: term.vape
    description: Electronic cigarettes.
    means: vape
    phrases:
      - (vape | vapes | vaped | vaping | vaper | juul | juuls | juuling | pod | pods | cartridge)
      - (e | electronic) (cigarette | nicotine)
      - nicotine (vape | vaping | e cigarette | device)
    examples: [vapes daily]
    near_misses: [cigarettes]
  - id: term.cigar
    description: Cigars.
    means: cigar
    phrases: ["(cigar | cigarillo | cigarillos) [smoker | smoking | smoke]", black and (mild | milds)]
    examples: [smokes cigars]
    near_misses: [smokes cigarettes]
  - id: term.pipe
    description: Pipes and water pipes.
    means: pipe
    phrases: ["(pipe | pipes | hookah | shisha | waterpipe) [tobacco] [smoker | smoking]"]
    examples: [pipe smoker]
    near_misses: [pipefitter]
  - id: term.smokeless
    description: Chewing tobacco, snuff and pouches.
    means: smokeless
    phrases:
      - (smokeless | chewing | chew | chews | chewed | dipping | dip | dips | dipped | snuff | snus | oral) tobacco
      - (smokeless | chew | chews | chewed | chewing | dip | dips | dipped | dipping | snuff | snus | zyn | skoal)
      - (tobacco (chewer | chewing) | nicotine (pouch | pouches))
    examples: [chews tobacco]
    near_misses: [smokes tobacco]
  - id: term.cannabis
    description: Cannabis.
    means: cannabis
    phrases:
      - (marijuana | cannabis | thc | weed | pot | mj | blunts | hashish) [smoker | smoking | cigarette]
      - (<number> | a) (joint | joints)
    examples: [smokes marijuana]
    near_misses: [joint pain]
  - id: term.passive
    description: Other people's smoke, and smoke from other sources.
    means: passive
    phrases:
      - (second hand | <ordinal> hand | passive | environmental | household | third hand) [tobacco | cigarette] [smoke | smoking | smoker] [exposure]
      - "[tobacco | cigarette] smoke (exposure | inhalation)"
      - (exposed | exposure) to [heavy | @possessive] [tobacco | cigarette] (smoke | smoking | smokers)
      - (wood | biomass | wildfire | cooking | cigarette | tobacco | @possessive | 's) smoke
      - (smoker | smokers | smoking) (in [the] (home | house | household) | at home)
      - (smoking exposure | with a smoker | smoking household | non smoking (home | household))
    examples: [secondhand smoke at work]
    near_misses: [smokes at work]
  - id: term.alcohol
    description: Alcohol, whose quit dates are not ours.
    means: alcohol
    phrases:
      - (alcohol | alcoholic | etoh | ethanol | drink | drinks | drinking | drank | drinker | beer | beers | wine | liquor)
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
    examples: [smoked crack]
    near_misses: [smoked daily]
  - id: term.look_alike
    description: Smoking words in another sense.
    means: look_alike
    phrases:
      - smoke (detector | detectors | alarm | alarms | effect)
      - smoked (salmon | meat | meats | fish | foods | turkey)
      - (smoke | tobacco) free (home | house | household | environment | campus | workplace | policy | car | building)
      - (z | dose | starter | ice | blister | cold | hot | medrol | nasal) pack
      - ppd (test | skin | placed | negative | positive | read | reading)
      - (positive | negative) ppd
      - (relapse prevention | smoker or non smoker | stop bang)
      - (sexually abstinent | sexual abstinence | (in | than | to) a smoker)
      - (ended | ends | end) up
      - (think of | consider | see | call) (himself | herself | myself) [as] a smoker
      - (calls | considers) (himself | herself) a non smoker
      - quit @possessive [second | last | old | <ordinal>] job
    examples: [smoke detectors working]
    near_misses: [does not smoke]
