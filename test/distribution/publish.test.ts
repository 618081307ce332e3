import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packages as locked } from "../../package-lock.json";
import { rules } from "../../policies/rules";
import { useSandbox } from "../support/engine";
import { serveCloud } from "./cloud-stand-in";
import { copyCheckout } from "./copy-checkout";
import { expectToStopAPreview, folderWith, succeed } from "./support";

const sandbox = useSandbox();
let cloud: Awaited<ReturnType<typeof serveCloud>>;
beforeEach(async () => {
  cloud = await serveCloud();
});
afterEach(() => cloud.close());

const readJson = (...parts: string[]) => JSON.parse(readFileSync(join(...parts), "utf8"));

/** The packages of a lockfile, each as `name@version`. */
const releasesIn = (packages: Record<string, { version: string }>) =>
  Object.entries(packages).map(([path, { version }]) => `${path.split("node_modules/").at(-1)}@${version}`);

/** What each machine of the organisation does with the upload. npm 12 neither packs nor reads its lockfile. */
async function installUpload() {
  const folder = folderWith(sandbox(), "downloaded");
  writeFileSync(join(folder, "pack.tgz"), cloud.received.tarball!);
  await succeed(sandbox(), folder, "tar", "-xzf", "pack.tgz");
  const pack = join(folder, "package");
  rmSync(join(pack, "npm-shrinkwrap.json"), { force: true });
  await succeed(sandbox(), pack, "npm", "install", "--prefer-offline");
  return pack;
}

test("the publish command uploads a pinned, built pack with every policy's metadata", async () => {
  const checkout = await copyCheckout(sandbox(), { installed: true });
  const flags = ["--pack-version", "7.1.0", "--docs-url", "https://wiki.example.com/steady/"];
  const published = await sandbox().execute(
    "npm",
    ["run", "publish-pack", "--", "acme", ...flags],
    cloud.env,
    checkout,
  );
  expect(published).toMatchObject({ exitCode: 0 });

  const { metadata, completed } = cloud.received;
  expect(completed).toBe("/api/orgs/acme/policypacks/azure-steady/versions/7.1.0/complete");
  expect(metadata.policies.map(({ name, enforcementLevel }: any) => [name, enforcementLevel]).sort()).toEqual(
    rules.map(({ name, level }) => [name, level]).sort(),
  );
  const sent = Object.fromEntries(metadata.policies.map((policy: any) => [policy.name, policy]));
  for (const { name, kinds, options, facts, severity, remediationSteps } of rules) {
    const expected = ["enforcementLevel", ...Object.keys(options), ...(kinds.length > 0 ? ["waivers"] : [])];
    if (facts) expected.push("facts");
    expect(Object.keys(sent[name].configSchema.properties).sort()).toEqual(expected.sort());
    expect(sent[name].configSchema.required ?? []).toEqual([]);
    // Older CLIs do not pass these on.
    if (sent[name].severity) {
      expect(sent[name]).toMatchObject({
        severity,
        remediationSteps,
        url: `https://wiki.example.com/steady/policies/${name}.md`,
      });
    }
  }
  expect(sent["allowed-api-versions"].configSchema.properties.preview.default).toBe("when-newest");

  const pack = await installUpload();
  const manifest = readJson(pack, "package.json");
  expect(manifest).not.toHaveProperty("scripts");
  expect(manifest).not.toHaveProperty("devDependencies");
  expect(Object.values(manifest.dependencies).filter((range: any) => !/^\d+\.\d+\.\d+$/.test(range))).toEqual([]);
  const installed = releasesIn(readJson(pack, "node_modules/.package-lock.json").packages);
  expect(installed.length).toBeGreaterThan(100);
  expect(releasesIn(locked)).toEqual(expect.arrayContaining(installed));
  // The versions alone would agree for as long as the registry has nothing newer.
  expect(Object.keys(manifest.overrides)).toEqual(expect.arrayContaining(installed));
  expect(["tsconfig.json", "node_modules/typescript"].filter((file) => existsSync(join(pack, file)))).toEqual([]);
  await expectToStopAPreview(sandbox(), pack);
});

test("the publish command refuses a --docs-url that is no web address", async () => {
  const args = ["--require", "tsx/cjs", "tools/release/publish.ts", "acme", "--docs-url", "wiki/steady"];
  const checkout = await copyCheckout(sandbox(), { installed: true });
  const { exitCode, output } = await sandbox().execute(process.execPath, args, cloud.env, checkout);
  expect(output).toContain("Give the http or https address of a folder");
  expect([exitCode, cloud.received]).toEqual([1, {}]);
});

test("a plain `pulumi policy publish` in the built checkout uploads nothing, and names the right command", async () => {
  const checkout = await copyCheckout(sandbox(), { installed: true });
  const { exitCode, output } = await sandbox().pulumi(["policy", "publish", "acme"], cloud.env, checkout);
  expect(output).toContain("npm run publish-pack -- YOUR_ORGANISATION");
  expect(exitCode).not.toBe(0);
  expect(cloud.received).toEqual({});
});
