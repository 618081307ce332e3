import { PolicyPack } from "@pulumi/policy";
import { PACK_NAME } from "../about";
import { rules } from "../rules";
import { toPolicies } from "./policies";

/** Starts the server that the engine talks to. */
export function startPack(): void {
  new PolicyPack(PACK_NAME, {
    displayName: "Azure Steady",
    description: "Keeps Azure stacks still between deployments.",
    provider: "azure",
    tags: ["azure", "drift"],
    policies: toPolicies(rules),
  });
}
