// Version 2 of the configuration file, with Pulumi's exceptions, and the files that no command may overwrite.
import { chmodSync, readFileSync } from "node:fs";
import Ajv from "ajv";
import type { AuditReport } from "../../cli/audit/report";
import { configFrom } from "../../cli/input/config";
import schema from "../../config.schema.json";
import { checkProgram } from "../../policies/testing";
import { add, addresses, RECORD_SET, recordSet } from "../cli/support";
import { urnOf } from "../support/pack";
import { unsorted } from "./fleet";
import { auditOf } from "./in-process";
import { exportOf, useScratch } from "./support";

const scratch = useScratch();
const read = (name: string) => readFileSync(scratch.path(name), "utf8");
const excepting = (policy: string, target: string, policies = {}) => ({
  version: 2,
  policies,
  exceptions: { "EXC-1": { reason: "Moves in June.", match: [{ policies: [policy], targets: [target] }] } },
});
const statusesOf = (resources: any[], config: object) =>
  auditOf(resources, config).findings.map(({ status }) => status);
const SORTED = "sorted-set-fields";

describe("an exception", () => {
  const [a, b] = [unsorted("a"), unsorted("b")];

  test("covers only its policy on its resource", () => {
    expect(auditOf([a, b], excepting(SORTED, urnOf(a))).findings).toMatchObject([
      { status: "waived", exception: "EXC-1", waiver: { reason: "Moves in June." } },
      { status: "mandatory" },
    ]);
    expect(statusesOf([a], excepting("single-owner", urnOf(a)))).toEqual(["mandatory"]);
  });

  test("covers a shared cause where a deployment reports it, and not on a resource", () => {
    const vault = { type: "azure-native:keyvault:Vault", inputs: { azureApiVersion: "2024-11-01" } };
    const stack = urnOf({ type: "pulumi:pulumi:Stack", name: "example-dev" });
    expect(auditOf([vault], excepting("upgrade-ready", urnOf(vault))).findings).toMatchObject([
      { status: "advisory", reportedOn: stack },
    ]);
    expect(statusesOf([vault], excepting("upgrade-ready", stack))).toEqual(["waived"]);
  });

  test("does not stop remediation, nor hide its loop", () => {
    const config = excepting(SORTED, urnOf(a), { [SORTED]: "remediate" });
    expect(statusesOf([a], config)).toEqual(["remediated"]);
    expect(statusesOf([{ ...a, replaceOnChanges: ["aRecords"] }], config)).toEqual(["mandatory"]);
  });

  test("holds in the testing entry, which also says that `environments` is not read", async () => {
    const program = () => ["a", "b"].map((name) => add(RECORD_SET, name, recordSet(name, addresses(2, 1))));
    const config = { ...excepting(SORTED, urnOf(a), { [SORTED]: "advisory" }), environments: ["policy/prod"] };
    expect(await checkProgram(program, { config, project: "example", stack: "dev" })).toMatchObject({
      findings: [{ resource: "b", status: "advisory" }],
      waived: [{ resource: "a" }],
      notes: [expect.stringContaining("`environments` is not read")],
    });
  });
});

test.each([
  [{ version: 3 }, "version must be the number 2"],
  [{ version: "2", policies: {} }, "version must be the number 2"],
  [{ version: 2, all: "mandatory" }, "version 2 has no key all"],
  [{ policies: { all: "mandatory" } }, 'needs "version": 2'],
  [{ exceptions: {} }, 'needs "version": 2'],
  [{ version: 2, policies: { "sorted-set-field": "advisory" } }, 'Did you mean "sorted-set-fields"'],
  [excepting(SORTED, "*::www"), "targets[0] must be a whole URN"],
  [{ version: 2, exceptions: { one: { reason: " ", match: [] } } }, "exceptions.one.reason must say why"],
])("%j is refused", (content, words) => {
  expect(() => configFrom(content)).toThrow(words);
});

