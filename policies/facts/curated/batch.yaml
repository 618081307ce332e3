# yaml-language-server: $schema=../facts.schema.json

- kind: managed-field
  types: [azure:batch/pool:Pool]
  path: extensions[*].typeHandlerVersion
  reportedAs: auto-upgraded-version
  value: { present: true }
  when: [{ path: "extensions[*].automaticUpgradeEnabled", equals: true }]
  cause: Azure upgrades this extension
  consequence: diffs
  cure: ignore
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/website/docs/r/batch_pool.html.markdown
  evidence: documentation

- kind: create-only
  types: [azure:batch/pool:Pool]
  path:
    - containerConfiguration.containerRegistries[*].password
    - startTask.containers[*].registries[*].password
  effect: not-read-back
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/batch/batch_pool_resource.go
  evidence: source-code

- kind: value-form
  types: [azure:batch/account:Account]
  path:
    - networkProfile.accountAccess.ipRules[*].ipRange
    - networkProfile.nodeManagementAccess.ipRules[*].ipRange
  form: no-small-prefix
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/batch/validate/batch_account_ip_range.go
  evidence: source-code

- kind: value-form
  types: [azure-native:batch:BatchAccount]
  path:
    - networkProfile.accountAccess.ipRules[*].value
    - networkProfile.nodeManagementAccess.ipRules[*].value
  form: no-small-prefix
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/batch/validate/batch_account_ip_range.go
  evidence: source-code

- kind: value-form
  types: [azure:batch/pool:Pool]
  path: fixedScale.resizeTimeout
  form: duration
  min: PT5M
  source: the typings of @pulumi/azure-native 3.28.0
  evidence: source-code

- kind: value-form
  types: [azure-native:batch:Pool]
  path: scaleSettings.fixedScale.resizeTimeout
  form: duration
  min: PT5M
  source: the typings of @pulumi/azure-native 3.28.0
  evidence: source-code

# Version 7 wraps azurerm 5 and drops what that drops: https://github.com/pulumi/pulumi-azure/pull/3641
- kind: dropped-type
  types: [azure:batch/certificate:Certificate]
  major: 7
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v5.0.0/website/docs/guides/5.0-upgrade-guide.html.markdown
  evidence: documentation

- kind: deprecated-input
  types: [azure:batch/pool:Pool]
  path: certificates
  deprecatedIn: 6.32.0
  source: https://github.com/pulumi/pulumi-azure/tree/v6.32.0/sdk/nodejs
  evidence: source-code

- kind: api-retirement
  types: [Microsoft.Batch]
  versions: [2015-07-01, 2015-09-01, 2015-12-01, 2017-01-01, 2017-05-01, 2017-09-01]
  on: 2020-10-31
  source: https://learn.microsoft.com/zh-cn/rest/api/batchservice/batch-api-status
  evidence: documentation

- kind: retired-value
  types: [azure:batch/pool:Pool, azure-native:batch:Pool]
  path: targetNodeCommunicationMode
  value: { equals: Classic }
  subject: the classic node communication of Azure Batch
  on: "2026-03-31"
  advice: Use the `Simplified` mode.
  source: https://github.com/Azure/EOL/blob/c5af085baf31c967d072f08424c2a27e02017e2b/service_list.json
  read: "2026-12-30"
  evidence: documentation

- kind: not-kept
  types: [azure:batch/pool:Pool]
  path: extensions[*].settingsJson
  reportedAs: value-form
  value: { is: json-that-the-provider-rewrites }
  cause: The provider reads this JSON back in its own layout, and compares it as text
  cure: { write: "Write it without white space, with its keys sorted, and with `<`, `>` and `&` as Unicode escapes" }
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/batch/batch_pool_resource.go
  evidence: source-code
