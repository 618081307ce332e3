import * as pulumi from "@pulumi/pulumi";
import type { ExplainReport } from "../../cli/explain/report";
import { type RemoteState, whileAzureHolds } from "../../tools/offline/stand-in-cloud";
import { add, RECORD_SET, useWorkspace, type Workspace } from "./support";

const GROUP = "azure-native:resources:ResourceGroup";
const CLASSIC_GROUP = "azure:core/resourceGroup:ResourceGroup";
const ACCOUNT = "azure-native:storage:StorageAccount";
const SITE = "azure-native:web:WebApp";
const ENDPOINT = "azure-native:network:PrivateEndpoint";
const COSMOS = "azure:cosmosdb/account:Account";
const FUNCTION = "azure:appservice/linuxFunctionApp:LinuxFunctionApp";
const CONTAINER = "azure:storage/container:Container";
const inGroup = { resourceGroupName: "app" };

const named = ({ resources }: ExplainReport, name: string) => resources.find(({ resource }) => resource === name)!;
const nameIn = (urn?: string) => urn?.split("::").at(-1);
const holding =
  (values: object): RemoteState =>
  (stored) => ({ ...stored, ...values });

/** The resource's operation and origin, then each change as `path cause origin`. */
function originsOf(report: ExplainReport, name: string) {
  const { operation, origin, changes } = named(report, name);
  return [`${operation} ${origin}`, ...changes.map((each) => `${each.path} ${each.cause} ${each.origin}`)];
}

const stepsOf = (plan: string, ...names: string[]): any[] =>
  JSON.parse(plan).steps.filter(({ urn }: any) => names.includes(nameIn(urn)!));

function explainWith(workspace: Workspace, plan: string | any[], ...flags: string[]): ExplainReport {
  const text = typeof plan === "string" ? plan : JSON.stringify({ steps: plan });
  return JSON.parse(workspace.run(["explain", "-", "--format=json", ...flags], text).stdout);
}

