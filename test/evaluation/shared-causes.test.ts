import { upgradeReady } from "../../policies/rules/upgrade-ready";
import { runPack, urnOf } from "../support/pack";

const inVault = (type: string, name: string) => ({
  type: `azure-native:keyvault:${type}`,
  name,
  inputs: { resourceGroupName: "shop" },
});
const vault = inVault("Vault", "vault");
const secrets = [1, 2, 3, 4, 5, 6, 7].map((number) => inVault("Secret", `secret-${number}`));

const STACK = urnOf({ type: "pulumi:pulumi:Stack", name: "example-dev" });
const PROVIDER = urnOf({ type: "pulumi:providers:azure-native", name: "default_2_92_3" });
const moved = ["PrivateZone", "VirtualNetworkLink"].map((name) => ({
  type: `azure-native:network:${name}`,
  name,
  version: "2.92.3",
  inputs: { resourceGroupName: "shop" },
}));
const waiving = (resource: string) => ({ options: { waivers: [{ resource, reason: "Known." }] } });

test.each([true, false])(
  "a service's retiring default is one finding on the stack (preview: %s)",
  async (isPreview) => {
    const { found, messages } = await runPack(upgradeReady, [vault, ...secrets], { isPreview });
    expect(found).toEqual(["example-dev retiring-default"]);
    const [headline, count, forSecrets, forVault] = messages[0]!.split("\n");
    expect(headline).toMatch(/^\[retiring-default] In 43 days, on 2027-02-27, .*`keyvault.Secret`.*`keyvault.Vault`/);
    expect(count).toContain("8 resources");
    expect(forSecrets).toMatch(/^For "secret-1", .*"secret-5" and 2 more: .*keyvault:Secret/);
    expect(forSecrets).not.toContain("RBAC");
    expect(forVault).toMatch(/^For "vault": .*keyvault:Vault.*RBAC/);
  },
);

test("types that move in the next major are one finding on their provider, which names them", async () => {
  const { found, messages } = await runPack(upgradeReady, moved);
  expect(found).toEqual(["default_2_92_3 moved-type"]);
  expect(messages[0]).toMatch(
    /`network.PrivateZone` is `privatedns.PrivateZone`, `network.VirtualNetworkLink` is .*azure-steady upgrade/s,
  );
});

test("several instances of a provider share that finding on the stack", async () => {
  const spread = moved.map((resource, at) => ({ ...resource, subscription: `s${at}` }));
  expect((await runPack(upgradeReady, spread)).found).toEqual(["example-dev moved-type"]);
});

test("the message does not depend on the order of registration", async () => {
  const run = async (resources: any[]) => (await runPack(upgradeReady, resources)).violations;
  expect(await run([...secrets, vault].reverse())).toEqual(await run([...secrets, vault]));
});

test("a waiver for one resource takes only that one out of the finding", async () => {
  expect((await runPack(upgradeReady, [vault, ...secrets], waiving(urnOf(vault)))).messages).toEqual([
    expect.stringContaining("7 resources"),
  ]);
  const { messages } = await runPack(upgradeReady, [vault, ...secrets], waiving("*::secret-*"));
  expect(messages).toEqual([expect.stringContaining('This affects "vault".')]);
});

test.each([
  [PROVIDER, ["example-dev retiring-default"]],
  ["*::default_2_92_3", ["example-dev retiring-default"]],
  [STACK, []],
  ["*-dev", ["default_2_92_3 moved-type", "example-dev retiring-default"]],
])("a waiver for %s covers shared causes only if it spells out the provider or the stack", async (glob, found) => {
  expect((await runPack(upgradeReady, [...moved, vault], waiving(glob))).found.sort()).toEqual(found);
});

test("a cause that each resource must cure by itself is reported on each", async () => {
  const plans = ["a", "b", "c"].map((name) => ({ type: "azure:appservice/plan:Plan", name, inputs: { name } }));
  expect((await runPack(upgradeReady, plans)).found).toEqual(["a removed-type", "b removed-type", "c removed-type"]);
});
