"""Results in FHIR and OMOP form."""
