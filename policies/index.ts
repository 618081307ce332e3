import { PolicyPack } from "@pulumi/policy";
import { PACK_NAME } from "./about";
import { azureSteadyPolicies } from "./library";

// Constructing a pack starts the server that the engine talks to.
new PolicyPack(PACK_NAME, {
  displayName: "Azure Steady",
  description: "Keeps Azure stacks still between deployments.",
  provider: "azure",
  tags: ["azure", "drift"],
  policies: azureSteadyPolicies(),
});
