// Holds `upgrade` to real SDK releases, which npm fetches on first use: to their compiler errors and their defaults.
import type { Package } from "../../../policies/catalog/format";
import { formatPath } from "../../../policies/model/property-path";
import { pinnedReleases, type Release } from "../../../tools/catalog/releases";
import { changesOf } from "../../support/forecast";
import { breaksProgram, edited } from "./edits";
import { type Declaration, registeredInputs, typeErrors } from "./sdk-programs";

const release = (name: Package, version: string): Release => ({ package: name, version, major: parseInt(version) });
const newest = (name: Package) => pinnedReleases(name).at(-1)!;

const native = (type: string, inputs: object = {}): Declaration => ({
  type: `azure-native:${type}`,
  inputs: { resourceGroupName: "group", ...inputs },
});
const classic = (type: string, inputs: object): Declaration => ({ type: `azure:${type}`, inputs });
const placed = { resourceGroupName: "group", location: "westeurope" };

const NATIVE_2_AND_3 = [
  native("storage:StorageAccount", { kind: "StorageV2", sku: { name: "Standard_LRS" }, tags: { team: "web" } }),
  native("web:AppServicePlan", { sku: { name: "B1" } }),
  native("web:WebApp", { httpsOnly: true, siteConfig: { appSettings: [{ name: "MODE", value: "live" }] } }),
  native("search:Service", { sku: { name: "basic" } }),
  native("media:MediaService", { accountName: "media" }),

  native("machinelearningservices:ModelContainer", {
    workspaceName: "lab",
    modelContainerProperties: { description: "a" },
  }),
  native("hybridcontainerservice:VirtualNetworkRetrieve", { virtualNetworksName: "net" }),
];

const NATIVE_3 = [
  ...NATIVE_2_AND_3,
  native("avs:WorkloadNetworkDhcp", { privateCloudName: "cloud", dhcpType: "RELAY", displayName: "relay" }),
];

const NATIVE_2 = [
  ...NATIVE_2_AND_3,
  native("notificationhubs:NamespaceAuthorizationRule", { namespaceName: "hubs", properties: { rights: ["Listen"] } }),
  native("network:Zone", { zoneName: "example.com" }),
  native("insights:Component", { applicationType: "web", kind: "web" }),
  native("documentdb:MongoCluster", { administratorLogin: "admin", serverVersion: "5.0" }),
  native("app:ContainerApp", { workloadProfileType: "D4", configuration: { ingress: { targetPort: 80 } } }),
  native("app:ManagedEnvironment", {
    workloadProfiles: [{ workloadProfileType: "D4", minimumCount: 1, maximumCount: 2 }],
  }),
  native("containerservice:ManagedCluster", {
    dnsPrefix: "aks",
    networkProfile: { dnsServiceIP: "10.2.0.10" },
  }),
  native("keyvault:Vault", { properties: { tenantId: "tenant", sku: { family: "A", name: "standard" } } }),
];

const CLASSIC_5 = [
  classic("core/resourceGroup:ResourceGroup", { location: "westeurope" }),
  classic("storage/account:Account", {
    ...placed,
    accountTier: "Standard",
    accountReplicationType: "LRS",
    enableHttpsTrafficOnly: true,
  }),
  classic("servicebus/queue:Queue", { namespaceId: "id", enablePartitioning: true, lockDuration: "PT1M" }),
  classic("sql/database:Database", { ...placed, serverName: "server", edition: "Basic" }),
  classic("mariadb/database:Database", {
    resourceGroupName: "group",
    serverName: "db",
    charset: "utf8",
    collation: "utf8_general_ci",
  }),
  classic("network/virtualNetwork:VirtualNetwork", {
    ...placed,
    addressSpaces: ["10.0.0.0/16"],
    subnets: [{ name: "a", addressPrefix: "10.0.1.0/24" }],
  }),
  classic("cognitive/deployment:Deployment", {
    cognitiveAccountId: "id",
    model: { format: "OpenAI", name: "gpt" },
    scale: { type: "Standard" },
  }),
  classic("privatedns/resolverInboundEndpoint:ResolverInboundEndpoint", {
    location: "westeurope",
    privateDnsResolverId: "id",
    ipConfigurations: [{ subnetId: "id" }],
  }),
];

