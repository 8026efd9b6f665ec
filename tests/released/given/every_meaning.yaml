# One invented word for each meaning that format 1 has.
format: 1
terms:
  - id: site.terms.look_alike
    description: An invented word.
    means: look_alike
    phrases: [krinap smoker]
    examples: ["Never smoked. Owns a krinap smoker."]
  - id: site.terms.cigarette
    description: An invented word.
    means: cigarette
    phrases: [frobisks]
    examples: ["No frobisks since 2015."]
  - id: site.terms.tobacco
    description: An invented word.
    means: tobacco
    phrases: [frobom]
    examples: ["Former frobom user, quit in 2015."]
  - id: site.terms.smoking
    description: An invented word.
    means: smoking
    phrases: [quemoming]
    examples: ["She quit quemoming in 2015."]
  - id: site.terms.smokes
    description: An invented word.
    means: smokes
    phrases: [wugoms]
    examples: ["She wugoms daily."]
  - id: site.terms.smoke
    description: An invented word.
    means: smoke
    phrases: [thrunurn]
    examples: ["She used to thrunurn."]
  - id: site.terms.smoked
    description: An invented word.
    means: smoked
    phrases: [zorbelked]
    examples: ["She has never zorbelked."]
  - id: site.terms.smoker
    description: An invented word.
    means: smoker
    phrases: [zorbisker]
    examples: ["She is a former zorbisker."]
  - id: site.terms.nonsmoker
    description: An invented word.
    means: nonsmoker
    phrases: [draxisker]
    examples: ["Lifelong draxisker."]
  - id: site.terms.smoke_free
    description: An invented word.
    means: smoke_free
    phrases: [vultib]
    examples: ["She has been vultib for 10 years."]
  - id: site.terms.diagnosis
    description: An invented word.
    means: diagnosis
    phrases: [vultond disorder]
    examples: ["Vultond disorder, quit in 2015."]
  - id: site.terms.topic
    description: An invented word.
    means: topic
    phrases: [smoking snarvurn]
    examples: ["Current smoking snarvurn was reviewed."]
  - id: site.terms.medicine
    description: An invented word.
    means: medicine
    phrases: [plovut]
    examples: ["Former smoker, quit in 2015. She stopped plovut in 2020."]
  - id: site.terms.experiment
    description: An invented word.
    means: experiment
    phrases: [krinurned]
    examples: ["She krinurned as a teenager but never smoked regularly."]
  - id: site.terms.vape
    description: An invented word.
    means: vape
    phrases: [krinuts]
    examples: ["She smokes krinuts daily."]
  - id: site.terms.cigar
    description: An invented word.
    means: cigar
    phrases: [plovonds]
    examples: ["He smokes plovonds daily."]
  - id: site.terms.pipe
    description: An invented word.
    means: pipe
    phrases: [plovak]
    examples: ["He smokes a plovak daily."]
  - id: site.terms.smokeless
    description: An invented word.
    means: smokeless
    phrases: [skivisk tobacco]
    examples: ["He uses skivisk tobacco daily."]
  - id: site.terms.cannabis
    description: An invented word.
    means: cannabis
    phrases: [vultak]
    examples: ["She smokes vultak daily."]
  - id: site.terms.passive
    description: An invented word.
    means: passive
    phrases: [snarvak smoking]
    examples: ["Never smoked. Snarvak smoking daily."]
  - id: site.terms.alcohol
    description: An invented word.
    means: alcohol
    phrases: [quemelk]
    examples: ["Smokes 1 ppd. Former quemelk user, quit in 2015."]
  - id: site.terms.other
    description: An invented word.
    means: other
    phrases: [wugelk]
    examples: ["He smokes wugelk daily."]
  - id: site.terms.quit
    description: An invented word.
    means: quit
    phrases: [plovomed]
    examples: ["She plovomed smoking in 2015."]
  - id: site.terms.stop
    description: An invented word.
    means: stop
    phrases: [draxaped]
    examples: ["Smoked 1 ppd for 20 years, draxaped in 2010."]
  - id: site.terms.quitting
    description: An invented word.
    means: quitting
    phrases: [frobaping]
    examples: ["Smoked 1 ppd for 20 years before frobaping in 2015."]
  - id: site.terms.switch
    description: An invented word.
    means: switch
    phrases: [snarvibed]
    examples: ["She snarvibed from cigarettes to vaping in 2019."]
  - id: site.terms.abstinent
    description: An invented word.
    means: abstinent
    phrases: [plovurn]
    examples: ["She has been plovurn from tobacco since 2015."]
  - id: site.terms.pause
    description: An invented word.
    means: pause
    phrases: [quemisk]
    examples: ["Smoked 1 ppd from 1980 to 2010, with a 5-year quemisk. Quit in 2010."]
  - id: site.terms.patchy
    description: An invented word.
    means: patchy
    phrases: [wugondly]
    examples: ["Smoked 1 ppd wugondly from 1980 to 2010. Quit in 2010."]
  - id: site.terms.relapse
    description: An invented word.
    means: relapse
    phrases: [vulturned]
    examples: ["She quit smoking in 2015 but vulturned in 2020."]
  - id: site.terms.failed
    description: An invented word.
    means: failed
    phrases: [thrunonded]
    examples: ["She quit smoking in 2015 but it thrunonded."]
  - id: site.terms.start
    description: An invented word.
    means: start
    phrases: [glemponded]
    examples: ["Smokes 1 ppd. She glemponded at age 22."]
  - id: site.terms.change
    description: An invented word.
    means: change
    phrases: [zorbonded]
    examples: ["She has smoked 1 ppd for 20 years and zorbonded to 5 cigarettes a day."]
  - id: site.terms.habit
    description: An invented word.
    means: habit
    phrases: [wugibed]
    examples: ["She smokes 1 ppd and has wugibed for 20 years."]