describe("a stack in which Azure moved", () => {
  const workspace = useWorkspace();
  let plan: string;
  let report: ExplainReport;

  const program = (isNew: boolean) => () => {
    add(COSMOS, "cosmos", { ...inGroup, name: "db", capabilities: [] });
    add("azure-native:eventhub:Namespace", "hub", inGroup);
    const gone = add("azure:keyvault/secret:Secret", "gone", { keyVaultId: "vault" });
    add(ACCOUNT, "after-gone", { ...inGroup, tags: { secret: gone.id } });
    add(RECORD_SET, "both", { ...inGroup, ttl: isNew ? 120 : 60 });
    add(RECORD_SET, "edited", { ...inGroup, ttl: isNew ? 120 : 60 });
    add(
      RECORD_SET,
      isNew ? "renamed" : "former",
      { ...inGroup, relativeRecordSetName: "a", ttl: 60 },
      { aliases: isNew ? [{ name: "former" }] : [] },
    );
    add(SITE, "respelt", { ...inGroup, kind: "APP" });
    add(SITE, "rotated", { ...inGroup, kind: pulumi.secret(isNew ? "b" : "a") });
    const address: any = add(SITE, "address", { ...inGroup, ipAddress: undefined }, { ignoreChanges: ["ipAddress"] });
    add(RECORD_SET, "pointer", { ...inGroup, aRecords: [{ ipv4Address: address.ipAddress }] });
  };
  const atFirst = { respelt: holding({ kind: "app" }), address: holding({ ipAddress: "203.0.113.1" }) };
  const later = {
    ...atFirst,
    cosmos: holding({ capabilities: [{ name: "EnableSql" }] }),
    hub: holding({ privateEndpointConnections: [] }),
    gone: () => undefined,
    both: holding({ ttl: 300 }),
    former: holding({ ttl: 300 }),
    address: holding({ ipAddress: "203.0.113.2" }),
  };

  beforeAll(async () => {
    await whileAzureHolds(atFirst, () => workspace.deploy(program(false)));
    plan = await whileAzureHolds(later, () => workspace.plan(program(true), ["--refresh", "--show-sames"]));
    report = workspace.explain(plan);
  });

  test.each([
    ["cosmos", ["replace azure", "capabilities real azure"], true],
    ["hub", ["update azure", "privateEndpointConnections default-or-sentinel azure"], true],
    ["gone", ["create azure"], true],
    ["both", ["update program", "ttl real program"], true],
    ["edited", ["update program", "ttl real program"], false],
  ])("%s is %j, and fails the gate drift: %s", (name, origins, fails) => {
    expect(originsOf(report, name)).toEqual(origins);
    expect(explainWith(workspace, stepsOf(plan, name), "--fail-on=drift").failedGates).toEqual(fails ? ["drift"] : []);
  });

  test("a secret that changes has no known origin", () => {
    expect(originsOf(report, "rotated")).toEqual(["replace unknown", "kind unknown-until-deploy unknown"]);
  });

  test("a blank that only the refresh writes is no drift under an edit", () => {
    const [refresh, replace] = stepsOf(plan, "cosmos");
    refresh.oldState.outputs.capabilities = refresh.oldState.inputs.capabilities = [{ name: "EnableSql" }];
    replace.oldState.outputs.capabilities = [{ name: "EnableSql", labels: {} }];
    expect(explainWith(workspace, [refresh, replace], "--fail-on=drift")).toMatchObject({
      resources: [{ origin: "program" }],
      failedGates: [],
    });
  });

  test("drift is seen through an alias", () => {
    expect(originsOf(report, "renamed")).toEqual(["update azure", "ttl real azure"]);
  });

  test("what depends on an object that has gone follows its creation", () => {
    expect(nameIn(named(report, "after-gone").rootChange)).toBe("gone");
  });

  test("a value that Azure has always respelt is no change for azure-native", () => {
    expect(named(report, "respelt")).toBeUndefined();
  });

  test("an output that moved is Azure's doing, once the plan shows it", () => {
    expect(originsOf(report, "pointer")).toEqual(["update azure", "aRecords[0].ipv4Address real azure"]);
    const hidden = stepsOf(plan, "pointer", "address").filter(
      ({ op, urn }) => op === "refresh" || nameIn(urn) === "pointer",
    );
    expect(named(explainWith(workspace, hidden), "pointer").changes).toMatchObject([
      { origin: "unknown", originNote: expect.stringContaining("--show-sames") },
    ]);
  });

  describe("when an earlier refresh has recorded it", () => {
    let stale: string;

    beforeAll(async () => {
      const states = { ...atFirst, hub: holding({ zoneRedundant: true }), both: later.both, gone: later.gone };
      expect(await whileAzureHolds(states, () => workspace.sandbox.refresh())).toMatchObject({ exitCode: 0 });
      stale = await workspace.plan(program(false));
    });

    test("an input that the program never sent is still Azure's", () => {
      expect(originsOf(workspace.explain(stale), "hub")).toEqual(["update azure", "zoneRedundant real azure"]);
    });

    test.each(["both", "gone"])("%s looks like an edit, until --unchanged says that there was none", (name) => {
      const gates = "--fail-on=drift,phantom";
      expect(explainWith(workspace, stepsOf(stale, name), gates)).toMatchObject({
        failedGates: ["drift"],
        unansweredGates: [{ gate: "drift" }],
        resources: [{ origin: "program" }],
      });
      expect(explainWith(workspace, stepsOf(stale, name), gates, "--unchanged")).toMatchObject({
        failedGates: ["drift", "phantom"],
        unansweredGates: [],
        resources: [{ origin: "unknown", phantom: true }],
      });
    });
  });
});

