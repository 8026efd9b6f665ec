# What the terms of housing show.
format: 1
facts:
  - id: social.fact.nowhere_to_go
    description: Having nowhere to go.
    heads: [no_destination]
    gives: risk
    examples: [He has nowhere to go.]
  - id: social.fact.must_leave
    description: Having to leave a home.
    heads: [eviction_date]
    when: [sentence.landlord | sentence.dwelling | sentence.rent | sentence.housing | sentence.nothing_ahead |
           note.landlord]
    unless: [sentence.outage, sentence.of_infection]
    gives: risk
    examples: [Her landlord says she has 30 days to leave.]
  - id: social.fact.off_the_streets
    description: A homelessness is over.
    heads: [off_the_streets]
    unless: [advice, infinitive]
    gives: risk
    adds: over
    examples: [He has been off the streets since May.]
  - id: social.fact.doubled_up
    description: Staying with others for lack of a home.
    heads: [staying_with]
    when: [sentence.for_lack_of_home | note.eviction | sentence.losing | for_want_of_money]
    unless: [done_to_person]
    gives: risk
    adds: one_sided
    examples: [She is staying with friends until she finds a place.]
  - id: social.fact.repeated_moves
    description: Many moves in a short time.
    heads: [repeated_moves]
    unless: [sentence.pastime]
    gives: risk
    adds: weak one_sided
    examples: [They have moved four times this year.]
  - id: social.fact.rent_unpaid
    description: The rent cannot be paid, or is a worry.
    heads: [rent]
    when: [arrears | trouble | worry | lacking | before.scarce | sentence.falls_short]
    unless: [direct_lack]
    gives: risk
    examples: [He is behind on rent.]
  - id: social.fact.rent_paid
    description: The rent is paid.
    heads: [rent]
    when: [described.secure | before.secure | described.enough | next.current]
    unless: [in_time_clause]
    gives: secure
    examples: [The mortgage is paid off.]
  - id: social.fact.home_no_worry
    description: A home is no worry.
    heads: [dwelling, housing]
    when: [later.no_worry]
    gives: secure
    examples: [She has an apartment and no worries about keeping it.]
  - id: social.fact.home_lost
    description: A home is lost, or may be.
    heads: [housing, dwelling]
    when: [losing | later.losing_it]
    unless: [oblique, describes_other, described.secure]
    gives: risk
    claims: eviction
    examples: [She is afraid of losing her apartment.]
  - id: social.fact.lease_ends
    description: A home ends, with no other in view.
    heads: [dwelling]
    when: [later.nothing_ahead]
    gives: risk
    claims: eviction
    examples: [Her lease ends and she has nothing lined up.]
  - id: social.fact.keeping_home
    description: Keeping a home is a worry.
    heads: [dwelling]
    when: [before.keeping, worry | trouble]
    unless: [describes_other, sentence.housework, oblique]
    gives: risk
    claims: eviction
    examples: [She is worried about keeping her apartment.]
  - id: social.fact.home_unaffordable
    description: A home cannot be paid for.
    heads: [dwelling]
    when: [before.pays, lacking | trouble | worry | before.arrears]
    unless: [describes_other]
    gives: risk
    examples: [She cannot afford her apartment.]
  - id: social.fact.no_home
    description: Having no home.
    heads: [dwelling]
    when: [lacking, object_of.negated | object_of.never | object_of.ended | object_of.scarce, before.having | before.secure]
    unless: [oblique, describes_other]
    gives: risk
    claims: homeless
    examples: [He has no home.]
  - id: social.fact.housing_wanting
    description: Housing is lacking, insecure or a worry.
    heads: [housing]
    when: [trouble | worry | scarce | lacking | arrears | before.needing | before.pays]
    unless: [after.aid, described.secure, described.enough]
    gives: risk
    examples: [Housing is unstable.]
  - id: social.fact.housing_temporary
    description: Housing is only for now.
    heads: [housing]
    when: [described.temporary]
    unless: [sentence.pastime, clause.offers_help, lacking]
    gives: risk
    adds: weak one_sided
    examples: [His housing is week to week.]
  - id: social.fact.not_steady
    description: Housing that is not steady, or is a worry.
    heads: [housing]
    when: [lacking | trouble | worry | scarce | needing, before.secure | after.secure]
    gives: risk
    examples: [She does not have stable housing.]
  - id: social.fact.housing_secure
    description: Housing is secure.
    heads: [housing]
    when: [described.secure | described.enough | object_of.having]
    unless: [lacking]
    gives: secure
    examples: [Housing is stable.]
  - id: social.fact.also_secure
    description: A home is said to be secure, among other things.
    heads: [housing, dwelling]
    when: [is_subject | after.secure, own_deed.secure]
    unless: [following.negated, lacking, oblique]
    gives: secure
    examples: [Her housing is subsidized and secure.]
  - id: social.fact.home_secure
    description: A home is secure.
    heads: [dwelling]
    when: [described.secure]
    unless: [oblique, describes_other, lacking, under_verb]
    gives: secure
    examples: [Her apartment is secure.]
  - id: social.fact.stable_home
    description: Having a secure home.
    heads: [dwelling]
    when: [attribute.secure, before.dwells | before.having | verbless]
    unless: [describes_other, lacking]
    gives: secure
    examples: [He lives in a stable home.]
  - id: social.fact.owned_home
    description: A home is owned, and is no worry.
    heads: [dwelling]
    when: [before.owning, statement.secure]
    unless: [describes_other, lacking]
    gives: secure
    examples: [She owns her house and feels secure there.]
  - id: social.fact.no_fixture
    description: A home lacks water or sanitation.
    heads: [fixture]
    when: [lacking]
    unless: [sentence.outage, sentence.cut_off]
    gives: risk
    examples: [There is no running water.]
  - id: social.fact.defect
    description: A home has a defect that harms health.
    heads: [defect]
    when: [sentence.dwelling | sentence.landlord | sentence.housing | sentence.room]
    gives: risk
    adds: one_sided weak
    examples: [The apartment is infested with roaches.]
  - id: social.fact.shelter_as_need
    description: Shelter is named among other needs, as a worry.
    heads: [shelter]
    when: [among_needs, trouble | worry]
    unless: [oblique]
    gives: risk
    claims: homeless
    examples: [Food and shelter are a problem.]
  - id: social.fact.left_shelter
    description: A stay in a shelter is over.
    heads: [shelter]
    when: [later.has_home, before.moved_out]
    gives: risk
    adds: over
    examples: [She moved out of the shelter into her own place.]
  - id: social.fact.stays_in_shelter
    description: Staying in a shelter.
    heads: [shelter]
    when: [before.dwells | before.located | earlier.dwelling | after.dwells | label.housing | label.dwells |
           label.dwelling | following.dwells | own_deed.dwelling | verbless]
    unless: [clause.offers_help, lacking, sentence.of_animals]
    gives: risk
    adds: one_sided
    examples: [She has been at the shelter for a month.]
  - id: social.fact.no_shelter
    description: Having no shelter.
    heads: [shelter]
    when: [lacking]
    unless: [oblique, describes_other]
    gives: risk
    claims: homeless
    examples: [He has no food or shelter.]
  - id: social.fact.shelter_offered
    description: Being sent to a shelter.
    heads: [shelter]
    when: [clause.offers_help]
    gives: hint
    adds: offered
    examples: [Referred to a shelter.]
  - id: social.fact.sleeps_rough
    description: Living or sleeping in a place that is no home.
    heads: [outdoors, borrowed_bed]
    when: [before.dwells | label.housing | label.dwelling | label.dwells | where.dwells,
           before.dwelling | placed | label.housing | label.dwelling | is_borrowed_bed]
    unless: [sentence.pastime, describes_other]
    gives: risk
    adds: one_sided
    examples: [He sleeps in his car.]
  - id: social.fact.on_the_street
    description: Being on the street or in a camp.
    heads: [street]
    when: [before.dwells | before.located | before.via | label.housing | label.dwells | verbless | copular]
    unless: [sentence.pastime]
    gives: risk
    adds: one_sided
    examples: [He has been on the streets for years.]
  - id: social.fact.in_motel
    description: Living in a motel.
    heads: [motel]
    when: [before.dwells | before.located | label.housing | label.dwelling, before.living | label.housing |
           label.dwelling | goes_on | temporary | sentence.for_lack_of_home | note.eviction | note.losing |
           for_want_of_money]
    unless: [sentence.pastime]
    gives: risk
    adds: one_sided weak
    examples: [The family lives in a motel.]
  - id: social.fact.squats
    description: Squatting or camping for lack of a home.
    heads: [squatting]
    when: [sentence.outdoors | sentence.dwelling | sentence.homeless, progressive | finite | perfect | told_in_present]
    unless: [sentence.pastime, sentence.exercise]
    gives: risk
    adds: one_sided
    examples: [He is squatting in an abandoned house.]
  - id: social.fact.whereabouts
    description: It is not clear where someone stays.
    heads: [whereabouts]
    when: [prior.uncertain]
    unless: [prior.unasked]
    gives: hint
    examples: [It is unclear where he is staying.]
  - id: social.fact.housing_asked_of
    description: Housing is one of several needs that are asked about.
    heads: [housing, rent]
    when: [talked_of, among_needs | future | infinitive]
    unless: [aid]
    gives: topic
    examples: [Will ask about housing and food.]
  - id: social.fact.housing_help
    description: Help with housing is sought or offered.
    heads: [housing, rent]
    when: [clause.offers_help | needing, aid | oblique]
    gives: hint
    adds: offered
    examples: [Referred for housing assistance.]
