import { TEMPLATE_LIMITS } from "../../policies/model/arm-template";
import { allowedApiVersions } from "../../policies/rules/allowed-api-versions";
import { runPack, secret, type TestResource, unknown } from "../support/pack";
import { arm, classicDeployment, deployment, local, nested } from "../support/versions";

const run = (resource: TestResource, hideMarks = false) => runPack(allowedApiVersions, resource, { hideMarks });
const retired = arm("Microsoft.Sql/servers", "2014-04-01");
const template = { resources: [retired] };
const server = (...resources: object[]) => arm("Microsoft.Sql/servers", "2023-08-01", { resources });
const ROOT = "properties.template.resources";

test.each<[string, unknown]>([
  ["current versions", [server(arm("databases", "2023-08-01"))]],
  ["an expression for the version", [arm("Microsoft.Sql/servers", "[variables('api')]")]],
  ["an escaped expression", [arm("Microsoft.Sql/servers", "[[variables('api')]")]],
  ["an expression for the type", [arm("[parameters('type')]", "latest")]],
  [
    "a relative child of an unknown type",
    [arm(unknown, "2023-08-01", { resources: [arm("databases", "2014-04-01")] })],
  ],
  ["an existing resource", { sql: { ...retired, existing: true } }],
  ["an API profile", [{ type: "Microsoft.Sql/servers" }]],
  ["a resource that is switched off", [{ ...retired, condition: false }]],
  [
    "an extension under its parent's namespace",
    [arm("Microsoft.KeyVault/vaults/providers/diagnosticSettings", "2017-05-01-preview")],
  ],
  ["a relative extension", [server(arm("providers/locks", "2014-04-01"))]],
  ["a Graph resource", { group: arm("Microsoft.Graph/groups", "v1.0", { extension: "graph" }) }],
  ["an apiVersion among a resource's properties", [arm("Microsoft.Web/sites", "2024-04-01", { properties: template })]],
  ["unknown resources", unknown],
  ["wrong shapes", [null, 7, "text", [], arm(7, 7), nested("text"), arm("Microsoft.Sql/servers", {})]],
])("passes %s", async (_, resources) => {
  expect((await run(deployment(resources))).found).toEqual([]);
});

test.each<[string, unknown, string]>([
  ["a resource beside an unknown one", [unknown, retired], "[1].apiVersion"],
  ["a relative child", [server(arm("databases", "2014-04-01"))], "[0].resources[0].apiVersion"],
  [
    "a child with its full type",
    [server(arm("Microsoft.Sql/servers/databases", "2014-04-01"))],
    "[0].resources[0].apiVersion",
  ],
  [
    "a child of a parent that is switched off",
    [{ ...server(arm("databases", "2014-04-01")), condition: false }],
    "[0].resources[0].apiVersion",
  ],
  ["a nested template", [nested([nested([retired])])], `[0].${ROOT}[0].${ROOT}[0].apiVersion`],
  ["a symbolic name", { sql: retired }, ".sql.apiVersion"],
  ["a copy loop", [{ ...retired, copy: { name: "each", count: "[length(parameters('names'))]" } }], "[0].apiVersion"],
  ["names in another case", [{ Type: "microsoft.sql/servers", apiversion: "2014-04-01" }], "[0].apiversion"],
])("reports %s", async (_, resources, path) => {
  expect((await run(deployment(resources))).found).toEqual([`retiring-version ${ROOT}${path}`]);
});

test.each<[string, object, string]>([
  ["azure-native:resources:DeploymentAtTenantScope", { properties: { template } }, "properties.template"],
  ["azure-native:resources/v20220901:Deployment", { properties: { template } }, "properties.template"],
  ["azure-native:resources:DeploymentStackAtSubscription", { template }, "template"],
  ["azure-native:resources:TemplateSpecVersion", { mainTemplate: template }, "mainTemplate"],
  ["azure-native:resources:TemplateSpecVersion", { linkedTemplates: [{ template }] }, "linkedTemplates[0].template"],
  [
    "azure:management/groupTemplateDeployment:GroupTemplateDeployment",
    { templateContent: JSON.stringify(template) },
    "templateContent",
  ],
  ["azure:core/templateDeployment:TemplateDeployment", { templateBody: JSON.stringify(template) }, "templateBody"],
])("reads the template of %s", async (type, inputs, path) => {
  expect((await run({ type, inputs })).found).toEqual([`retiring-version ${path}.resources[0].apiVersion`]);
});

test("judges a deployment's own pin and its template", async () => {
  const pinned = local("resources:TemplateSpecVersion", "v20210301preview", { inputs: { mainTemplate: template } });
  expect((await run(pinned)).found).toEqual([
    "preview-version",
    "retiring-version mainTemplate.resources[0].apiVersion",
  ]);
});

test("reads text with a byte order mark and comments, and passes text that is no JSON", async () => {
  const text = `\uFEFF{ // old\n "resources": [ /* sql */ ${JSON.stringify(retired)}, ] }`;
  expect((await run(classicDeployment(text))).found).toEqual([
    "retiring-version templateContent.resources[0].apiVersion",
  ]);
  expect((await run(classicDeployment(text.slice(0, -1)))).found).toEqual([]);
});

test.each(["properties", "properties.template", `${ROOT}[*].apiVersion`])(
  "passes where %s is ignored",
  async (path) => {
    expect((await run(deployment([retired], { ignoreChanges: [path] }))).found).toEqual([]);
  },
);

test("shows no symbolic name of a template that may be a secret", async () => {
  const text = JSON.stringify({ resources: { hunter2: retired } });
  const expected = ["retiring-version templateContent.resources"];
  expect((await run(classicDeployment(secret(text)))).found).toEqual(expected);
  expect((await run(classicDeployment(text), true)).found).toEqual(expected);
});

describe("limits", () => {
  const repeat = (times: number, wrap: (inner: any) => unknown, innermost: unknown) =>
    Array.from({ length: times }).reduce(wrap, innermost);
  const levels = (count: number) => repeat(count - 1, (inner) => [nested(inner)], [retired]);
  const many = (count: number) => JSON.stringify({ resources: [retired, ...Array(count - 1).fill({})] });
  const long = (length: number) => JSON.stringify(template).padEnd(length);

  test.each<[string, (size: number) => TestResource, number, string]>([
    ["levels", (size) => deployment(levels(size)), TEMPLATE_LIMITS.levels, "properties.template"],
    ["resources", (size) => classicDeployment(many(size)), TEMPLATE_LIMITS.resources, "templateContent"],
    ["characters", (size) => classicDeployment(long(size)), TEMPLATE_LIMITS.characters, "templateContent"],
  ])("reads up to the limit of %s, and gives one finding past it", async (unit, make, limit, path) => {
    expect((await run(make(limit))).found).toEqual([expect.stringMatching(/^retiring-version /)]);
    const { found, messages } = await run(make(limit + 1));
    expect(found).toEqual([`template-too-large ${path}`]);
    expect(messages[0]).toContain(`more than ${limit.toLocaleString("en-US")} ${unit}`);
  });

  test("gives one finding where the inputs nest too deeply inside a template, and none where they do outside", async () => {
    const deep = repeat(TEMPLATE_LIMITS.nesting + 1, (inner) => [inner], 1);
    expect((await run(deployment([retired, { properties: deep }]))).found).toEqual([
      "template-too-large properties.template",
    ]);
    const outside = { ...deployment([]), inputs: { properties: { parameters: deep, template: { resources: [] } } } };
    expect((await run(outside)).found).toEqual([]);
  });
});
