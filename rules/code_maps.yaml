# The codes that `smokeext export` writes. A file given with --code-map overrides any of them.
format: 1

# SYSTEM|CODE. An empty value leaves the concept with text alone.
fhir:
  smoking_status: http://loinc.org|72166-2
  current: http://snomed.info/sct|77176002
  former: http://snomed.info/sct|8517006
  never: http://snomed.info/sct|266919005
  past_use_only: http://snomed.info/sct|77176002
  unknown: http://snomed.info/sct|266927001
  pack_years: http://snomed.info/sct|401201003
  # Unconfirmed, and outside US Core.
  quit_date: http://loinc.org|74010-0
  # The targets of planned actions, for which orders use a site's own codes.
  low-dose CT for lung cancer screening: ""
  cessation counselling: ""
  quitline: ""
  cessation programme: ""
  varenicline: ""
  cytisine: ""
  bupropion: ""
  nicotine replacement: ""
  cessation medicine: ""
  target quit date: ""

# Concept ids, all unconfirmed. 0 is OMOP's "no matching concept".
omop:
  smoking_status: 43054909
  current: 903657
  former: 45883458
  never: 45879404
  unknown: 0
  pack_years: 903650
  pack_years_unit: 0
  quit_date: 0
  observation_type: 32858
  note_id_field: 0
