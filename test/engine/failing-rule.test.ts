import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { PROJECT_ROOT } from "../../tools/offline/sandbox";
import { folderWith, unsortedRecord } from "../distribution/support";
import { foundIn, useSandbox } from "../support/engine";

const sandbox = useSandbox();

const BROKEN_PACK = `
const dist = ${JSON.stringify(join(PROJECT_ROOT, "dist/policies"))};
require(dist + "/rules/stable-values").stableValues.check = (resource) => {
  if (resource.name === "ns") throw new RangeError("broken");
};
const policies = require(dist + "/library").azureSteadyPolicies();
new (require("@pulumi/policy").PolicyPack)("broken", { policies });`;

test.each([
  ["advisory", false],
  ["mandatory", true],
])("a rule that throws at level %s is reported beside the others; blocks: %s", async (level, blocks) => {
  const pack = folderWith(sandbox(), "broken", {
    "package.json": { name: "broken", version: "1.0.0" },
    "PulumiPolicy.yaml": "runtime: nodejs\n",
    "index.js": BROKEN_PACK,
  });
  symlinkSync(join(PROJECT_ROOT, "node_modules"), join(pack, "node_modules"), "junction");
  const result = await sandbox().preview(unsortedRecord, { pack, config: { all: "advisory", "stable-values": level } });
  expect(foundIn(result)).toEqual(["sorted-set-fields ns unsorted records", "stable-values ns rule-failed"]);
  expect(result.exitCode !== 0).toBe(blocks);
});
