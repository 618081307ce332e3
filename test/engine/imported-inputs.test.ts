import * as pulumi from "@pulumi/pulumi";
import * as automation from "@pulumi/pulumi/automation/server";
import { LanguageRuntimeService } from "@pulumi/pulumi/proto/language_grpc_pb";
import { SECRET_SIGNATURE, SIGNATURE } from "../../policies/model/raw-values";
import { listen } from "../../tools/offline/loopback";
import { whileAzureHolds } from "../../tools/offline/stand-in-cloud";
import { serveProvider } from "../../tools/offline/stand-in-provider";
import { add, withResources, Workspace } from "../cli/support";

const DOMAIN = "azure:appservice/staticWebAppCustomDomain:StaticWebAppCustomDomain";
const OLD_DOMAIN = "azure:appservice/staticSiteCustomDomain:StaticSiteCustomDomain";
const ROLE = "azure:cosmosdb/postgresqlRole:PostgresqlRole";
const ID = "/it";
/** What Azure returns: never the create-only input. */
const returned = { name: "www" };
const validationType = "cname-delegation";
const ignoreChanges = ["validationType"];

const workspace = new Workspace();
beforeEach(() => workspace.open());
afterEach(() => workspace.sandbox.close());

const program =
  (type: string, inputs: object, options: pulumi.CustomResourceOptions = {}) =>
  () =>
    add(type, "it", { ...returned, ...inputs }, options);

const expectingNoChanges = (run: () => unknown) =>
  workspace.sandbox.preview(run, { pack: null, flags: ["--expect-no-changes"] });

const cureIn = (plan: string) => workspace.explain(plan).resources.flatMap(({ changes }) => changes)[0]?.cure;

/** `pulumi import` asks a language host for plugins, and has no `--client` flag. So a project file names the host. */
async function importWithCommand(type: string) {
  const provider = await serveProvider();
  const host = await listen(LanguageRuntimeService, new (automation as any).LanguageServer(() => Promise.resolve()));
  const runtime = { name: "client", options: { address: `127.0.0.1:${host.port}` } };
  workspace.write("import/Pulumi.json", { name: "example", runtime });
  const args = [
    "import",
    type,
    "it",
    ID,
    "--yes",
    "--skip-preview",
    "--protect=false",
    "--generate-code=false",
    "--stack=dev",
  ];
  const result = await whileAzureHolds({ it: () => returned }, () =>
    workspace.sandbox.pulumi(args, { PULUMI_DEBUG_PROVIDERS: `azure:${provider.port}` }, workspace.path("import")),
  ).finally(() => [provider, host].forEach((server) => server.stop()));
  if (result.exitCode !== 0) throw new Error(result.output);
}

async function writeIntoState(values: object) {
  const state = withResources(await workspace.export(), (resources) =>
    resources.map((each) =>
      each.id === ID
        ? { ...each, inputs: { ...each.inputs, ...values }, outputs: { ...each.outputs, ...values } }
        : each,
    ),
  );
  const result = await workspace.sandbox.pulumi(["stack", "import", "--file", workspace.write("state.json", state)]);
  expect(result).toMatchObject({ exitCode: 0 });
}

test("ignoring a required input fails after an import, until the advised steps put it into state", async () => {
  const refused = { output: expect.stringContaining("Missing required property 'validationType'") };
  const withOption = program(DOMAIN, { validationType }, { ignoreChanges, import: ID });
  expect(await whileAzureHolds({ it: () => returned }, () => expectingNoChanges(withOption))).toMatchObject(refused);

  await importWithCommand(DOMAIN);
  const ignoring = program(DOMAIN, { validationType }, { ignoreChanges });
  const failed = await workspace.sandbox.preview(ignoring, { pack: null });
  expect(failed).toMatchObject(refused);
  expect(failed.exitCode).not.toBe(0);

  const steps = /`pulumi import`, not the `import` option.*`inputs` and `outputs`.*Then.* add .*`ignoreChanges`/;
  const plain = program(DOMAIN, { validationType });
  const { violations } = await workspace.sandbox.preview(plain);
  expect(violations.map(({ message }) => message)).toEqual([expect.stringMatching(steps)]);
  expect(cureIn(await workspace.plan(plain))).toMatch(steps);

  await writeIntoState({ validationType });
  expect(await expectingNoChanges(ignoring)).toMatchObject({ exitCode: 0 });
});

test("a secret that is written into state as the policy's page shows is encrypted", async () => {
  await importWithCommand(ROLE);
  await writeIntoState({ password: { [SIGNATURE]: SECRET_SIGNATURE, plaintext: JSON.stringify("hunter2") } });
  expect(await workspace.export()).not.toContain("hunter2");
  const ignoring = program(ROLE, { password: pulumi.secret("hunter2") }, { ignoreChanges: ["password"] });
  expect(await expectingNoChanges(ignoring)).toMatchObject({ exitCode: 0 });
});

test("an optional input that is set and ignored leaves an imported resource as it is", async () => {
  await importWithCommand(OLD_DOMAIN);
  expect(cureIn(await workspace.plan(program(OLD_DOMAIN, { validationType })))).toBe(
    "Add the path to `ignoreChanges`, which also stops later changes to it.",
  );
  const ignoring = program(OLD_DOMAIN, { validationType }, { ignoreChanges });
  expect(await expectingNoChanges(ignoring)).toMatchObject({ exitCode: 0 });
});