describe("one edit that others follow", () => {
  const workspace = useWorkspace();
  let plan: string;
  let report: ExplainReport;

  /** Azure computes `principalId`, so the preview of an update does not know it. */
  const principalOf = (name: string, httpsOnly: boolean, options = {}) =>
    (add(SITE, name, { ...inGroup, httpsOnly, principalId: undefined }, options) as any).principalId;

  const program = (isNew: boolean) => () => {
    const group = add(GROUP, "group", { resourceGroupName: "fixed", location: isNew ? "northeurope" : "westeurope" });
    const account = add(ACCOUNT, "account", { resourceGroupName: group.name, accountName: "store" });
    for (const name of ["logs", "files"]) add(CONTAINER, name, { name, storageAccountName: account.name });

    const classic = add(CLASSIC_GROUP, "classic", { name: isNew ? "new" : "old" }, { deleteBeforeReplace: false });
    const tags = { group: pulumi.interpolate`in ${classic.name}`, team: isNew ? "b" : "a" };
    add(ACCOUNT, "known", { resourceGroupName: classic.name, tags });

    const principalId = principalOf("site", isNew);
    add(
      "azure-native:authorization:RoleAssignment",
      "grant",
      { ...inGroup, scope: "/", principalId },
      { replaceOnChanges: ["principalId"] },
    );
    add(ACCOUNT, "rewired", { ...inGroup, kind: isNew ? principalId : "StorageV2" });
    add(
      "azure-native:cdn:Profile",
      "edge",
      { ...inGroup, sku: { name: `${isNew ? "Premium" : "Standard"}_AzureFrontDoor` } },
      { replaceOnChanges: ["sku.name"] },
    );

    const component = new pulumi.ComponentResource("shop:index:Part", "part");
    add(ACCOUNT, "outer", { ...inGroup, kind: principalOf("inner", isNew, { parent: component }) });
  };

  beforeAll(async () => {
    const withPrincipal = holding({ principalId: "principal" });
    await whileAzureHolds({ site: withPrincipal, inner: withPrincipal }, () => workspace.deploy(program(false)));
    plan = await workspace.plan(program(true));
    report = workspace.explain(plan);
  });

  test.each([
    ["group", "replace program", undefined, undefined],
    ["account", "replace another-resource", "group", "group"],
    ["logs", "replace another-resource", "account", "group"],
    ["known", "replace another-resource", "classic", "classic"],
    ["grant", "replace another-resource", "site", "site"],
    ["outer", "update another-resource", "inner", "inner"],
    ["rewired", "update program", undefined, undefined],
    ["edge", "replace program", undefined, undefined],
  ])("%s: %s, after %s, in the story of %s", (name, origin, source, root) => {
    const { follows, rootChange } = named(report, name);
    expect([originsOf(report, name)[0], nameIn(follows?.[0]), nameIn(rootChange)]).toEqual([origin, source, root]);
  });

  test("a known value follows only where it repeats the other resource's change", () => {
    expect(originsOf(report, "known").slice(1)).toEqual([
      "resourceGroupName real another-resource",
      "tags.group real another-resource",
      "tags.team real program",
    ]);
  });

  test("the followers stand under their change, and a replacement under an update is pointed to", () => {
    const { stdout } = workspace.run(["explain", "-"], plan);
    const story = /3 more resources change because of the replacement of `group`:\n((?: {6}.*\n)+)/.exec(stdout)![1]!;
    expect(story.match(/(?<=^ {6})\w+/gm)).toEqual(["account", "files", "logs"]);
    expect(story.match(/Cure the change/g)).toHaveLength(1);
    expect(stdout).toContain("See the update of `site` below, which replaces `grant`.\n\nUpdated");
    expect(workspace.run(["explain", "-", "--format=markdown"], plan).stdout).toMatch(/^> `logs` .*, replaced\./m);
  });

  // Older engines have neither reason, so these steps are given the form that a current one writes.
  test.each(["replaceWith", "deletedWith"])("the reason %s names a resource, not a property", (option) => {
    const [[group], [edge]] = [stepsOf(plan, "group"), stepsOf(plan, "edge")];
    const newState = { ...edge.oldState, [option]: option === "replaceWith" ? [group.urn] : group.urn };
    const step = { op: "replace", urn: edge.urn, oldState: edge.oldState, newState, replaceReasons: [option] };
    expect(named(explainWith(workspace, [group, step]), "edge")).toMatchObject({
      origin: "another-resource",
      originNote: expect.stringContaining(`the replacement of \`group\`, which its \`${option}\``),
      rootChange: group.urn,
      changes: [],
    });
  });

  test("a dependency on a component stands for its children, and one that the plan lacks is unknown", () => {
    const [[inner], [outer]] = [stepsOf(plan, "inner"), stepsOf(plan, "outer")];
    outer.newState.propertyDependencies.kind = [inner.newState.parent];
    expect(named(explainWith(workspace, [inner, outer]), "outer").follows).toEqual([inner.urn]);
    expect(named(explainWith(workspace, [outer]), "outer").origin).toBe("unknown");
  });
});

