import { type CreateOnlyFact, unread } from "./create-only-fact";

/** Machines, clusters and containers of the classic provider. */
export const computeUnreadFacts: readonly CreateOnlyFact[] = [
  unread("avs/privateCloud:PrivateCloud", "vmware/vmware_private_cloud", {
    optional: ["nsxtPassword", "vcenterPassword"],
  }),
  unread("batch/pool:Pool", "batch/batch_pool", {
    optional: [
      "containerConfiguration.containerRegistries[*].password",
      "startTask.containers[*].registries[*].password",
    ],
  }),
  unread("compute/linuxVirtualMachine:LinuxVirtualMachine", "compute/linux_virtual_machine", {
    optional: ["customData"],
  }),
  unread("compute/managedDiskSasToken:ManagedDiskSasToken", "compute/managed_disk_sas_token", {
    required: ["accessLevel", "durationInSeconds", "managedDiskId"],
  }),
  unread(
    "compute/orchestratedVirtualMachineScaleSet:OrchestratedVirtualMachineScaleSet",
    "compute/orchestrated_virtual_machine_scale_set",
    {
      optional: ["osProfile.linuxConfiguration.adminPassword"],
      required: [
        "osProfile.windowsConfiguration.additionalUnattendContents[*].content",
        "osProfile.windowsConfiguration.adminPassword",
      ],
    },
  ),
  unread("compute/virtualMachine:VirtualMachine", "legacy/virtual_machine", { optional: ["osProfile.customData"] }),
  unread("compute/windowsVirtualMachine:WindowsVirtualMachine", "compute/windows_virtual_machine", {
    optional: ["customData"],
    required: ["additionalUnattendContents[*].content"],
  }),
  unread(
    "compute/windowsVirtualMachineScaleSet:WindowsVirtualMachineScaleSet",
    "compute/windows_virtual_machine_scale_set",
    { required: ["additionalUnattendContents[*].content"] },
  ),
  unread("containerapp/environment:Environment", "containerapps/container_app_environment", {
    optional: ["daprApplicationInsightsConnectionString"],
  }),
  unread(
    "containerapp/environmentCertificate:EnvironmentCertificate",
    "containerapps/container_app_environment_certificate",
    { sometimesRequired: ["certificateBlobBase64", "certificatePassword"] },
  ),
  unread("containerservice/group:Group", "containers/container_group", {
    optional: [
      "containers[*].secureEnvironmentVariables",
      "containers[*].volumes[*].secret",
      "containers[*].volumes[*].storageAccountKey",
      "imageRegistryCredentials[*].password",
      "initContainers[*].secureEnvironmentVariables",
      "initContainers[*].volumes[*].secret",
      "initContainers[*].volumes[*].storageAccountKey",
    ],
    required: ["diagnostics.logAnalytics.workspaceKey"],
  }),
  unread("containerservice/kubernetesFleetManager:KubernetesFleetManager", "containers/kubernetes_fleet_manager", {
    optional: ["hubProfile"],
  }),
  unread("devtest/linuxVirtualMachine:LinuxVirtualMachine", "devtestlabs/dev_test_linux_virtual_machine", {
    optional: ["inboundNatRules", "password", "sshKey"],
    required: ["labSubnetName", "labVirtualNetworkId"],
  }),
  unread("devtest/windowsVirtualMachine:WindowsVirtualMachine", "devtestlabs/dev_test_windows_virtual_machine", {
    optional: ["inboundNatRules"],
    required: ["labSubnetName", "labVirtualNetworkId", "password"],
  }),
  unread(
    "maintenance/assignmentDedicatedHost:AssignmentDedicatedHost",
    "maintenance/maintenance_assignment_dedicated_host",
    { required: ["location"] },
  ),
  unread(
    "maintenance/assignmentVirtualMachine:AssignmentVirtualMachine",
    "maintenance/maintenance_assignment_virtual_machine",
    { required: ["location"] },
  ),
  unread(
    "maintenance/assignmentVirtualMachineScaleSet:AssignmentVirtualMachineScaleSet",
    "maintenance/maintenance_assignment_virtual_machine_scale_set",
    { required: ["location"] },
  ),
  unread("redhatopenshift/cluster:Cluster", "redhatopenshift/redhat_openshift_cluster", {
    optional: ["clusterProfile.pullSecret"],
  }),
  unread(
    "systemcenter/virtualMachineManagerServer:VirtualMachineManagerServer",
    "systemcentervirtualmachinemanager/system_center_virtual_machine_manager_server",
    { required: ["password"] },
  ),
  unread(
    "systemcenter/virtualMachineManagerVirtualMachineInstance:VirtualMachineManagerVirtualMachineInstance",
    "systemcentervirtualmachinemanager/system_center_virtual_machine_manager_virtual_machine_instance",
    { sometimesRequired: ["operatingSystem.adminPassword"] },
  ),
  unread(
    "systemcenter/virtualMachineManagerVirtualMachineInstanceGuestAgent:VirtualMachineManagerVirtualMachineInstanceGuestAgent",
    "systemcentervirtualmachinemanager/system_center_virtual_machine_manager_virtual_machine_instance_guest_agent",
    { required: ["password"] },
  ),
  unread(
    "workloadssap/singleNodeVirtualInstance:SingleNodeVirtualInstance",
    "workloads/workloads_sap_single_node_virtual_instance",
    { required: ["singleServerConfiguration.virtualMachineConfiguration.osProfile.sshPrivateKey"] },
  ),
  unread(
    "workloadssap/threeTierVirtualInstance:ThreeTierVirtualInstance",
    "workloads/workloads_sap_three_tier_virtual_instance",
    {
      required: [
        "threeTierConfiguration.applicationServerConfiguration.virtualMachineConfiguration.osProfile.sshPrivateKey",
        "threeTierConfiguration.centralServerConfiguration.virtualMachineConfiguration.osProfile.sshPrivateKey",
        "threeTierConfiguration.databaseServerConfiguration.virtualMachineConfiguration.osProfile.sshPrivateKey",
      ],
    },
  ),
];
