import { readFileSync } from "node:fs";
import type { AuditReport } from "../../cli/audit/report";
import { misspeltIgnore, unsorted } from "./fleet";
import { exportOf, useScratch } from "./support";

const scratch = useScratch();
const [SORTED, IGNORED] = ["sorted-set-fields", "effective-ignore-changes"];

beforeEach(() => {
  scratch.write("stacks/dev.json", exportOf("dev", [unsorted("www"), misspeltIgnore("group")]));
  scratch.write("stacks/prod.json", exportOf("prod", [unsorted("api"), misspeltIgnore("group")]));
  scratch.write("stacks/test.json", exportOf("test", [misspeltIgnore("group")]));
});

const audit = (...flags: string[]) => scratch.run(["audit", "stacks", ...flags]);

function reportOf(...flags: string[]) {
  const { status, stdout } = audit("--format=json", ...flags);
  const report: AuditReport = JSON.parse(stdout);
  return { ...report, status, found: report.findings.map(({ stack, policy }) => `${stack} ${policy}`) };
}

/** Each waiver of a file as `policy stack name`. */
const waiversIn = (file: string) =>
  Object.entries<any>(JSON.parse(readFileSync(scratch.path(file), "utf8")))
    .flatMap(([policy, { waivers }]) =>
      waivers.map(({ resource }: any) => `${policy} ${resource.replace(/^urn:pulumi:(\w+)::.*::/, "$1 ")}`),
    )
    .sort();

test("--stack takes full and short names, and the exit code follows what is left", () => {
  expect(reportOf("--stack", "shop/p*", "--stack", "test")).toMatchObject({
    status: 1,
    found: [`shop/prod ${SORTED}`, `shop/prod ${IGNORED}`, `shop/test ${IGNORED}`],
    summary: { stacks: 2, resources: 3, mandatory: 1, advisory: 2 },
    notes: expect.arrayContaining(["`--stack` left 1 stack out of this report."]),
  });
  expect(reportOf("--stack", "test")).toMatchObject({ status: 0, stacks: [{ name: "shop/test" }] });
});

test("--policy limits the findings, the counts and the exit code", () => {
  expect(reportOf("--policy", IGNORED, "--policy", "single-owner")).toMatchObject({
    status: 0,
    found: ["dev", "prod", "test"].map((stack) => `shop/${stack} ${IGNORED}`),
    policies: [{ name: IGNORED, advisory: 3 }, { name: "single-owner" }],
    stacks: [{ mandatory: 0 }, { mandatory: 0 }, { mandatory: 0 }],
  });
});

test.each([
  [
    ["--stack=dev", "--stack=prd"],
    'no stack matches --stack "prd". The input holds shop/dev, shop/prod and shop/test.',
  ],
  [["--stack=shop"], 'For all stacks of a project, write "shop/*".'],
  [["--policy=single-ownr"], 'Did you mean "single-owner"?'],
  [["--policy=provider-defaults"], "never reports a finding"],
  [["--policy=single-owner", "--config=off.json"], "the configuration disables that policy"],
])("%j would check nothing, so it is an error", (flags, message) => {
  scratch.write("off.json", { "single-owner": "disabled" });
  expect(audit(...flags)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test("a baseline that is written in parts loses nothing, and equals the whole", () => {
  audit("--write-baseline=parts.json", "--stack=dev", "--policy", SORTED);
  expect(waiversIn("parts.json")).toEqual([`${SORTED} dev www`]);
  audit("--write-baseline=parts.json", "--policy", IGNORED);
  const { status, stderr } = audit("--write-baseline=parts.json", "--stack=prod");
  expect([status, stderr]).toEqual([0, "azure-steady: wrote parts.json with 2 new waivers.\n"]);
  audit("--write-baseline=whole.json");
  expect(waiversIn("parts.json")).toEqual(waiversIn("whole.json"));

  scratch.write("stacks/dev.json", exportOf("dev"));
  audit("--write-baseline=whole.json", "--stack=dev", "--policy", SORTED);
  expect(waiversIn("whole.json")).toEqual(waiversIn("parts.json").filter((each) => each !== `${SORTED} dev www`));
});

test("--prune removes no waiver that can belong to what was left out", () => {
  const gone = (stack: string) => ({ resource: `urn:pulumi:${stack}::shop::*::gone`, reason: "Old." });
  const expired = (name: string) => ({ resource: `*::${name}`, reason: "Old.", expires: "2001-01-01" });
  scratch.write("policy.json", {
    [SORTED]: { waivers: [gone("dev"), gone("prod"), expired("api"), expired("www")] },
    [IGNORED]: { waivers: [gone("dev"), expired("group")] },
  });
  const before = waiversIn("policy.json");
  const { staleWaivers } = reportOf("--config=policy.json", "--prune", "--stack=dev", "--policy", SORTED);
  expect(staleWaivers).toMatchObject([
    { ...gone("dev"), prunable: true },
    { ...expired("www"), prunable: false },
  ]);
  expect(waiversIn("policy.json")).toEqual(before.filter((each) => each !== `${SORTED} dev gone`));
});

test("--group-by stack gives each stack its own list, with the file where two share a name", () => {
  scratch.write("stacks/copy.json", exportOf("dev", [unsorted("old")]));
  const outline = (format: string, pattern: RegExp) =>
    audit("--group-by=stack", "--policy", SORTED, "--format", format).stdout.match(pattern);
  expect(outline("text", /^Stack shop.*|(?<=^ {6})\S.*/gm)).toEqual([
    "Stack shop/dev (copy.json)",
    "old  azure-native:dns:RecordSet  aRecords",
    "Stack shop/dev (dev.json)",
    "www  azure-native:dns:RecordSet  aRecords",
    "Stack shop/prod",
    "api  azure-native:dns:RecordSet  aRecords",
  ]);
  expect(outline("markdown", /^### .*/gm)).toEqual([
    "### Stack `shop/dev (copy.json)`",
    "### Stack `shop/dev (dev.json)`",
    "### Stack `shop/prod`",
  ]);
  expect(audit().stdout).toMatch(/^ {6}shop\/dev \(copy.json\) +old +azure-native:dns:RecordSet +aRecords$/m);
  scratch.write("stacks/old/dev.json", exportOf("dev", [unsorted("older")]));
  expect(outline("text", /(?<=^Stack shop\/dev ).*/gm)).toEqual([
    "(copy.json)",
    "(stacks/dev.json)",
    "(stacks/old/dev.json)",
  ]);
});
