import * as azure from "@pulumi/azure";
import * as native from "@pulumi/azure-native";
import { corrected } from "../../examples/corrected";
import { faulty } from "../../examples/faulty";
import advisory from "../../presets/advisory.json";
import strict from "../../presets/strict.json";
import { foundIn, useSandbox } from "../support/engine";

const sandbox = useSandbox();

const FAULTS = [
  "allowed-api-versions store",
  "create-only-fields domain",
  "sorted-set-fields delegation",
  "weighted-routing west",
];
const blamed = (found: string[]) => found.map((line) => line.split(" ").slice(0, 2).join(" "));

test("the faulty example is stopped on a first preview and on a deployed stack", async () => {
  const first = await sandbox().preview(faulty);
  expect(blamed(foundIn(first))).toEqual(FAULTS);
  expect(first.exitCode).not.toBe(0);

  const firstDay = await sandbox().up(faulty, { config: advisory });
  expect(blamed(foundIn(firstDay))).toEqual(FAULTS);
  expect(firstDay.exitCode).toBe(0);

  const deployed = await sandbox().preview(faulty);
  expect(foundIn(deployed)).toEqual(foundIn(first));
  expect(deployed.exitCode).not.toBe(0);
});

test("the corrected example passes the strict preset, and then --expect-no-changes", async () => {
  expect(await sandbox().up(corrected, { config: strict })).toMatchObject({ exitCode: 0, violations: [] });
  const again = await sandbox().preview(corrected, { config: strict, flags: ["--expect-no-changes"] });
  expect(again).toMatchObject({ exitCode: 0, violations: [] });
});

test("`all` hides the provider's defaults without a false alarm", async () => {
  const config = { all: "mandatory" };
  expect(await sandbox().preview(corrected, { config })).toMatchObject({ exitCode: 0, violations: [] });
  expect(blamed(foundIn(await sandbox().preview(faulty, { config })))).toEqual(FAULTS.slice(0, 3));
});

test("--target does not judge new resources that are left out", async () => {
  const stable = () => new native.resources.ResourceGroup("target", { location: "westeurope" });
  const providers = () => {
    stable();
    new azure.core.ResourceGroup("classic", { location: "westeurope" });
  };
  await sandbox().up(providers);
  const grown = () => {
    providers();
    faulty();
  };
  const flags = ["--target", "urn:pulumi:dev::example::azure-native:resources:ResourceGroup::target"];
  expect(await sandbox().preview(grown, { config: strict, flags })).toMatchObject({ exitCode: 0, violations: [] });
});

test("a preview loads no provider SDK", async () => {
  const script = `require("./dist/policies/library").azureSteadyPolicies();
    console.log(Object.keys(require.cache).filter((file) => /@pulumi.azure/.test(file)).length)`;
  expect(await sandbox().execute(process.execPath, ["-e", script], {}, process.cwd())).toMatchObject({ stdout: "0\n" });
});
