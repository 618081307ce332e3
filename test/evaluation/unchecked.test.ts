import * as pulumi from "@pulumi/pulumi";
import { everyFact } from "../../policies/facts/store";
import { rules } from "../../policies/rules";
import { checkProgram } from "../../policies/testing";
import { runPack, secret, type TestResource, unknown } from "../support/pack";

const of =
  (type: string) =>
  (inputs: object, more: Partial<TestResource> = {}) => ({ type, inputs, ...more });
const ns = of("azure:dns/nsRecord:NsRecord");
const recordSet = of("azure-native:dns:RecordSet");
const app = of("azure-native:app:ContainerApp");
const generic = of("azure-native:resources:Resource");
const deployment = (template: unknown) => of("azure-native:resources:Deployment")({ properties: { template } });
const storage = { resourceProviderNamespace: "Microsoft.Storage", resourceType: "storageAccounts" };

const noticesOn = async (resources: TestResource | TestResource[], hideMarks = false) =>
  (await runPack(rules, resources, { hideMarks })).notices;

test.each<[string, TestResource, string]>([
  ["an unknown set", ns({ records: unknown }), "records"],
  ["a set with an unknown member", ns({ records: ["a.", secret(unknown)] }), "records"],
  ["an unknown sort key", recordSet({ aRecords: [{ ipv4Address: unknown }, { ipv4Address: "1" }] }), "aRecords"],
  ["an object around weights", app({ configuration: unknown }), "configuration"],
  ["an unknown weight", app({ configuration: { ingress: { traffic: [{ weight: unknown }] } } }), "configuration"],
  ["an unknown API version", generic({ ...storage, apiVersion: unknown }), "apiVersion"],
  ["an unknown type", generic({ ...storage, resourceType: unknown, apiVersion: "2024-01-01" }), "resourceType"],
  ["an unknown template", deployment(unknown), "properties"],
  ["a version in a template", deployment({ resources: [{ type: "A.B/c", apiVersion: unknown }] }), "properties"],
  ["a resource in a template", deployment({ resources: [unknown] }), "properties"],
])("the notice names %s", async (_, resource, input) => {
  expect(await noticesOn(resource)).toEqual([expect.stringMatching(`only the update knows: "it" \\(${input}\\)\\.$`)]);
});

test.each<[string, TestResource]>([
  ["a set of one", ns({ records: [unknown] })],
  ["an ignored set", ns({ records: unknown }, { ignoreChanges: ["records"] })],
  ["another input", ns({ zoneName: unknown, records: ["a."] })],
  [
    "a template's other values",
    deployment({ resources: [{ type: "A.B/c", apiVersion: "2024-01-01", name: unknown }] }),
  ],
])("there is no notice for %s", async (_, resource) => {
  expect(await noticesOn(resource)).toEqual([]);
});

test("one short notice serves a large stack, and first names what can stop the update", async () => {
  const many = Array.from({ length: 200 }, (_, at) => ns({ records: unknown }, { name: `ns${at}` }));
  const notices = await noticesOn([...many, app({ configuration: unknown }, { name: "shop" })]);
  expect(notices).toEqual([expect.stringMatching(/: "shop" \(configuration\), "ns0" .* and 198 more resources\.$/)]);
  expect(notices[0]!.length).toBeLessThan(250);
});

test("the testing entry returns the same notice", async () => {
  const program = () => {
    const zone = new (pulumi.CustomResource as any)("azure:dns/zone:Zone", "zone", { nameServers: undefined });
    new (pulumi.CustomResource as any)("azure:dns/nsRecord:NsRecord", "it", { records: zone.nameServers });
  };
  for (const hideMarks of [false, true]) {
    const { notes } = await checkProgram(program, { config: hideMarks ? { all: "mandatory" } : {} });
    expect(notes).toEqual(await noticesOn(ns({ records: unknown }), hideMarks));
    expect(notes).toHaveLength(hideMarks ? 2 : 1);
  }
});

describe("where provider-defaults is off", () => {
  test("no type is blocked for a name or a location that the classic provider may have made up", async () => {
    const onGenerated = everyFact().filter((fact) => "path" in fact && ["name", "location"].includes(fact.path));
    const types = new Set(onGenerated.flatMap((fact) => fact.types).filter((type) => type.startsWith("azure:")));
    const resources = [...types].map((type, at) => ({
      type,
      name: `webServer${at}`,
      inputs: { name: `webServer${at}1a2b3c4d`, location: "westeurope", __defaults: ["name", "location"] },
    }));
    expect(resources.length).toBeGreaterThan(15);
    const { found } = await runPack(rules, resources);
    expect((await runPack(rules, resources, { hideMarks: true })).found).toEqual(found);
  });

  test("a name that the provider cannot have made is still checked", async () => {
    const record = of("azure:dns/aRecord:ARecord")({ name: "WWW" }, { name: "web" });
    expect((await runPack(rules, record, { hideMarks: true })).found).toEqual(["web dns-name name"]);
  });

  test("a stack without the classic provider gets no notice", async () => {
    expect(await noticesOn(recordSet({ ttl: 300 }), true)).toEqual([]);
  });
});
