import type { ExplainReport } from "../../cli/explain/report";
import { whileAzureHolds } from "../../tools/offline/stand-in-cloud";
import { add, addresses, NS_RECORD, RECORD_SET, recordSet, useWorkspace, Workspace } from "./support";

const GROUP = "azure-native:resources:ResourceGroup";
const ACCOUNT = "azure-native:storage:StorageAccount";
const urnOf = (type: string, name: string) => `urn:pulumi:dev::example::${type}::${name}`;
const named = ({ resources }: ExplainReport, name: string) => resources.find(({ resource }) => resource === name)!;

describe("a plan with every operation", () => {
  const workspace = useWorkspace();
  let plan: string;

  const program = (isNew: boolean) => () => {
    const location = isNew ? "northeurope" : "westeurope";
    const group = add(GROUP, "auto-named", { location, tags: { a: location } });
    add(GROUP, "fixed-name", { resourceGroupName: "fixed", location });
    add(RECORD_SET, "dependent", { ...recordSet("a", addresses(1)), metadata: { group: group.name } });
    add(RECORD_SET, "shuffled|<b>", recordSet("b", isNew ? addresses(2, 1) : addresses(1, 2)));
    add(RECORD_SET, "still", recordSet("c", addresses(1)));
    add(RECORD_SET, isNew ? "added" : "removed", recordSet(isNew ? "d" : "e", addresses(1)));
  };

  beforeAll(async () => {
    await workspace.deploy(program(false));
    plan = await workspace.plan(program(true));
  });

  test("deletions and replacements come first, with what forces them and which resource goes first", () => {
    expect(workspace.run(["explain", "-"], plan).stdout.replaceAll(/ {2}\S+:\d+$/gm, "")).toBe(`Deleted

  removed  ${RECORD_SET}  (origin: program)
    The program no longer declares it.

Replaced

  auto-named  ${GROUP}  (origin: program)
    Forced by \`location\`.
    The new resource is created first, and the old one is deleted after it.
    location: real (origin: program)
    tags.a: real (origin: program)
      The program's value differs from the one in state.
      If you did not mean it, restore the old value.

    1 more resource changes because of the replacement of \`auto-named\`:
      dependent  ${RECORD_SET}  (updated)
        metadata.group: unknown-until-deploy (origin: another-resource)
          This is computed from \`auto-named\` during the deployment. It may turn out unchanged. It follows from the replacement of \`auto-named\`.
          Cure the change of the resource that it comes from, or pass a value that is known in a preview.

  fixed-name  ${GROUP}  (origin: program)
    Forced by \`location\`.
    The old resource is deleted first, so there is a time without one.
    location: real (origin: program)
      The program's value differs from the one in state.
      If you did not mean it, restore the old value.

Updated

  shuffled|<b>  ${RECORD_SET}  (origin: program)
    aRecords: order-only (origin: program)
      The program lists the same members in another order. Sorting will cure it.
      Sort the list by \`ipv4Address\`, without repeats.

Created

  added  ${RECORD_SET}  (origin: program)

Resources: 1 to delete, 2 to replace, 2 to update, 1 to create.
Their origins: 5 program, 1 another-resource.
Changed properties: 1 order-only, 1 unknown-until-deploy, 3 real.
`);
  });

  test("the shape of the JSON is a promise", () => {
    const { resources, ...rest } = workspace.explain(plan);
    expect(rest).toEqual({
      formatVersion: 1,
      tool: { name: "azure-steady", version: expect.any(String) },
      summary: {
        operations: { delete: 1, replace: 2, update: 2, import: 0, create: 1 },
        causes: {
          "order-only": 1,
          "spelling-only": 0,
          "default-or-sentinel": 0,
          "create-only": 0,
          "api-version-only": 0,
          "externally-managed": 0,
          clock: 0,
          "remediation-loop": 0,
          "not-kept": 0,
          "renamed-input": 0,
          "unknown-until-deploy": 1,
          real: 3,
        },
        origins: { azure: 0, program: 5, provider: 0, "another-resource": 1, unknown: 0 },
      },
      refreshed: false,
      unchanged: false,
      previewFailed: false,
      gates: [],
      failedGates: [],
      unansweredGates: [],
    });
    const texts = { origin: "program", explanation: expect.any(String), cure: expect.any(String) };
    expect({ ...resources[1], source: undefined }).toEqual({
      operation: "replace",
      urn: urnOf(GROUP, "auto-named"),
      type: GROUP,
      resource: "auto-named",
      deleteBeforeReplace: false,
      origin: "program",
      phantom: false,
      notes: [expect.any(String), expect.any(String)],
      changes: [
        { path: "location", cause: "real", phantom: false, forcesReplacement: true, ...texts },
        { path: "tags.a", cause: "real", phantom: false, forcesReplacement: false, ...texts },
      ],
    });
    expect(resources[4]!.changes).toEqual([
      { path: "aRecords", cause: "order-only", phantom: true, forcesReplacement: false, sortingCures: true, ...texts },
    ]);
  });

  test("Markdown has a table for each resource, and keeps names as text", () => {
    const { stdout } = workspace.run(["explain", "-", "--format=markdown"], plan);
    expect(stdout).toContain(
      `<code>shuffled&#124;&#60;b&#62;</code> (\`${RECORD_SET}\`), origin: program.\n\n| Property | Cause | Why | Cure | Origin |`,
    );
    expect(stdout.match(/^### .*/gm)).toEqual(["### Deleted", "### Replaced", "### Updated", "### Created"]);
  });

  test("flags that add steps to the plan change nothing", async () => {
    const verbose = await workspace.plan(program(true), ["--show-replacement-steps", "--show-sames", "--refresh"]);
    const summaryOf = (text: string) =>
      workspace.explain(text).resources.map((each) => ({ ...each, source: undefined }));
    expect(summaryOf(verbose)).toEqual(summaryOf(plan));
  });

  test.each([
    ["removed", "delete"],
    ["auto-named", "replace"],
    ["shuffled|<b>", "phantom"],
    ["dependent", undefined],
    ["added", undefined],
  ])("the step of %s fails the gate %s", (name, gate) => {
    const steps = JSON.parse(plan).steps.filter(({ urn }: any) => urn.endsWith(`::${name}`));
    const args = ["explain", "-", "--format=json", "--fail-on", "replace,phantom", "--fail-on=delete"];
    const { status, stdout } = workspace.run(args, JSON.stringify({ steps }));
    expect([status, JSON.parse(stdout).failedGates]).toEqual(gate ? [1, [gate]] : [0, []]);
  });

  test("without a gate it exits with 0, and a still stack passes every gate", async () => {
    expect(workspace.run(["explain", "-"], plan).status).toBe(0);
    const result = workspace.run(
      ["explain", "-", "--fail-on=replace,delete,phantom"],
      await workspace.plan(program(false)),
    );
    expect(result).toEqual({ status: 0, stdout: "The plan has no changes.\n", stderr: "" });
  });

  test("a dependant that is dropped while its group is replaced does not slip past the gate delete", async () => {
    const moved = () => {
      add(GROUP, "fixed-name", { resourceGroupName: "fixed", location: "northeurope" });
    };
    const other = new Workspace();
    await other.open();
    try {
      await other.deploy(() => {
        const group = add(GROUP, "fixed-name", { resourceGroupName: "fixed", location: "westeurope" });
        add(ACCOUNT, "dropped", { resourceGroupName: group.name });
      });
      const reportOf = async (...flags: string[]) =>
        other.run(["explain", "-", "--fail-on=delete"], await other.plan(moved, flags));
      expect(await reportOf()).toMatchObject({
        status: 1,
        stdout: expect.stringContaining("--show-replacement-steps"),
      });
      expect(await reportOf("--show-replacement-steps")).toMatchObject({
        status: 1,
        stdout: expect.stringMatching(/^Deleted\n\n {2}dropped/),
      });
    } finally {
      await other.sandbox.close();
    }
  });

  test("a preview that failed passes no gate", async () => {
    const failed = await workspace.plan(program(false), ["--target", urnOf(GROUP, "hush")]);
    const { status, stdout } = workspace.run(["explain", "-", "--fail-on=replace"], failed);
    expect([status, stdout]).toEqual([1, expect.stringContaining("The preview ended in an error")]);
    expect(stdout).not.toContain("hush");
  });

  test("a preview that a policy blocked is not called free of changes", async () => {
    const config = { "sorted-set-fields": "mandatory" };
    const blocked = () => add(NS_RECORD, "servers", { name: "ns", records: ["b", "a"] });
    const { stdout: failed } = await workspace.sandbox.preview(blocked, { config, flags: ["--json"] });
    const { stdout } = workspace.run(["explain", "-"], failed);
    expect(stdout).toMatch(/^The preview ended in an error.*\n.*policy violations/m);
    expect(stdout).not.toContain("no changes");
  });

  test("it says when Azure lost a resource, and when no property forces a replacement", async () => {
    const flags = ["--refresh", "--replace", urnOf(RECORD_SET, "removed")];
    const report = workspace.explain(
      await whileAzureHolds({ still: () => undefined }, () => workspace.plan(program(false), flags)),
    );
    expect(named(report, "still").notes).toEqual([expect.stringContaining("The refresh did not find it")]);
    expect(named(report, "removed").originNote).toContain("`--replace` or a taint");
  });

  test("an import explains the input that Azure never returns", async () => {
    const type = "azure:appservice/staticWebAppCustomDomain:StaticWebAppCustomDomain";
    const inputs = { domainName: "www.example.com", name: "www" };
    const importing = () =>
      add(type, "domain", { ...inputs, validationType: "cname-delegation" }, { import: "/domain" });
    const { resources } = workspace.explain(
      await whileAzureHolds({ domain: () => inputs }, () => workspace.plan(importing)),
    );
    expect(resources.flatMap(({ changes }) => changes)).toMatchObject([
      { path: "validationType", cause: "create-only" },
    ]);
  });
});

describe("a deletion and a creation", () => {
  const workspace = useWorkspace();
  const LOCAL = "azure-native_storage_v20230501:storage:StorageAccount";
  const GENERIC = "azure-native:resources:Resource";
  const CLASSIC = "azure:dns/aRecord:ARecord";
  const packages = [LOCAL.split(":")[0]!];
  const account = (accountName?: string) => ({ resourceGroupName: "app", accountName, kind: "StorageV2" });
  let plan: string;
  let report: ExplainReport;

  const oldProgram = () => {
    add(LOCAL, "pinned", account("pinned"));
    add(LOCAL, "autonamed", account());
    add(LOCAL, "another", account("one"));
    add(ACCOUNT, "old-name", account("renamed"));
    add(ACCOUNT, "adopted", account("adopted"));
    const generic = {
      resourceProviderNamespace: "Microsoft.Storage",
      resourceType: "storageAccounts",
      resourceName: "generic",
    };
    add(GENERIC, "generic", { resourceGroupName: "App", parentResourcePath: "", apiVersion: "2023-05-01", ...generic });
    add(CLASSIC, "classic", { resourceGroupName: "dns", zoneName: "example.com", name: "www", ttl: 60 });
  };
  const newProgram = (aliasesOf: (name: string) => any[]) => () => {
    const typed = (name: string, accountName?: string, options = {}) =>
      add(ACCOUNT, name, account(accountName), { aliases: aliasesOf(name), ...options });
    const parent = typed("pinned", "pinned");
    typed("autonamed");
    typed("another", "two");
    typed("new-name", "renamed");
    typed("adopted", "adopted", { parent });
    typed("generic", "generic");
    add(RECORD_SET, "native", recordSet("www", addresses(1)));
  };

  beforeAll(async () => {
    await workspace.deploy(oldProgram, packages);
    plan = await workspace.plan(
      newProgram(() => []),
      [],
      packages,
    );
    report = workspace.explain(plan);
  });

  test.each([
    ["pinned", { type: LOCAL }],
    ["autonamed", { type: LOCAL }],
    ["generic", { type: GENERIC }],
    ["old-name", { name: "old-name" }],
    ["adopted", { urn: urnOf(ACCOUNT, "adopted") }],
  ])("of one object get an alias: %s", (name, alias) => {
    expect(named(report, name)).toMatchObject({
      operation: "delete",
      sameObjectAs: expect.stringContaining(ACCOUNT),
      alias,
    });
  });

  test("of two objects do not", () => {
    expect(named(report, "another")).not.toHaveProperty("sameObjectAs");
  });

  test("in two providers get an import in place of an alias", () => {
    expect(named(report, "classic")).toMatchObject({ sameObjectAs: urnOf(RECORD_SET, "native") });
    expect(named(report, "classic")).not.toHaveProperty("alias");
    expect(named(report, "classic").notes[1]).toContain("`import`");
  });

  test("fail the gate replace, and show the alias as it is written", () => {
    const { status, stdout } = workspace.run(["explain", "-", "--fail-on=replace"], plan);
    expect([status, stdout]).toEqual([1, expect.stringContaining(`aliases: [{ type: "${LOCAL}" }]`)]);
  });

  test("are gone once the program has those aliases", async () => {
    const aliasesOf = (name: string) =>
      report.resources.flatMap(({ operation, resource, alias }) =>
        operation === "create" && resource === name && alias ? ["urn" in alias ? alias.urn : alias] : [],
      );
    const { resources } = workspace.explain(await workspace.plan(newProgram(aliasesOf), [], packages));
    const deleted = resources.filter(({ operation }) => operation === "delete").map(({ resource }) => resource);
    expect(deleted).toEqual(["another", "classic"]);
  });
});
