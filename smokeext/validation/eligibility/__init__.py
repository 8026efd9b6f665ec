"""The eligibility decision, validated as a screening test on a stratified sample of patients."""
