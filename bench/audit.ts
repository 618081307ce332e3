import { Sandbox } from "../tools/offline/sandbox";
import { cellOf, COMMAND, exportStack, measure, RESOURCES_PER_STACK, writeFleet } from "./fleet";

/** What any audit must do: read and parse each file. */
const READ_AND_PARSE = `const fs = require("node:fs");
for (const name of fs.readdirSync(".")) JSON.parse(fs.readFileSync(name, "utf8"));`;

/** Audits fleets of these numbers of stacks, in turn with only reading and parsing them, and prints the medians. */
export async function benchAudit(stackCounts: readonly number[] = [200, 2000], repeats = 3): Promise<void> {
  const sandbox = await Sandbox.open();
  try {
    const state = await exportStack(sandbox);
    console.log("| Stacks | Resources | Files | Audit | Read and parse only |\n| --- | --- | --- | --- | --- |");
    for (const stacks of stackCounts) {
      writeFleet(sandbox, state, stacks);
      const pairs = Array.from({ length: repeats }, () => ({
        audit: measure(sandbox, [COMMAND, "audit", "."], 1),
        parse: measure(sandbox, ["-e", READ_AND_PARSE], 0),
      }));
      const sizes = [stacks, stacks * RESOURCES_PER_STACK].map((count) => count.toLocaleString("en"));
      const megabytes = `${Math.round((stacks * state.length) / 1e6).toLocaleString("en")} MB`;
      const cells = [cellOf(pairs.map(({ audit }) => audit)), cellOf(pairs.map(({ parse }) => parse))];
      console.log(`| ${[...sizes, megabytes, ...cells].join(" | ")} |`);
    }
  } finally {
    await sandbox.close();
  }
}
