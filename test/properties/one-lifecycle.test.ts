// The pack and `upgrade` read the same changes, so they must say the same about each row of the catalog.
import { allTokens } from "../../policies/catalog/known-names";
import { type InputChange, nextMajorChangesOf } from "../../policies/catalog/tables";
import { resolveType } from "../../policies/facts/store";
import { removalOf } from "../../policies/lifecycle/successors";
import { toPath, WILDCARD } from "../../policies/model/property-path";
import { noDeprecated } from "../../policies/rules/no-deprecated";
import { upgradeReady } from "../../policies/rules/upgrade-ready";
import { changesOf } from "../support/forecast";
import { runPack, unmerged } from "../support/pack";

const ON = "6.40.0";
const REPLACES = /can replace the resource|replaces the resource/;

/** The least inputs to which the row applies. */
function inputsFor(row: InputChange) {
  const value = row.change === "values-removed" ? row.values[0] : row.change === "removed" ? "set" : undefined;
  const nested = toPath(row.path).reduceRight<any>(
    (inner, step) => (step === WILDCARD ? [inner] : { [step]: inner }),
    value,
  );
  return JSON.parse(
    JSON.stringify({ __defaults: [], tags: {}, ...nested, ...("with" in row && { [row.with!]: "set" }) }),
  );
}

async function verdictsOn(type: string, row: InputChange) {
  const inputs = inputsFor(row);
  const { found, messages } = await runPack([unmerged(upgradeReady), noDeprecated], { type, version: ON, inputs });
  const isAboutRow = (_: string, at: number) => found[at]!.endsWith(` ${row.path.replaceAll("[*]", "[0]")}`);
  const change = changesOf({ type, on: ON, inputs }, { to: "azure@7" }).find(({ path }) => path === row.path);
  return { messages: messages.filter(isAboutRow).filter((each) => !each.startsWith("[retired-value]")), change };
}

test("on every input that azure 7 changes, the pack warns of a replacement where `upgrade` forecasts one", async () => {
  const rows = allTokens()
    .filter((token) => resolveType(token).id === token && !removalOf(resolveType(token)))
    .flatMap((token) => nextMajorChangesOf(resolveType(token)).map((row) => ({ token, row })))
    .filter(({ row }) => ["removed", "required", "values-removed"].includes(row.change) && !("onlyWithUpgrade" in row));
  expect(rows.length).toBeGreaterThan(150);

  const disagreeing = [];
  for (const { token, row } of rows) {
    const { messages, change } = await verdictsOn(token, row);
    const agrees = (message: string) => REPLACES.test(message) === (change?.outcome === "may-replace");
    if (!change || messages.length === 0 || !messages.every(agrees)) disagreeing.push({ token, row, messages, change });
  }
  expect(disagreeing).toEqual([]);
});

// As the source of azurerm 4.81.0 has them.
test.each([
  ["kusto/cluster:Cluster", "virtualNetworkConfiguration", "may-replace"],
  ["policy/policySetDefinition:PolicySetDefinition", "managementGroupId", "may-replace"],
  ["sentinel/alertRuleFusion:AlertRuleFusion", "name", "may-replace"],
  ["privatedns/aRecord:ARecord", "zoneName", "may-replace"],
  ["armmsi/federatedIdentityCredential:FederatedIdentityCredential", "resourceGroupName", "edit"],
  ["containerservice/kubernetesClusterNodePool:KubernetesClusterNodePool", "kubeletConfig.containerLogMaxLine", "edit"],
  ["mssql/virtualMachine:VirtualMachine", "autoBackup.encryptionEnabled", "edit"],
  ["network/networkWatcherFlowLog:NetworkWatcherFlowLog", "networkSecurityGroupId", "edit"],
  ["nginx/deployment:Deployment", "managedResourceGroup", "edit"],
])("giving up %s %s is rated %s", async (type, path, outcome) => {
  expect((await verdictsOn(`azure:${type}`, { change: "removed", path })).change?.outcome).toBe(outcome);
});

test.each([
  ["the value", "container-id", "edit"],
  ["an empty text", "", "may-replace"],
])("a new input that forces replacement, for which state holds %s", (_, held, outcome) => {
  const blob = { type: "azure:storage/blob:Blob", on: ON, inputs: { __defaults: [], storageAccountName: "app" } };
  const changes = changesOf({ ...blob, outputs: { storageContainerId: held } }, { to: "azure@7" });
  expect(changes.find(({ path }) => path === "storageAccountName")?.outcome).toBe(outcome);
});

test.each([
  ["azure-native", "2.92.3", "azure-native@3"],
  ["azure", ON, "azure@7"],
])(
  "on every type of %s %s, the pack names the successor that `upgrade --to %s` names",
  async (provider, version, to) => {
    const types = allTokens().filter((token) => token.startsWith(`${provider}:`));
    const disagreeing = [];
    let compared = 0;
    for (const type of types.filter((token) => removalOf(resolveType(token, version.split(".").map(Number) as any)))) {
      const { found, messages } = await runPack(unmerged(upgradeReady), { type, version, inputs: {} });
      const change = changesOf({ type, on: version }, { to }).find(({ from }) => from === type);
      const name = String(change?.to ?? "no successor")
        .split(":")
        .at(-1)!;
      const warns = REPLACES.test(messages[0]!) || !change?.to;
      compared++;
      if (found[0] !== change?.kind || !messages[0]!.includes(name) || warns !== (change?.outcome === "may-replace"))
        disagreeing.push({ type, messages, change });
    }
    expect(compared).toBeGreaterThan(50);
    expect(disagreeing).toEqual([]);
  },
);
