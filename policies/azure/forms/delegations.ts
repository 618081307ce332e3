import { quoted } from "../../model/lists";
import type { Resource } from "../../model/resource";
import type { Field } from "../../model/select";
import { isFullyKnown, isList, isWord } from "../../model/value";
import { type Flaw, rewritten } from "./flaw";

const SUBNETS = "Microsoft.Network/virtualNetworks/subnets";

/**
 * The actions that Azure gives a delegation, whatever the request lists. They are from
 * https://github.com/hashicorp/terraform-provider-azurerm/issues/5975 and from the provider's acceptance tests.
 */
const FIXED_ACTIONS = [
  {
    actions: [`${SUBNETS}/action`],
    services: [
      "Microsoft.Batch/batchAccounts",
      "Microsoft.ContainerInstance/containerGroups",
      "Microsoft.Web/hostingEnvironments",
      "Microsoft.Web/serverFarms",
    ],
  },
  {
    actions: [`${SUBNETS}/join/action`],
    services: [
      "Microsoft.App/environments",
      "Microsoft.DBforMySQL/flexibleServers",
      "Microsoft.DBforPostgreSQL/flexibleServers",
      "Microsoft.Network/dnsResolvers",
    ],
  },
  {
    actions: ["join", "prepareNetworkPolicies", "unprepareNetworkPolicies"].map((verb) => `${SUBNETS}/${verb}/action`),
    services: ["Microsoft.Databricks/workspaces", "Microsoft.Sql/managedInstances"],
  },
  {
    actions: ["Microsoft.Network/networkinterfaces/*", `${SUBNETS}/join/action`],
    services: ["Microsoft.Netapp/volumes"],
  },
];

export function judgeDelegationActions({ path, value: listed }: Field, resource: Resource): Flaw | undefined {
  const service = resource.get([...path.slice(0, -1), "name"]);
  const fixed = FIXED_ACTIONS.find(({ services }) => services.some((each) => isWord(service, each)))?.actions;
  if (!fixed || !isList(listed) || !isFullyKnown(listed)) return undefined;
  if (new Set(listed).size === fixed.length && fixed.every((action) => listed.includes(action))) return undefined;
  const advice = `List exactly ${fixed.map(quoted).join(" and ")}.`;
  return rewritten("value-form", "Azure replaces this list with the fixed actions of the delegated service", advice);
}
