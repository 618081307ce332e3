import fc from "fast-check";
import { rules } from "../../policies/rules";
import { runPack, type TestResource } from "../support/pack";
import { stacks } from "./arbitraries";

const idIn = (subscription: string, rest: string) =>
  `/subscriptions/${subscription}/resourceGroups/rg/providers/${rest}`;

const CONFLICT: TestResource[] = [
  {
    type: "azure:storage/account:Account",
    name: "account",
    inputs: { resourceGroupName: "rg", name: "files", networkRules: { defaultAction: "Deny" } },
  },
  {
    type: "azure:storage/accountNetworkRules:AccountNetworkRules",
    name: "rules",
    inputs: { storageAccountId: idIn("a", "Microsoft.Storage/storageAccounts/files") },
  },
];

/** Each holds an id in a second subscription, in an input that some stack rule reads. */
const BYSTANDERS: TestResource[] = [
  { type: "azure-native:network:FlowLog", inputs: { storageId: idIn("b", "Microsoft.Storage/storageAccounts/logs") } },
  {
    type: "azure:network/virtualNetworkDnsServers:VirtualNetworkDnsServers",
    inputs: { virtualNetworkId: idIn("b", "Microsoft.Network/virtualNetworks/hub") },
  },
];

test.each(BYSTANDERS)("an unrelated $type hides no conflict", async (bystander) => {
  expect((await runPack(rules, [...CONFLICT, bystander])).found).toContain(
    "account inline-and-standalone networkRules",
  );
});

test("ids that name one object in two subscriptions join neither to it", async () => {
  const storageAccountId = idIn("b", "Microsoft.Storage/storageAccounts/files");
  const twin = { ...CONFLICT[1]!, name: "twin", inputs: { storageAccountId } };
  expect((await runPack(rules, [...CONFLICT, twin])).found).toEqual([]);
});

test("each rule finds the same alone as in the whole pack", async () => {
  await fc.assert(
    fc.asyncProperty(stacks, async (resources) => {
      const { violations } = await runPack(rules, resources);
      for (const rule of rules) {
        const alone = await runPack(rule, resources);
        const isOwn = ({ policy }: { policy: string }) => policy === rule.name;
        expect(alone.violations.filter(isOwn)).toEqual(violations.filter(isOwn));
      }
    }),
    {
      seed: Number(process.env.SEED ?? 1),
      numRuns: 60,
      endOnFailure: true,
      examples: BYSTANDERS.map((bystander): [TestResource[]] => [[...CONFLICT, bystander]]),
    },
  );
});
