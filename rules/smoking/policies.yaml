format: 1
policies:
  - id: policy.strict
    description: Returns what the note supports and no more.
    switches:
      midpoints: false
      few_cigarettes_are_never: false
      narrative_beats_form: false
      total_without_status: true
    examples:
      - {text: "Smokes. 10-20 pack-years.", policy: strict, pack_years: ""}
  - id: policy.wright
    description: Follows the definitions of the Wright benchmark, so that scores can be compared.
    switches:
      midpoints: true
      few_cigarettes_are_never: true
      narrative_beats_form: true
      total_without_status: false
    examples:
      - {text: "Smokes. 10-20 pack-years.", policy: wright, pack_years: 15}