modifiers:
  - id: site.modifiers.negated
    description: An invented word.
    means: negated
    phrases: [quemonds]
    reach: list
    examples: ["She quemonds ever smoking."]
  - id: site.modifiers.never
    description: An invented word.
    means: never
    phrases: [breltak]
    reach: list
    examples: ["She breltak smoked."]
  - id: site.modifiers.lifetime
    description: An invented word.
    means: lifetime
    phrases: [breltom]
    direction: bidirectional
    examples: ["Breltom nonsmoker."]
  - id: site.modifiers.history
    description: An invented word.
    means: history
    phrases: [breltap of]
    reach: list
    examples: ["No breltap of smoking."]
  - id: site.modifiers.former
    description: An invented word.
    means: former
    phrases: [krinib]
    examples: ["Krinib smoker."]
  - id: site.modifiers.ended
    description: An invented word.
    means: ended
    phrases: [draxut]
    examples: ["She draxut smokes."]
  - id: site.modifiers.qualified
    description: An invented word.
    means: qualified
    phrases: [glempom]
    examples: ["No history of glempom smoking."]
  - id: site.modifiers.happened
    description: An invented word.
    means: happened
    phrases: [glempib]
    applies_to: [quit, stop, quitting]
    examples: ["No cigarettes glempib quitting."]
  - id: site.modifiers.prior
    description: An invented word.
    means: prior
    phrases: [quemurn]
    examples: ["Quemurn smoker."]
  - id: site.modifiers.past
    description: An invented word.
    means: past
    phrases: [skivond]
    examples: ["She skivond a smoker."]
  - id: site.modifiers.perfect
    description: An invented word.
    means: perfect
    phrases: [draxelk]
    applies_to: [smoked, smoking]
    examples: ["She draxelk smoked for 20 years."]
  - id: site.modifiers.current
    description: An invented word.
    means: current
    phrases: [glemput]
    examples: ["Glemput tobacco use."]
  - id: site.modifiers.continued
    description: An invented word.
    means: continued
    phrases: [frobelked]
    examples: ["She has frobelked smoking."]
  - id: site.modifiers.affirmed
    description: An invented word.
    means: affirmed
    phrases: [quemib]
    examples: ["Quemib tobacco use."]
  - id: site.modifiers.present
    description: An invented word.
    means: present
    phrases: [frobib]
    examples: ["She frobib smoke."]
  - id: site.modifiers.uses
    description: An invented word.
    means: uses
    phrases: [plovisks]
    applies_to: [tobacco, cigarette, rate]
    examples: ["She plovisks tobacco."]
  - id: site.modifiers.hedged
    description: An invented word.
    means: hedged
    phrases: [skivurns]
    applies_to: [quit, stop, quitting]
    examples: ["She skivurns she quit smoking in 2019."]
  - id: site.modifiers.today
    description: An invented word.
    means: today
    phrases: [froburn]
    direction: bidirectional
    reach: clause
    examples: ["History of smoking. Smoking not assessed froburn."]
  - id: site.modifiers.reported
    description: An invented word.
    means: reported
    phrases: [krinoms to]
    examples: ["She krinoms to smoking."]
  - id: site.modifiers.intent
    description: An invented word.
    means: intent
    phrases: [skivaks]
    applies_to: [quit, stop, quitting]
    examples: ["She skivaks to quit smoking."]
  - id: site.modifiers.attempt
    description: An invented word.
    means: attempt
    phrases: [breltisked]
    applies_to: [quit, stop, quitting]
    examples: ["She breltisked to quit smoking last month."]
  - id: site.modifiers.advice
    description: An invented word.
    means: advice
    phrases: [quemuted]
    reach: clause
    applies_to: [tobacco, smoking, cigarette]
    examples: ["She was quemuted to stop smoking."]
  - id: site.modifiers.uncertain
    description: An invented word.
    means: uncertain
    phrases: [skivom]
    direction: bidirectional
    reach: clause
    examples: ["Current smoker: skivom."]
  - id: site.modifiers.on_record
    description: An invented word.
    means: on_record
    phrases: [zorburned]
    direction: backward
    reach: clause
    examples: ["No smoking history was zorburned."]
  - id: site.modifiers.place
    description: An invented word.
    means: place
    phrases: [in the quemak]
    direction: backward
    examples: ["Smokes 1 ppd. She does not smoke in the quemak."]
  - id: site.modifiers.relative
    description: An invented word.
    means: relative
    phrases: [wugisk]
    reach: sentence
    examples: ["Never smoked. Her wugisk smokes 2 ppd."]
  - id: site.modifiers.people
    description: An invented word.
    means: people
    phrases: [skivibs]
    reach: sentence
    examples: ["Skivibs who smoke 1 ppd are at risk."]
  - id: site.modifiers.pseudo
    description: An invented word.
    means: pseudo
    phrases: [not snarvisk]
    examples: ["She not snarvisk smokes but also drinks."]