test("the JSON Schema takes version 2, and checks the policies in it", () => {
  const isValid = new Ajv({ strict: false }).compile(schema);
  expect(isValid(excepting(SORTED, urnOf(unsorted("a")), { all: "advisory" }))).toBe(true);
  expect(isValid({ version: 2, policies: { all: "loud" } })).toBe(false);
});

describe("the commands", () => {
  const account = {
    type: "azure-native:storage:StorageAccount",
    name: "files",
    inputs: { azureApiVersion: "2024-01-01" },
  };
  const config = excepting(SORTED, `urn:pulumi:dev::shop::${RECORD_SET}::a`, { "stable-values": "mandatory" });
  const stale = { resource: `urn:pulumi:dev::shop::${RECORD_SET}::gone`, reason: "Old." };
  const WRITERS = [
    ["audit", "dev.json", "--config=policy.json", "--write-baseline=policy.json"],
    ["audit", "dev.json", "--config=policy.json", "--prune"],
    ["versions", "dev.json", "--config=policy.json", "--write-config=policy.json"],
  ];
  beforeEach(() => scratch.write("dev.json", exportOf("dev", [unsorted("a"), unsorted("b"), account])));

  test("read version 2 and write it back", () => {
    scratch.write("policy.json", { ...config, policies: { ...config.policies, [SORTED]: { waivers: [stale] } } });
    expect(WRITERS.map((args) => scratch.run(args).status)).toEqual([0, 0, 0]);
    expect(JSON.parse(read("policy.json"))).toEqual({
      ...config,
      policies: {
        "stable-values": "mandatory",
        [SORTED]: { waivers: [expect.objectContaining({ resource: expect.stringMatching(/::b$/) })] },
        "allowed-api-versions": { allow: { "dns:RecordSet": ["default"], "storage:StorageAccount": ["2024-01-01"] } },
      },
    });
    const report: AuditReport = JSON.parse(
      scratch.run(["audit", "dev.json", "--config=policy.json", "--format=json"]).stdout,
    );
    expect(report.summary).toMatchObject({ mandatory: 0, waived: 2 });
    expect(report.policies).toContainEqual(expect.objectContaining({ name: "stable-values", level: "mandatory" }));
  });

  test("do not write over another file's exceptions", () => {
    const before = read(scratch.write("other.json", { ...config, policies: {} }));
    const { status } = scratch.run(["audit", "dev.json", "--write-baseline=other.json"]);
    expect([status, read("other.json")]).toEqual([2, before]);
  });

  const entry = JSON.stringify({ waivers: [stale] });
  const twice = `{\n"${SORTED}": ${entry},\n"${SORTED}": ${entry}\n}`;

  test.each([
    ["names a policy twice", twice, 0o644, `line 3 has the key "${SORTED}" a second time`],
    ["is read-only", `{"${SORTED}": ${entry}}`, 0o444, "it is read-only"],
  ])("do not write a file that %s", (_, text, mode, words) => {
    chmodSync(scratch.path(scratch.write("policy.json", text)), mode);
    for (const args of WRITERS) {
      expect(scratch.run(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(words) });
    }
    expect(read("policy.json")).toBe(text);
  });

  test("audit a configuration whose fact does nothing, and then fail over it", () => {
    const facts = [{ kind: "list-order", types: [RECORD_SET], path: "aRecords", order: "unproven", source: "Ours" }];
    expect(
      scratch.run(["audit", "dev.json", "--config", scratch.write("policy.json", { [SORTED]: { facts } })]),
    ).toEqual({
      status: 2,
      stdout: expect.stringContaining("2 mandatory"),
      stderr: expect.stringMatching(/facts\[0] does not work as written. Only canonical-values .*\n.*error: /s),
    });
  });

  test("only warn of a repeated key where they write nothing", () => {
    expect(scratch.run(["audit", "dev.json", "--config", scratch.write("policy.json", twice)])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("ignore the first value"),
    });
  });
});
