"""Reads notes from FHIR R4 resources in JSON."""
