# yaml-language-server: $schema=../facts.schema.json

# The doc comments say that this acts at creation. The typings do not record whether a change replaces.
- kind: create-only
  types: [azure-native:testbase:TestBaseAccount]
  path: restore
  effect: diffs
  usual: [false]
  source: the typings of @pulumi/azure-native 3.28.0
  evidence: source-code

- kind: create-only
  types: [azure:devtest/linuxVirtualMachine:LinuxVirtualMachine]
  path: [inboundNatRules, password, sshKey]
  effect: not-read-back
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/devtestlabs/dev_test_linux_virtual_machine_resource.go
  evidence: source-code

- kind: create-only
  types: [azure:devtest/linuxVirtualMachine:LinuxVirtualMachine]
  path: [labSubnetName, labVirtualNetworkId]
  effect: not-read-back
  requirement: required
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/devtestlabs/dev_test_linux_virtual_machine_resource.go
  evidence: source-code

- kind: create-only
  types: [azure:devtest/windowsVirtualMachine:WindowsVirtualMachine]
  path: inboundNatRules
  effect: not-read-back
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/devtestlabs/dev_test_windows_virtual_machine_resource.go
  evidence: source-code

- kind: create-only
  types: [azure:devtest/windowsVirtualMachine:WindowsVirtualMachine]
  path: [labSubnetName, labVirtualNetworkId, password]
  effect: not-read-back
  requirement: required
  source: https://github.com/hashicorp/terraform-provider-azurerm/blob/v4.81.0/internal/services/devtestlabs/dev_test_windows_virtual_machine_resource.go
  evidence: source-code

# The specification allows `create` alone, so Azure never returns it, and the provider replaces the resource for it.
- kind: create-only
  types: [azure-native:labservices:Lab]
  path: [virtualMachineProfile.adminUser.password, virtualMachineProfile.nonAdminUser.password]
  effect: not-read-back
  source: https://github.com/Azure/azure-rest-api-specs/blob/04af1d601c19d5b683a3ed019a75a37413fc7c26/specification/labservices/resource-manager/Microsoft.LabServices/stable/2022-08-01/Labs.json
  evidence: documentation

- kind: list-order
  types: [azure-native:devtestlab:Lab]
  path: [mandatoryArtifactsResourceIdsLinux, mandatoryArtifactsResourceIdsWindows]
  order: meaningful
  source: the typings of @pulumi/azure-native 3.28.0
  evidence: source-code

- kind: retired-type
  types:
    [
      azure:lab/lab:Lab,
      azure:lab/servicePlan:ServicePlan,
      azure-native:labservices:Lab,
      azure-native:labservices:LabPlan,
    ]
  subject: Azure Lab Services
  on: "2027-06-28"
  advice: Move to Azure Virtual Desktop, DevTest Labs or Windows 365.
  source: https://github.com/microsoft/azure-retirement-impact-analyzer/blob/0bab285c0fef1604f051a62c7696c2401f463710/Impact-Analyzer/queries.txt
  read: "2026-12-30"
  evidence: documentation

- kind: retired-type
  types: [azure-native:azureplaywrightservice:Account]
  subject: Microsoft Playwright Testing
  on: "2026-03-08"
  advice: Move to the Playwright workspaces of Azure App Testing.
  source: https://azure.microsoft.com/updates?id=499860
  read: "2026-12-30"
  evidence: documentation
