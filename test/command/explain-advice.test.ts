import { explainMarkdown } from "../../cli/explain/markdown-format";
import { explainText } from "../../cli/explain/text-format";
import { TextLayout } from "../../cli/output/text";
import { drift, stateOf, type Step, stepOn, update, usePlans } from "../support/plans";

const { reportOn } = usePlans();

const ACCOUNT = "azure-native:storage:StorageAccount";
const changeIn = async (steps: Step[]) => (await reportOn(steps)).resources[0]!.changes[0]!;
const deployed = (type: string, name: string, inputs: object) => stepOn("refresh", stateOf(type, name, inputs));

describe("a member that Azure holds and the program does not list", () => {
  const GROUP = "azure-native:network:NetworkSecurityGroup";
  const named = (...names: string[]) => names.map((name) => ({ name }));
  const place = { resourceGroupName: "net", networkSecurityGroupName: "spoke" };
  const holding = (...names: string[]) =>
    drift(GROUP, { ...place, securityRules: named("web") }, { securityRules: named("web", ...names) });
  const rule = (securityRuleName: string, more = {}) =>
    deployed("azure-native:network:SecurityRule", securityRuleName, { ...place, securityRuleName, ...more });

  test.each([
    ["no standalone rule", holding("hotfix"), "1 member"],
    [
      "a standalone rule of another group",
      [rule("ssh", { networkSecurityGroupName: "hub" }), ...holding("ssh")],
      "1 member",
    ],
    ["fewer standalone rules than that", [rule("ssh"), ...holding("ssh", "hotfix")], "2 members"],
  ])("is a real deletion in a stack with %s", async (_, steps, count) => {
    expect(await changeIn(steps)).toMatchObject({
      cause: "real",
      phantom: false,
      origin: "azure",
      explanation: expect.stringContaining(`The deployment deletes ${count} of \`securityRules\``),
      cure: expect.stringMatching(/^To keep what Azure holds, add it to the program's list/),
    });
  });

  test("has two owners where a standalone rule accounts for it", async () => {
    expect(await changeIn([rule("ssh"), ...holding("ssh")])).toMatchObject({
      cause: "externally-managed",
      explanation: expect.stringContaining("The deployment deletes 1 member"),
      cure: expect.stringContaining("Give it one owner"),
    });
  });

  const allowing = (...hosts: number[]) => ({
    networkRuleSet: { ipRules: hosts.map((host) => ({ iPAddressOrRange: `203.0.113.${host}` })) },
  });
  const CLUSTER = "azure-native:containerservice:ManagedCluster";
  const pools = (...names: string[]) => ({ agentPoolProfiles: named(...names) });

  test.each([
    ["a list without standalone resources", drift(ACCOUNT, allowing(1), allowing(1, 2)), true],
    ["a list that an earlier refresh recorded", update(ACCOUNT, allowing(1, 2), allowing(1)), true],
    [
      "a list that the program edits too",
      update(GROUP, { securityRules: named("a", "b") }, { securityRules: named("c", "a") }),
      true,
    ],
    ["a list that grows", drift(ACCOUNT, allowing(1, 2), allowing(1)), false],
    ["a list whose unlisted members Azure keeps", drift(CLUSTER, pools("a"), pools("a", "b")), false],
    ["a native list that is left out", drift(GROUP, place, { securityRules: named("a") }), false],
  ])("in %s", async (_, steps, isDeleted) => {
    expect((await changeIn(steps)).explanation.includes("The deployment deletes 1 member")).toBe(isDeleted);
  });
});

test("a value is an autoscale setting's work only where the stack may have one", async () => {
  const PLAN = "azure-native:web:AppServicePlan";
  const scaled = drift(PLAN, { resourceGroupName: "app", name: "it", sku: { capacity: 1 } }, { sku: { capacity: 4 } });
  const setting = deployed("azure-native:monitor:AutoscaleSetting", "scale", {
    enabled: true,
    targetResourceUri: "/subscriptions/1/resourceGroups/app/providers/Microsoft.Web/serverfarms/it",
    profiles: [{ capacity: { minimum: "1", maximum: "5" } }],
  });
  scaled[0]!.oldState.id = setting.oldState.inputs.targetResourceUri;
  expect((await changeIn([setting, ...scaled])).cause).toBe("externally-managed");
  expect((await changeIn(scaled)).cause).toBe("real");
});

describe("a provider upgrade", () => {
  const across = (
    type: string,
    [from, to]: string[],
    before: object,
    after: object,
    replaceReasons: string[] = [],
  ): Step[] => [
    {
      op: replaceReasons.length > 0 ? "replace" : "update",
      oldState: stateOf(type, "it", before, from),
      newState: stateOf(type, "it", after, to),
      replaceReasons,
    },
  ];
  const PINNED = "azure-native:containerservice/v20230401:ManagedCluster";
  const CLUSTER = "azure-native:containerservice:ManagedCluster";
  const CLASSIC = "azure:containerservice/kubernetesCluster:KubernetesCluster";
  const [bridged, plain] = [{ networkProfile: { dockerBridgeCidr: "10.0.0.1/16" } }, { networkProfile: {} }];
  const [TO_2, TO_3, TO_6] = [
    ["1_104_0", "2_92_3"],
    ["3_2_0", "3_28_0"],
    ["5_89_2", "6_40_0"],
  ];
  const identities = (userAssignedIdentities: object) => ({ identity: { userAssignedIdentities } });

  // prettier-ignore
  const cases: [string, string, string[], object, object][] = [
    ["drops an input of a pinned version", PINNED, TO_2, bridged, plain],
    ["drops an input of a default type", CLUSTER, TO_2, bridged, plain],
    ["drops a classic input", CLASSIC, TO_6, bridged, plain],
    ["drops a value", CLUSTER, TO_2, { sku: { tier: "Paid" } }, { sku: { tier: "Standard" } }],
    ["drops an SDK default", "azure-native:web:AppServicePlan", TO_3, { reserved: false }, {}],
    ["drops a classic default", CLASSIC, TO_6, { skuTier: "Free", __defaults: ["skuTier"] }, {}],
    ["gives an input another form", CLUSTER, TO_2, identities({ a: {} }), identities(["a"])],
    ["requires an input", "azure:storage/tableEntity:TableEntity", TO_6, {}, { storageTableId: "a" }],
    ["renames an input", CLASSIC, TO_6, { defaultNodePool: { enableAutoScaling: true } }, { defaultNodePool: { autoScalingEnabled: true } }],
  ];

  test.each(cases)(
    "that %s is the origin, and no cure asks to undo an edit",
    async (_, type, releases, before, after) => {
      const [upgraded] = (await reportOn(across(type, releases, before, after))).resources;
      expect(upgraded).toMatchObject({ origin: "provider" });
      expect(JSON.stringify(upgraded)).not.toMatch(/did not mean|keep the old input/);
    },
  );

  test.each(cases)("that %s is not assumed where the release stays", async (_, type, [release = ""], before, after) => {
    expect((await reportOn(across(type, [release, release], before, after))).resources[0]!.origin).toBe("program");
  });

  test("is not the origin of an input that the new release still has", async () => {
    expect(await changeIn(across(CLUSTER, TO_2, { dnsPrefix: "a" }, {}))).toMatchObject({ origin: "program" });
  });

  test("that replaces the resource says how to keep it", async () => {
    expect(await changeIn(across(PINNED, TO_2, bridged, plain, ["networkProfile"]))).toMatchObject({
      cure: expect.stringMatching(/^Do not deploy this/),
      ignoreChanges: "networkProfile.dockerBridgeCidr",
    });
  });

  test("of the default API version ends with a deployment, and not with a refresh", async () => {
    const [before, after] = [{ azureApiVersion: "2023-05-01" }, { azureApiVersion: "2024-01-01" }];
    expect((await changeIn(across(ACCOUNT, TO_3, before, after))).cure).toMatch(/^Deploy once(?!.*refresh)/);
    expect((await changeIn(across(ACCOUNT, TO_3, before, after, ["azureApiVersion"]))).cure).toMatch(/would replace/);
  });
});

describe("a large report", () => {
  const range = (length: number) => Array.from({ length }, (_, at) => at);
  const UNKNOWN = "04da6b54-80e4-46f7-96ec-b56ff0331ba9";
  const PART = "urn:pulumi:dev::shop::shop:index:Part::part";
  const created = (count: number) =>
    range(count).map((at) => ({ op: "create", newState: { ...stateOf(ACCOUNT, `source${at}`, {}), parent: PART } }));
  function follower(name: string, tags: number, urns: string[]): Step {
    const tagged = (value: string) => ({ tags: Object.fromEntries(range(tags).map((at) => [`tag${at}`, value])) });
    const [step] = update(ACCOUNT, tagged("a"), tagged(UNKNOWN), undefined, name);
    step!.newState.propertyDependencies = { tags: urns };
    return step!;
  }

  test.each<[string, (count: number) => Step[]]>([
    [
      "one input follows many resources",
      (count) => [
        follower(
          "it",
          count,
          created(count).map((each) => each.newState.urn),
        ),
      ],
    ],
    ["many resources follow one component", (count) => range(count).map((at) => follower(`it${at}`, 1, [PART]))],
  ])("grows with the plan where %s", async (_, followersOf) => {
    const reportFor = (count: number) => reportOn([...created(count), ...followersOf(count)]);
    const [small, large] = [await reportFor(50), await reportFor(200)];
    expect(JSON.stringify(large).length / JSON.stringify(small).length).toBeLessThan(4.5);
    expect(large.resources[0]).toMatchObject({
      followsMore: true,
      changes: expect.arrayContaining([expect.objectContaining({ followsMore: true })]),
    });
    expect((await reportFor(10)).resources[0]!.followsMore).toBeUndefined();
  });

  test.each([
    ["text", (report: any) => explainText(report, new TextLayout({} as any))],
    ["Markdown", explainMarkdown],
  ])("gives each piece of advice once in %s, and still names every path to ignore", async (_, format) => {
    const steps = range(10).flatMap((at) => [
      ...drift(ACCOUNT, { tags: { [`tag${at}`]: "a" } }, { tags: { [`tag${at}`]: "b" } }, undefined, `drifted${at}`),
      ...drift(ACCOUNT, { kind: "storage" }, { kind: "Storage" }, undefined, `respelt${at}`),
      ...update(ACCOUNT, { accessTier: "Hot" }, { accessTier: "Cool" }, undefined, `stale${at}`),
      deployed(ACCOUNT, `lost${at}`, {}),
      { op: "create", newState: stateOf(ACCOUNT, `lost${at}`, {}) },
    ]);
    const output = [...format(await reportOn(steps, { unchanged: true }))].join("\n");
    const advice = [
      "To keep what Azure",
      "sends the whole resource",
      "Preview twice",
      "give the same value",
      "credentials",
    ];
    expect(advice.map((words) => output.split(words).length - 1)).toEqual(advice.map(() => 1));
    expect(output).toContain('same as for `tags.tag0` of `drifted0` above, with `ignoreChanges: ["tags.tag9"]`.');
    expect(output.match(/The refresh did not find it/g)).toHaveLength(10);
  });
});
