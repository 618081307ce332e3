import { PolicyPack } from "@pulumi/policy";
import { PACK_NAME } from "../about";
import { rules } from "../rules";
import { externallyManagedFields } from "../rules/externally-managed-fields";
import { noDeprecated } from "../rules/no-deprecated";
import { toPolicies } from "./policies";
import { relayed } from "./relay";

/** The first policy of a pass reports at no further cost, and these two report most often. Neither remediates. */
const LEADERS = [noDeprecated, externallyManagedFields];

/** Starts the server that the engine talks to. */
export function startPack(): void {
  new PolicyPack(PACK_NAME, {
    displayName: "Azure Steady",
    description: "Keeps Azure stacks still between deployments.",
    provider: "azure",
    tags: ["azure", "drift"],
    policies: relayed(toPolicies([...new Set([...LEADERS, ...rules])], () => new Date())),
  });
}