markers:
  - id: site.markers.next
    description: An invented word.
    means: next
    phrases: [vultom]
    examples: ["Smoked 1 ppd for 10 years, vultom 1 ppd for 10 years. Quit in 2015."]
  - id: site.markers.another
    description: An invented word.
    means: another
    phrases: [krinond]
    examples: ["Smoked 1 ppd for 10 years. She smoked 1 ppd for a krinond 10 years. Quit in 2015."]
  - id: site.markers.pseudo
    description: An invented word.
    means: pseudo
    phrases: [skivap error]
    examples: ["Never smoker. She smokes 1 ppd, a skivap error."]
  - id: site.markers.final
    description: An invented word.
    means: final
    phrases: [snarvelkly]
    examples: ["She snarvelkly quit smoking in 2015. She quit smoking in 2010."]
  - id: site.markers.since
    description: An invented word.
    means: since
    phrases: [plovib]
    examples: ["Smoked 1 ppd for 20 years as of 2010. Smoking plovib is unknown."]
  - id: site.markers.same_time
    description: An invented word.
    means: same_time
    phrases: [thrunelk]
    examples: ["She had an MI in 2016. She quit smoking thrunelk."]
  - id: site.markers.measure
    description: An invented word.
    means: measure
    phrases: [wugut]
    examples: ["She quit smoking, wugut unknown."]
  - id: site.markers.wrong
    description: An invented word.
    means: wrong
    phrases: [glempap]
    examples: ["Smoking status: Never smoker\nThe entry above is glempap. She smokes 1 ppd."]
  - id: site.markers.correction
    description: An invented word.
    means: correction
    phrases: [plovap]
    examples: ["Former smoker, 20 pack-years. Plovap: 30 pack-years."]
  - id: site.markers.back
    description: An invented word.
    means: back
    phrases: [wugak]
    examples: ["She smokes 1 ppd. Never smoker. Wugak is wrong."]
  - id: site.markers.ahead
    description: An invented word.
    means: ahead
    phrases: [glempurn]
    examples: ["She smokes 1 ppd. The smoking entry glempurn is wrong.\nSmoking status: Never smoker"]
  - id: site.markers.record
    description: An invented word.
    means: record
    phrases: [krinisk]
    examples: ["The krinisk says never smoker, which is wrong. She smokes 1 ppd."]
  - id: site.markers.old
    description: An invented word.
    means: old
    phrases: [thrunom]
    examples: ["She had 30 pack-years thrunom. She still smokes."]
  - id: site.markers.criteria
    description: An invented word.
    means: criteria
    phrases: [draxib]
    examples: ["Former smoker. Meets draxib of at least 20 pack-years."]
  - id: site.markers.only
    description: An invented word.
    means: only
    phrases: [glempelkly]
    examples: ["Smoker. Cigars glempelkly."]
  - id: site.markers.average
    description: An invented word.
    means: average
    phrases: [snarvutly]
    examples: ["Smoked 1 ppd snarvutly for 30 years, now 5 cigarettes a day."]
  - id: site.markers.same_rate
    description: An invented word.
    means: same_rate
    phrases: [thrunak]
    examples: ["Smoked 1 ppd from 1980 to 1990. Resumed smoking thrunak from 2000 to 2010, then quit."]
  - id: site.markers.includes
    description: An invented word.
    means: includes
    phrases: [draxaking]
    examples: ["Smoked 1 ppd for 30 years, draxaking a 5-year break. Quit in 2015."]
  - id: site.markers.unresolved
    description: An invented word.
    means: unresolved
    phrases: [breltelk]
    examples: ["Former smoker, quit in 2015. Smokes 1 ppd. This is breltelk."]
  - id: site.markers.held
    description: An invented word.
    means: held
    phrases: [has zorbibed]
    examples: ["Her attempt to quit smoking in 2020 has zorbibed."]
  - id: site.markers.blank
    description: An invented word.
    means: blank
    phrases: [glempisk]
    examples: ["Quit smoking: glempisk"]
