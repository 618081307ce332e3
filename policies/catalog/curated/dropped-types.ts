import type { Fact } from "../fact";
import type { Successor } from "../../facts/catalog/format";
import { azurerm } from "./sources";
import { classic } from "./tokens";

/** Classic types of the newest release that the next major drops. */
export interface DroppedTypesFact extends Fact {
  readonly major: number;
  /** Where the SDK names none, or the wrong one. */
  readonly successors?: readonly Successor[];
}

// Version 7 wraps azurerm 5 and drops what that drops: https://github.com/pulumi/pulumi-azure/pull/3641
export const droppedTypesFacts: readonly DroppedTypesFact[] = [
  {
    types: [
      ...classic("appservice", "ActiveSlot", "AppService", "FunctionApp", "FunctionAppSlot", "HybridConnection"),
      ...classic("appservice", "Plan", "Slot", "StaticSite", "StaticSiteCustomDomain"),
      ...classic("automation", "SoftwareUpdateConfiguration"),
      ...classic("batch", "Certificate"),
      ...classic("cognitive", "AIServices"),
      ...classic("dataprotection", "BackupInstancePostgresql", "BackupPolicyPostgresql"),
      ...classic("hpc", "Cache", "CacheAccessPolicy", "CacheBlobNfsTarget", "CacheBlobTarget", "CacheNfsTarget"),
      ...classic("maps", "Creator"),
      ...classic("orbital", "Contact", "ContactProfile", "Spacecraft"),
      ...classic("postgresql", "ActiveDirectoryAdministrator", "Configuration", "Database", "FirewallRule"),
      ...classic("postgresql", "Server", "ServerKey", "VirtualNetworkRule"),
      ...classic("redis", "EnterpriseCluster", "EnterpriseDatabase"),
      ...classic("securitycenter", "AutoProvisioning"),
    ],
    major: 7,
    source: azurerm("website/docs/guides/5.0-upgrade-guide.html.markdown", "v5.0.0"),
  },
  {
    types: classic("appservice", "SourceCodeToken"),
    major: 7,
    successors: classic("appservice", "SourceControlToken").map((token) => ({ token, aliased: false })),
    source: azurerm("internal/services/web/app_service_source_control_token_resource.go"),
  },
  {
    types: classic("databricks", "WorkspaceCustomerManagedKey"),
    major: 7,
    successors: classic("databricks", "WorkspaceRootDbfsCustomerManagedKey").map((token) => ({ token, aliased: true })),
    source: azurerm("internal/services/databricks/databricks_workspace_customer_managed_key_resource.go"),
  },
];
