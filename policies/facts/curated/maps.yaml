# yaml-language-server: $schema=../facts.schema.json

- kind: retired-value
  types: [azure:maps/account:Account]
  path: skuName
  value: { equals: [S0, S1] }
  subject: the Gen1 SKUs of Azure Maps
  on: "2026-09-15"
  advice: Use the `G2` SKU.
  source: https://github.com/microsoft/azure-retirement-impact-analyzer/blob/0bab285c0fef1604f051a62c7696c2401f463710/Impact-Analyzer/queries.txt
  read: "2026-12-30"
  evidence: documentation

- kind: retired-value
  types: [azure-native:maps:Account]
  path: sku.name
  value: { equals: [S0, S1] }
  subject: the Gen1 SKUs of Azure Maps
  on: "2026-09-15"
  advice: Use the `G2` SKU.
  source: https://github.com/microsoft/azure-retirement-impact-analyzer/blob/0bab285c0fef1604f051a62c7696c2401f463710/Impact-Analyzer/queries.txt
  read: "2026-12-30"
  evidence: documentation

# Version 7 wraps azurerm 5 and drops what that drops: https://github.com/pulumi/pulumi-azure/pull/3641
- kind: dropped-type
  types: [azure:maps/creator:Creator]
  major: 7
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.0.0/website/docs/guides/5.0-upgrade-guide.html.markdown
  evidence: documentation