labels:
  - id: site.labels.pack_years
    description: An invented word.
    means: pack_years
    phrases: [breltond]
    examples: ["Former smoker.\nBreltond: 32"]
  - id: site.labels.packs_per_day
    description: An invented word.
    means: packs_per_day
    phrases: [snarvond]
    examples: ["Smoking status: Current\nSnarvond: 1.5\nYears smoked: 20"]
  - id: site.labels.packs_per_week
    description: An invented word.
    means: packs_per_week
    phrases: [zorbom]
    examples: ["Smoking status: Current\nZorbom: 7\nYears smoked: 20"]
  - id: site.labels.cigarettes_per_day
    description: An invented word.
    means: cigarettes_per_day
    phrases: [smoking wugap]
    examples: ["Smoking status: Current\nSmoking wugap: 10\nYears smoked: 20"]
  - id: site.labels.amount
    description: An invented word.
    means: amount
    phrases: [plovelk]
    examples: ["Smoking status: Current\nPlovelk: 10 cigarettes\nYears smoked: 20"]
  - id: site.labels.years_since_quit
    description: An invented word.
    means: years_since_quit
    phrases: [smoking vultelk]
    examples: ["Smoking status: Former\nSmoking vultelk: 6"]
  - id: site.labels.quit_age
    description: An invented word.
    means: quit_age
    phrases: [smoking frobut]
    examples: ["Smoking status: Former\nSmoking frobut: 50"]
  - id: site.labels.quit_date
    description: An invented word.
    means: quit_date
    phrases: [smoking draxom]
    examples: ["Smoking status: Former\nSmoking draxom: 2010"]
  - id: site.labels.start_age
    description: An invented word.
    means: start_age
    phrases: [smoking draxurn]
    examples: ["Smoking status: Current\nPacks/day: 1\nSmoking draxurn: 22"]
  - id: site.labels.years_smoked
    description: An invented word.
    means: years_smoked
    phrases: [smoking brelturn]
    examples: ["Smoking status: Current\nPacks/day: 1\nSmoking brelturn: 30"]
  - id: site.labels.product
    description: An invented word.
    means: product
    phrases: [snarvap]
    examples: ["Smoking status: Current\nSnarvap: Cigars"]
  - id: site.labels.status
    description: An invented word.
    means: status
    phrases: [zorbak smoking]
    examples: ["Zorbak smoking: Yes"]
  - id: site.labels.heading
    description: An invented word.
    means: heading
    phrases: [frobond]
    examples: ["Smoking status: Former frobond: Never"]
sections:
  - id: site.sections.family
    description: An invented word.
    means: family
    phrases: [thrunib]
    examples: ["Thrunib:\nLung cancer, smoked 2 ppd for 30 years."]
  - id: site.sections.social
    description: An invented word.
    means: social
    phrases: [skivelk]
    examples: ["Family history: lung cancer. Skivelk: smokes 1 ppd."]
  - id: site.sections.education
    description: An invented word.
    means: education
    phrases: [zorbut]
    examples: ["Zorbut:\nQuit smoking."]
  - id: site.sections.plan
    description: An invented word.
    means: plan
    phrases: [thrunap]
    examples: ["Family history: lung cancer. Thrunap: smokes 1 ppd, refer to the quitline."]
  - id: site.sections.addendum
    description: An invented word.
    means: addendum
    phrases: [vultut]
    examples: ["Family history: lung cancer. Vultut: smokes 1 ppd."]
  - id: site.sections.other
    description: An invented word.
    means: other
    phrases: [quemap]
    examples: ["Family history: lung cancer. Quemap: smokes 1 ppd."]
sources:
  - id: site.sources.copied
    description: An invented word.
    means: copied
    phrases: [breltib]
    examples: ["Breltib 3/2/2019: Quit smoking 2 years ago."]
  - id: site.sources.dated
    description: An invented word.
    means: dated
    phrases: [skivut]
    examples: ["Social history (skivut 1/5/2020): Quit smoking 2 years ago."]
  - id: site.sources.ended
    description: An invented word.
    means: ended
    phrases: [snarvom]
    examples: ["[Copied forward from 3/2/2019]\nKnee pain.\n[Snarvom]\nQuit smoking 2 years ago."]
  - id: site.sources.today
    description: An invented word.
    means: today
    phrases: [thrunisk]
    examples: ["[Copied forward from 3/2/2019]\nKnee pain.\nThrunisk: quit smoking 2 years ago."]
