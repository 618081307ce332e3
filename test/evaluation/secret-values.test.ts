import { rules } from "../../policies/rules";
import { runPack, secret, type TestResource } from "../support/pack";
import { arm, byDefault, classicDeployment, deployment, generic } from "../support/versions";

const ACCOUNTS = "Microsoft.Storage/storageAccounts";
const database = (version: unknown) => arm("Microsoft.Sql/servers/databases", version);
const app = (...weights: unknown[]): TestResource => ({
  type: "azure-native:app:ContainerApp",
  inputs: {
    configuration: { activeRevisionsMode: "Multiple", ingress: { traffic: weights.map((weight) => ({ weight })) } },
  },
});

type Mark = (value: unknown) => unknown;

describe.each<[string, string, (mark: Mark) => TestResource[], object?]>([
  ["a weight out of range", "4711", (mark) => [app(mark(4711))]],
  ["a sentinel", "-1", (mark) => [app(mark(-1))]],
  ["a total", "83", (mark) => [app(mark(43), 40)]],
  ["a preview", "2020-08-01-preview", (mark) => [generic(ACCOUNTS, mark("2020-08-01-preview"))]],
  ["a version in a template", "2014-04-01", (mark) => [deployment([database(mark("2014-04-01"))])]],
  [
    "a version in a template's text",
    "2014-04-01",
    (mark) => [classicDeployment(mark(JSON.stringify({ resources: [database("2014-04-01")] })))],
  ],
  [
    "the newer of two pins",
    "2025-01-01",
    (mark) => [generic(ACCOUNTS, mark("2025-01-01"), {}, "new"), generic(ACCOUNTS, "2023-05-01", {}, "old")],
  ],
  [
    "a version past all that are allowed",
    "2029-01-01",
    (mark) => [generic(ACCOUNTS, mark("2029-01-01"))],
    { allow: { "storage:*": ["2024-01-01"] } },
  ],
])("%s", (_, value, resources, options) => {
  const applied = options ? rules.filter(({ name }) => name === "allowed-api-versions") : rules;
  const run = (mark: Mark, hideMarks = false) => runPack(applied, resources(mark), { options, hideMarks });

  test("is shown only where it is known to be no secret, and is reported either way", async () => {
    const plain = await run((each) => each);
    expect(plain.messages.join()).toContain(value);
    for (const hidden of [await run(secret), await run(secret, true)]) {
      expect(hidden.found).toEqual(plain.found);
      expect(hidden.messages.join()).not.toContain(value);
    }
  });
});

test("a default API version that is marked secret is not shown", async () => {
  const { found, messages } = await runPack(rules, byDefault("keyvault:Vault", "3.28.0", secret("2023-07-01")));
  expect(found).toEqual(["example-dev retiring-default"]);
  expect(messages.join()).not.toContain("2023-07-01");
});