describe("what a provider does", () => {
  const workspace = useWorkspace();
  const subnet = { id: "/subnet" };
  const withPolicies = (value: string) => ({ subnet: { ...subnet, privateLinkServiceNetworkPolicies: value } });
  const KEY = "APPINSIGHTS_INSTRUMENTATIONKEY";
  const moving = { func: holding({ appSettings: {}, siteConfig: { applicationInsightsKey: "key" } }) };
  const imported = { ...inGroup, privateEndpointName: "it", azureApiVersion: "2024-05-01" };
  let plan: string;
  let report: ExplainReport;

  const program = (isNew: boolean) => () => {
    const inputs = isNew ? withPolicies("Enabled") : { subnet };
    add(ENDPOINT, "imported", { ...imported, ...inputs }, { import: "/endpoint" });
    add(ENDPOINT, "upgraded", { ...inGroup, ...inputs }, { version: isNew ? "3.28.0" : "3.27.0" });
    add(ENDPOINT, "unmarked", { ...inGroup, ...inputs });
    add(ENDPOINT, "edited", { ...inGroup, ...(isNew ? withPolicies("Disabled") : { subnet }) });
    add(
      ENDPOINT,
      "overridden",
      { ...inGroup, ...withPolicies(isNew ? "Enabled" : "Disabled") },
      { version: isNew ? "3.28.0" : "3.27.0" },
    );
    add(ACCOUNT, "major", inGroup, { version: isNew ? "3.28.0" : "2.92.3" });
    add(FUNCTION, "func", { ...inGroup, appSettings: { [KEY]: "key" }, siteConfig: {} });
  };

  beforeAll(async () => {
    await whileAzureHolds({ ...moving, imported: () => ({ ...imported, subnet }) }, () =>
      workspace.deploy(program(false)),
    );
    plan = await workspace.plan(program(true));
    report = workspace.explain(plan);
  });

  test.each([
    ["imported", "default-or-sentinel provider"],
    ["upgraded", "default-or-sentinel provider"],
    ["unmarked", "default-or-sentinel provider"],
    ["overridden", "real unknown"],
  ])("an SDK default on the %s resource is %s", (name, expected) => {
    expect(originsOf(report, name).slice(1)).toEqual([`subnet.privateLinkServiceNetworkPolicies ${expected}`]);
    expect(named(report, name).changes[0]!.explanation).not.toContain("The program adds");
  });

  test("another value than the SDK's default is the program's", () => {
    expect(named(report, "edited").changes).toMatchObject([{ cause: "real", origin: "program" }]);
  });

  test("no cure asks for a deployment that replaces the resource", () => {
    const [step] = stepsOf(plan, "upgraded");
    const [{ changes }] = explainWith(workspace, [{ ...step, op: "replace", replaceReasons: ["subnet"] }])
      .resources as any;
    expect(changes).toMatchObject([{ cure: expect.stringMatching(/^A deployment would replace the resource/) }]);
  });

  test("a value that an import may have recorded is no proven edit", () => {
    const [step] = stepsOf(plan, "imported");
    const steps = [{ ...step, oldState: { ...step.oldState, inputs: step.newState.inputs }, newState: step.oldState }];
    const originWith = (...flags: string[]) => explainWith(workspace, steps, ...flags).resources[0]!.origin;
    expect([originWith(), originWith("--unchanged")]).toEqual(["unknown", "azure"]);
  });

  test("--unchanged settles that it is a default", () => {
    expect(named(explainWith(workspace, plan, "--unchanged"), "overridden").origin).toBe("provider");
  });

  test("an API version that an upgrade records is the provider's", () => {
    expect(originsOf(report, "major")).toEqual(["update provider", "azureApiVersion api-version-only provider"]);
  });

  test("an input that the classic provider moves is a diff without a refresh, and its fact gives the cure", () => {
    const explained = explainWith(workspace, stepsOf(plan, "func"), "--fail-on=phantom,drift");
    expect(originsOf(explained, "func")).toEqual([
      "update azure",
      `appSettings.${KEY} not-kept azure`,
      "siteConfig.applicationInsightsKey not-kept azure",
    ]);
    expect(explained.resources[0]!.changes[0]!.cure).toContain("set `siteConfig.applicationInsightsKey` to its value");
    expect(explained.failedGates).toEqual(["phantom", "drift"]);
  });
});
