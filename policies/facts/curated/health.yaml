# yaml-language-server: $schema=../facts.schema.json

- kind: retired-type
  types: [azure:healthcare/service:Service, azure-native:healthcareapis:Service]
  subject: Azure API for FHIR
  on: "2026-09-30"
  advice: Move to the FHIR service of Azure Health Data Services.
  source: https://github.com/microsoft/azure-retirement-impact-analyzer/blob/0bab285c0fef1604f051a62c7696c2401f463710/Impact-Analyzer/queries.txt
  read: "2026-12-30"
  evidence: documentation
