import type { Gate } from "../../cli/upgrade/gates";
import { drift, stateOf, type Step, stepOn, update, usePlans } from "../support/plans";

const { scratch, write, reportOn } = usePlans();

const ACCOUNT = "azure-native:storage:StorageAccount";
const gates: Gate[] = ["replace", "delete", "phantom", "drift"];
const stack = {
  urn: "urn:pulumi:dev::shop::pulumi:pulumi:Stack::shop-dev",
  type: "pulumi:pulumi:Stack",
  custom: false,
};
const [root, rootRefresh] = [stepOn("same", stack), stepOn("refresh", stack)];
const account = (name: string, inputs = {}) => ({ ...stateOf(ACCOUNT, name, inputs), id: `/${name}` });
const refresh = (name: string) => stepOn("refresh", account(name));
const edit = update(ACCOUNT, { accessTier: "Hot" }, { accessTier: "Cool" });
const read = {
  op: "update",
  oldState: account("a", { accessTier: "Hot" }),
  newState: account("a", { accessTier: "Cool" }),
};
const gone = { op: "delete", oldState: account("b") };

test.each<[string, string, Step[], object?]>([
  ["refresh", "", [rootRefresh, read]],
  ["refresh", "--run-program", [root, read]],
  ["refresh", "--run-program, which only counts an update", [root, refresh("a")], { changeSummary: { update: 1 } }],
  ["refresh", "--target", [refresh("a")]],
  ["refresh", "--target, which finds drift", [read], { changeSummary: { update: 1 } }],
  ["destroy", "", [gone, { op: "delete", oldState: stack }]],
])("the output of pulumi %s %s is refused", async (command, _, steps, rest = {}) => {
  await expect(reportOn(steps, { rest })).rejects.toThrow(`it is the output of \`pulumi ${command}\``);
});

const replacement = (marks: object): Step => ({
  op: "replace",
  oldState: { ...account("a", { location: "a" }), ...marks },
  newState: stateOf(ACCOUNT, "a", { location: "b" }),
  replaceReasons: ["location"],
});
const deletingFirst = replacement({ pendingReplacement: true });
const spelledOut = ["delete-replaced", "replace", "create-replacement"].map((op) => ({ ...deletingFirst, op }));

function secretWith(before: string, after: string): Step[] {
  const state = stateOf(ACCOUNT, "a", { kind: "[secret]" });
  const changed = { op: "update", oldState: { ...state, modified: after }, newState: state, diffReasons: ["kind"] };
  return [rootRefresh, stepOn("refresh", { ...state, modified: before }), root, changed];
}
const [MONDAY, FRIDAY, NO_TIME] = ["2026-12-21T10:00:00Z", "2026-12-25T10:00:00Z", "0001-01-01T00:00:00Z"];

const address = { ...account("address"), outputs: { ipAddress: "203.0.113.1" } };
const pointing = (ip: string) => ({
  ...stateOf(ACCOUNT, "a", { kind: ip }),
  propertyDependencies: { kind: [address.urn] },
});
const repointed = { op: "update", oldState: pointing("203.0.113.1"), newState: pointing("203.0.113.2") };

const warning = (message: string) => ({ diagnostics: [{ severity: "warning", message }] });
const UNKNOWN_PROVIDER = "warning: The provider for this resource has inputs that are not known during preview.\n";

// prettier-ignore
test.each<[string, Gate[], Step[], object?]>([
  ["a refreshed preview", [], [rootRefresh, refresh("a"), root, ...edit]],
  ["a refreshed preview without changes", [], [rootRefresh, refresh("a"), root]],
  ["a refreshed preview with --target", [], [refresh("a"), root]],
  ["a first preview", [], [{ op: "create", newState: stack }, { op: "create", newState: account("a") }]],
  ["a preview without a refresh", ["drift"], [root, ...edit]],
  ["a refresh that only one provider asked for", ["drift"], [stepOn("refresh", { ...account("a"), refreshBeforeUpdate: true }), root]],
  ["a preview that failed", gates, [rootRefresh, root], { diagnostics: [{ severity: "error" }] }],
  ["a plan with nothing in it", gates, []],
  ["--run-program without changes, which a refresh writes too", ["replace", "delete", "phantom"], [root, refresh("a")]],
  ["--run-program with only a deletion", ["replace", "phantom", "drift"], [root, refresh("a"), gone]],
  ["--run-program with --show-sames", [], [root, refresh("a"), stepOn("same", account("a"))]],
  ["a refresh with --show-sames that keeps what it found gone", ["replace", "phantom", "drift"], [root, refresh("a"), gone, stepOn("same", account("b"))]],
  ["--run-program with an update", [], [root, refresh("it"), ...edit, gone]],
  ["a provider with unknown settings", ["replace"], [rootRefresh, root, ...edit], warning(UNKNOWN_PROVIDER)],
  ["another warning", [], [rootRefresh, root, ...edit], warning("This input is deprecated.")],
  ["a replacement that deletes first", ["delete"], [rootRefresh, root, deletingFirst]],
  ["the same with --show-replacement-steps", [], [rootRefresh, root, ...spelledOut]],
  ["a replacement that creates first", [], [rootRefresh, root, replacement({ delete: true })]],
  ["a changed secret on a resource that the refresh changed", ["drift"], secretWith(MONDAY, FRIDAY)],
  ["a changed secret under a CLI that writes no times", ["drift"], secretWith(NO_TIME, NO_TIME)],
  ["a changed secret on a resource that the refresh left alone", [], secretWith(MONDAY, MONDAY)],
  ["a value from an output that the plan leaves out", ["drift"], [rootRefresh, stepOn("refresh", address), root, repointed]],
])("%s cannot answer %j", async (_, unanswered, steps, rest = {}) => {
  const { unansweredGates, failedGates } = await reportOn(steps, { gates, rest });
  expect(unansweredGates.map(({ gate }) => gate)).toEqual(unanswered);
  expect(failedGates).toEqual(expect.arrayContaining(unanswered));
});

test("a deletion that a refresh can have written is not laid on the program", async () => {
  expect((await reportOn([root, refresh("a"), gone])).resources).toMatchObject([{ origin: "unknown", notes: [] }]);
});

test("a gate that a change fails is answered", async () => {
  const steps = [root, ...drift(ACCOUNT, { accessTier: "Hot" }, { accessTier: "Cool" })];
  const rest = { diagnostics: [{ severity: "error" }] };
  expect(await reportOn(steps, { gates: ["drift"], rest })).toMatchObject({
    failedGates: ["drift"],
    unansweredGates: [],
  });
});

test("the command exits with 1, and says which plan would answer", () => {
  expect(scratch.run(["explain", write([root]), "--fail-on=replace,drift"])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/cannot answer `--fail-on drift`\..* Preview with `--refresh`\.\nThe plan fails/),
  });
});