/** The plain values of some inputs, by path. */
const leavesOf = (value: any, path: (string | number)[] = []): [string, unknown][] =>
  typeof value === "object"
    ? Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...path, Array.isArray(value) ? "*" : key]))
    : [[formatPath(path), value]];

const UPGRADES: { from: Release; to: Release; program: Declaration[] }[] = [
  { from: release("azure-native", "2.92.3"), to: newest("azure-native"), program: NATIVE_2 },
  { from: release("azure-native", "2.92.3"), to: release("azure-native", "3.2.0"), program: NATIVE_2 },
  { from: release("azure-native", "3.2.0"), to: newest("azure-native"), program: NATIVE_3 },
  { from: release("azure", "5.89.2"), to: newest("azure"), program: CLASSIC_5 },
];

describe.each(UPGRADES)("$from.package $from.version to $to.version", ({ from, to, program }) => {
  let deployed: any[];
  const forecast = (at: number) =>
    changesOf(
      { type: program[at]!.type, on: from.version, inputs: deployed[at], sourcePosition: "project:///index.ts#1" },
      { to: `${to.package}@${to.version}` },
    );
  const editsOf = (at: number) => forecast(at).filter(breaksProgram);
  beforeAll(() => {
    deployed = registeredInputs(from, program);
  });

  test("the program stops compiling at exactly the types and inputs that the forecast names", () => {
    expect(errorsUnder(from, program).filter(Boolean)).toEqual([]);

    // With every edit a declaration must compile, so none is missing. With all but one it must not, so none is needless.
    const trials = program.flatMap((declaration, at) => {
      const edits = editsOf(at);
      const without = edits.map((edit) => ({
        title: `${declaration.type} without the edit ${edit.kind} ${edit.path ?? ""}`,
        trial: edited(
          declaration,
          edits.filter((each) => each !== edit),
        ),
        compiles: false,
      }));
      return [
        { title: `${declaration.type} with every edit`, trial: edited(declaration, edits), compiles: true },
        ...without,
      ].filter(({ trial }) => trial);
    });
    const errors = typeErrors(
      to,
      trials.map(({ trial }) => trial!),
    );
    expect(
      trials.flatMap(({ title, compiles }, at) => (compiles === !errors[at] ? [] : `${title} ${errors[at]}`)),
    ).toEqual([]);
    expect(trials.filter(({ compiles }) => !compiles).length).toBeGreaterThan(3);
  });

  if (from.package === "azure") return;

  test("the new SDK sends other inputs at exactly the defaults that the forecast names", () => {
    const kept = program.flatMap((declaration, at) => {
      const edits = editsOf(at);
      return edits.every(({ kind }) => kind === "moved-type") ? { at, declaration: edited(declaration, edits)! } : [];
    });
    const sent = registeredInputs(
      to,
      kept.map(({ declaration }) => declaration),
    );
    const observed = kept.flatMap(({ at, declaration }, index) => {
      const [before, after] = [new Map(leavesOf(deployed[at])), new Map(leavesOf(sent[index]))];
      const paths = [...new Set([...before.keys(), ...after.keys()])].filter(
        (path) => before.get(path) !== after.get(path),
      );
      return paths.map((path) => [declaration.type, path, before.get(path), after.get(path)].join(" "));
    });
    const named = kept.flatMap(({ at, declaration }) =>
      forecast(at).flatMap(({ kind, path, from, to }) =>
        kind.endsWith("-default") ? [declaration.type, path, from, to].join(" ") : [],
      ),
    );
    expect(named.sort()).toEqual(observed.sort());
    expect(named).not.toEqual([]);
  });
});

const checked = new Map<string, string[]>();

/** The typings of 2.x are large, so its program is checked once. */
function errorsUnder(from: Release, program: Declaration[]) {
  if (!checked.has(from.version)) checked.set(from.version, typeErrors(from, program));
  return checked.get(from.version)!;
}
