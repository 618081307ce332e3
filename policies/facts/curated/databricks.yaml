# yaml-language-server: $schema=../facts.schema.json

- kind: forces-replacement
  types: [azure-native:databricks:Workspace]
  path: computeMode
  source: https://github.com/pulumi/pulumi-azure-native/blob/1b7112af33c62b247daed1028686bf279f4d5e69/provider/pkg/gen/replacement.go
  evidence: source-code

- kind: deprecated-type
  types: [azure:databricks/workspaceCustomerManagedKey:WorkspaceCustomerManagedKey]
  since: 6.0.0
  use:
    - token: azure:databricks/workspaceRootDbfsCustomerManagedKey:WorkspaceRootDbfsCustomerManagedKey
      aliased: true
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/databricks/databricks_workspace_customer_managed_key_resource.go
  evidence: source-code

# Version 7 wraps azurerm 5 and drops what that drops: https://github.com/pulumi/pulumi-azure/pull/3641
- kind: dropped-type
  types: [azure:databricks/workspaceCustomerManagedKey:WorkspaceCustomerManagedKey]
  major: 7
  use:
    - token: azure:databricks/workspaceRootDbfsCustomerManagedKey:WorkspaceRootDbfsCustomerManagedKey
      aliased: true
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/databricks/databricks_workspace_customer_managed_key_resource.go
  evidence: source-code

- kind: retired-value
  types: [azure:databricks/workspace:Workspace]
  path: sku
  value: { equals: standard }
  subject: the Standard tier of Azure Databricks
  on: "2026-10-01"
  advice: Use the Premium tier.
  source: https://github.com/microsoft/azure-retirement-impact-analyzer/blob/0bab285c0fef1604f051a62c7696c2401f463710/Impact-Analyzer/queries.txt
  read: "2026-12-30"
  evidence: documentation

- kind: retired-value
  types: [azure-native:databricks:Workspace]
  path: sku.name
  value: { equals: standard }
  subject: the Standard tier of Azure Databricks
  on: "2026-10-01"
  advice: Use the Premium tier.
  source: https://github.com/microsoft/azure-retirement-impact-analyzer/blob/0bab285c0fef1604f051a62c7696c2401f463710/Impact-Analyzer/queries.txt
  read: "2026-12-30"
  evidence: documentation

- kind: not-kept
  types: [azure:databricks/workspace:Workspace]
  path: customParameters.natGatewayName
  value: { empty: false }
  when: [{ path: customParameters.virtualNetworkId, empty: false }]
  cause: Azure keeps the name of a NAT gateway only for a workspace whose virtual network it manages itself
  consequence: replaces
  source: https://github.com/hashicorp/terraform-provider-azurerm/issues/23616 and https://github.com/hashicorp/terraform-provider-azurerm/pull/26782
  evidence: report
