format: 1
sections:
  - id: section.family
    description: The family history, where what is told is someone else's unless the patient is named.
    means: family
    phrases: ["(family [medical] | maternal | birth) history", fh, fhx, fam history, fmh]
    examples: ["FHx: lung cancer, diabetes"]
    near_misses: ["Family/social history: drives"]
  - id: section.social
    description: The social history.
    means: social
    phrases:
      - "[@possessive] (social | soc | personal) [history]"
      - (sh | shx | sochx | habits | lifestyle | substance use | substances | substance use topics)
    examples: ["SH: drives"]
    near_misses: [social drinker]
  - id: section.past
    description: The medical history and the allergies, which tell of earlier times.
    means: past
    phrases:
      - '[@possessive] (pmh | pmhx | psh | [past] (medical | surgical) history | past history | patient history)'
      - '[drug] (allergies | allergy)'
    examples: ['PMH: gout']
    near_misses: [History of gout]
  - id: section.education
    description: Instructions for the patient, which speak of people in general.
    means: education
    phrases: ["patient (education | instructions | handout | information)", after visit summary, anticipatory guidance]
    examples: ["Patient education: if you fall, call."]
    near_misses: ["Education: college"]
  - id: section.plan
    description: The assessment and plan.
    means: plan
    phrases: ["assessment [(and | /) plan]", plan, a / p, a and p, impression, imp, recommendations]
    examples: ["Plan: rest"]
    near_misses: [plans to rest]
  - id: section.addendum
    description: Text added after the note was written.
    means: addendum
    phrases: [addendum, amendment]
    examples: ["Addendum: she drives."]
    near_misses: [she drives]
  - id: section.other
    description: Any other part of a note; it ends the section before it.
    means: other
    phrases:
      - (hpi | history of present illness | interval history | subjective | objective | cc | chief complaint)
      - (ros | review of systems | [physical] (exam | examination) | pe | vitals | labs | results | problem list)
      - (meds | medications | risk factors | s | o)
    examples: ["HPI: drives"]
    near_misses: [his exam]
sources:
  - id: source.copied
    description: Text brought over from an earlier visit or another record.
    means: copied
    phrases:
      - (copied | copy | carried | pulled | brought) (forward | forwarded | fwd | over)
      - (copied | imported | pasted | pulled) [in] from
      - (imported | prepopulated | autopopulated | pre populated | auto populated | autofilled | auto filled | prefilled | pre filled)
      - (old | outside | prior | previous | transferred | archived) (chart | note | notes | record | records | summary | entry | visit | encounter | documentation)
      - (historical | legacy) (entry | data | note | health factor | health factors)
      - record from that
    examples: ["Copied forward from 3/2/2019: drives"]
    near_misses: [copied to her PCP; drives]
  - id: source.dated
    description: Text that gives the date on which it was true; it is old if that is before the note date.
    means: dated
    phrases:
      - as (of | documented | recorded) [on | in]
      - (note | record | records | summary | entry | visit | consult | letter) (from | dated | of)
      - last (reviewed | updated | verified) [on]
      - (dated | dates from | entered | written [on])
      - from [initial | first | last] (visit | note | encounter | admission | consult | consultation) [on | of]
    examples: ["Social history (as of 1/5/2020): drives"]
    near_misses: [drives as of today]
  - id: source.ended
    description: The end of copied text.
    means: ended
    phrases: ["end [of] (copied | imported | prior)"]
    examples: ["End of copied text. Drives."]
    near_misses: [drives at the end of the day]
  - id: source.today
    description: Words that return to this visit, and so end copied text that has no end marker.
    means: today
    phrases: [today, interval, update, currently, now, this visit, addendum]
    examples: ["Today: drives"]
    near_misses: [drives]
