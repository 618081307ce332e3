// What the audit makes of inputs that it cannot look into, and of findings that it does not report yet.
import { stackAuditor } from "../../cli/audit/audit-stack";
import { withWaivers } from "../../cli/audit/baseline";
import { buildReport } from "../../cli/audit/build-report";
import { sectionsOf } from "../../cli/audit/outline";
import { Selection } from "../../cli/audit/selection";
import { staleWaiversIn } from "../../cli/audit/stale-waivers";
import { configFrom } from "../../cli/input/config";
import remediate from "../../presets/remediate.json";
import strict from "../../presets/strict.json";
import { NOW, runPack, SECRET_SIGNATURE, SIGNATURE } from "../support/pack";
import { sortedSetFields } from "../../policies/rules/sorted-set-fields";
import { unsorted } from "./fleet";
import { exportOf } from "./support";

const encrypted = { [SIGNATURE]: SECRET_SIGNATURE, ciphertext: "v1:abc" };

function audit(resources: any[], content: any = {}) {
  const [config, selection] = [configFrom(content), new Selection()];
  const stack = { name: "shop/dev", file: "dev.json", ...exportOf("dev", resources).deployment };
  const audited = [stackAuditor(config, NOW, { writesBaseline: true })(stack)];
  const stale = staleWaiversIn(config.rules, audited, selection, NOW);
  const { rules } = config;
  return {
    ...buildReport({ audited, errors: [], rules, stale, selection, stacksLeftOut: 0, grouping: "consequence" }),
    baseline: JSON.parse(JSON.stringify(withWaivers(content, audited[0]!.newWaivers).config)),
  };
}

const withInputs = (resource: any, inputs: object) => ({ ...resource, inputs: { ...resource.inputs, ...inputs } });

const server = {
  type: "azure-native:dbforpostgresql:Server",
  name: "db",
  inputs: { availabilityZone: "1", highAvailability: { mode: "ZoneRedundant" } },
};
const network = {
  type: "azure-native:network:VirtualNetwork",
  name: "hub",
  inputs: { resourceGroupName: "net", virtualNetworkName: "hub", subnets: [] },
};
const subnet = {
  type: "azure-native:network:Subnet",
  name: "apps",
  inputs: { resourceGroupName: "net", virtualNetworkName: "hub", subnetName: "apps" },
};
const pins = ["2023-05-01", "2024-01-01"].map((apiVersion) => ({
  type: "azure-native:resources:Resource",
  name: apiVersion,
  inputs: { resourceProviderNamespace: "Microsoft.Storage", resourceType: "storageAccounts", apiVersion },
}));

describe("a baseline's waiver is not stale", () => {
  test.each<[string, any[]]>([
    ["a sibling input", [server]],
    ["either resource of a pair", [network, subnet]],
    ["the version in another resource", pins],
    ["the list itself", [unsorted("www")]],
  ])("where a secret hides %s", (_, resources) => {
    const { baseline, findings } = audit(resources);
    expect(findings).not.toEqual([]);
    for (const hidden of resources) {
      for (const input of Object.keys(hidden.inputs)) {
        const stack = resources.map((each) => (each === hidden ? withInputs(each, { [input]: encrypted }) : each));
        expect([input, audit(stack, baseline).staleWaivers]).toEqual([input, []]);
      }
    }
  });

  test("where its retirement lies beyond the horizon, which a note counts", () => {
    const cache = { type: "azure-native:redis:Redis", name: "cache", inputs: { location: "westeurope" } };
    const { baseline } = audit([cache], { "no-deprecated": strict["no-deprecated"] });
    expect(baseline["no-deprecated"].waivers).toHaveLength(1);
    const waived = audit([cache], { "no-deprecated": { waivers: baseline["no-deprecated"].waivers } });
    expect(waived).toMatchObject({ findings: [], staleWaivers: [] });
    expect(audit([cache]).notes).toContainEqual(expect.stringContaining("leaves out 1 finding whose retirement"));
  });
});

