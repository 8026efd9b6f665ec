format: 1
fhir:
  smoking_status: urn:example:site|1
  current: urn:example:site|2
  former: urn:example:site|3
  never: urn:example:site|4
  past_use_only: urn:example:site|5
  unknown: urn:example:site|6
  pack_years: urn:example:site|7
  quit_date: urn:example:site|8
  low-dose CT for lung cancer screening: urn:example:site|9
  cessation counselling: urn:example:site|10
  quitline: urn:example:site|11
  cessation programme: urn:example:site|12
  varenicline: urn:example:site|13
  cytisine: urn:example:site|14
  bupropion: urn:example:site|15
  nicotine replacement: urn:example:site|16
  cessation medicine: urn:example:site|17
  target quit date: urn:example:site|18
omop:
  smoking_status: 2000000001
  current: 2000000002
  former: 2000000003
  never: 2000000004
  unknown: 2000000005
  pack_years: 2000000006
  pack_years_unit: 2000000007
  quit_date: 2000000008
  observation_type: 2000000009
  note_id_field: 2000000010
