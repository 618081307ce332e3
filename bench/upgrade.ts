import { Sandbox } from "../tools/offline/sandbox";
import { cellOf, COMMAND, exportStack, measure, RESOURCES_PER_STACK, writeFleet } from "./fleet";
import { VERSIONS } from "./workload";

/** The state as azure-native 2.x and azure 5.x would have written it, so that the upgrade changes most resources. */
function onEarlierMajors(state: string): string {
  const releases = new Map([
    [VERSIONS["azure-native"], "2.92.3"],
    [VERSIONS.azure, "5.89.2"],
  ]);
  const earlier = (key: string, value: unknown): unknown =>
    key === "azureApiVersion" ? undefined : ((key === "version" ? releases.get(String(value)) : undefined) ?? value);
  return JSON.stringify(JSON.parse(state), earlier, 4).replaceAll("azure-native:dns:", "azure-native:network:");
}

/** Forecasts the upgrade of a fleet, in turn with its audit, and prints the medians. */
export async function benchUpgrade(stacks = 200, repeats = 3): Promise<void> {
  const sandbox = await Sandbox.open();
  try {
    writeFleet(sandbox, onEarlierMajors(await exportStack(sandbox)), stacks);
    // The gate fails, which shows that the forecast found something to do.
    const pairs = Array.from({ length: repeats }, () => ({
      upgrade: measure(sandbox, [COMMAND, "upgrade", ".", "--fail-on", "edit"], 1),
      audit: measure(sandbox, [COMMAND, "audit", "."], 1),
    }));
    const sizes = [stacks, stacks * RESOURCES_PER_STACK].map((count) => count.toLocaleString("en"));
    const cells = [cellOf(pairs.map(({ upgrade }) => upgrade)), cellOf(pairs.map(({ audit }) => audit))];
    console.log("| Stacks | Resources | Upgrade | Audit |\n| --- | --- | --- | --- |");
    console.log(`| ${[...sizes, ...cells].join(" | ")} |`);
  } finally {
    await sandbox.close();
  }
}