test("a secret that the rule does not read keeps no waiver of a cured finding", () => {
  const { baseline } = audit([server, network, subnet]);
  const cured = [
    withInputs(server, { highAvailability: undefined, administratorLoginPassword: encrypted }),
    withInputs(network, { subnets: undefined, tags: encrypted }),
    subnet,
  ];
  expect(audit(cured, baseline).staleWaivers).toMatchObject([{ prunable: true }, { prunable: true }]);
});

describe("an input that `replaceOnChanges` names", () => {
  const list = unsorted("www", { replaceOnChanges: ["aRecords"] });
  const hiddenList = withInputs(list, { aRecords: encrypted });
  const vault = {
    type: "azure-native:keyvault:Vault",
    name: "vault",
    inputs: { properties: { networkAcls: { ipRules: encrypted } } },
    replaceOnChanges: ["properties.networkAcls"],
  };
  const loopsIn = (resources: any[], config: object) =>
    audit(resources, config).findings.filter(({ kind }) => kind === "remediation-loop");

  test("draws a warning where it is hidden, and the baseline stops its remediation", async () => {
    expect(loopsIn([hiddenList], remediate)).toMatchObject([
      { status: "advisory", consequence: "replaces", path: "aRecords" },
    ]);
    const { baseline } = audit([hiddenList], remediate);
    expect(audit([hiddenList], baseline)).toMatchObject({ findings: [{ status: "waived" }], staleWaivers: [] });

    const waivers = baseline[sortedSetFields.name].waivers.map((each: object) => ({ ...each, resource: "*" }));
    const { inputs } = await runPack(sortedSetFields, list, { level: "remediate", options: { waivers } });
    expect(inputs.www).toEqual(list.inputs);
  });

  test("draws none where nothing would be remediated", () => {
    expect(loopsIn([hiddenList], {})).toEqual([]);
    expect(loopsIn([{ ...hiddenList, replaceOnChanges: ["ttl"] }], remediate)).toEqual([]);
    expect(loopsIn([vault], remediate)).toEqual([]);
    const imported = { "canonical-values": { enforcementLevel: "remediate", imported: ["*"] } };
    expect(loopsIn([vault], imported)).toHaveLength(1);
  });
});

test("a finding that only state's record of an import shows does not count as remediated", () => {
  const inputs = { properties: { networkAcls: { ipRules: [{ value: "203.0.113.7" }] } } };
  const vault = { type: "azure-native:keyvault:Vault", name: "vault", inputs, importID: "id" };
  const statusUnder = (imported: string[]) =>
    audit([vault], { "canonical-values": { enforcementLevel: "remediate", imported } }).findings.find(
      ({ policy }) => policy === "canonical-values",
    )?.status;
  expect([statusUnder([]), statusUnder(["*"])]).toEqual(["mandatory", "remediated"]);
});

describe("a type that two policies report", () => {
  const plan = { type: "azure:appservice/plan:Plan", name: "plan", inputs: { location: "westeurope" } };

  test("blocks where either is mandatory, whatever the other's waivers", () => {
    const waivers = [{ resource: "*", reason: "Known." }];
    const { summary } = audit([plan], { "upgrade-ready": "mandatory", "no-deprecated": { waivers } });
    expect(summary).toMatchObject({ mandatory: 1, waived: 1 });
  });

  test.each([
    [{}, "no-deprecated", "upgrade-ready"],
    [{ "upgrade-ready": "mandatory" }, "upgrade-ready", "no-deprecated"],
  ])("is displayed once, under the policy that does more (%j)", (config, shown, other) => {
    const { findings } = audit([plan], config);
    expect(findings).toHaveLength(2);
    expect(sectionsOf(findings).flatMap(({ groups }) => groups)).toMatchObject([
      { policy: shown, sentences: [expect.stringContaining(`${other} reports this too`), expect.any(String)] },
    ]);
  });
});
