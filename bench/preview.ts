import { copyFileSync, mkdirSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Program, PROJECT_ROOT, type RunOptions, Sandbox } from "../tools/offline/sandbox";
import { median } from "./median";
import { type Usage, watchPack } from "./pack-usage";
import { programOfSize } from "./workload";

interface Measure extends Usage {
  readonly seconds: number;
}

const IDLE_PACK = `new (require("@pulumi/policy").PolicyPack)("idle", {
  policies: [{ name: "idle", description: "Does nothing.", validateResource() {} }],
});`;

function writeIdlePack(folder: string): string {
  mkdirSync(folder);
  symlinkSync(join(PROJECT_ROOT, "node_modules"), join(folder, "node_modules"), "junction");
  copyFileSync(join(PROJECT_ROOT, "PulumiPolicy.yaml"), join(folder, "PulumiPolicy.yaml"));
  writeFileSync(join(folder, "package.json"), JSON.stringify({ name: "idle", version: "1.0.0" }));
  writeFileSync(join(folder, "index.js"), IDLE_PACK);
  return folder;
}

async function measure(sandbox: Sandbox, program: Program, options: RunOptions): Promise<Measure> {
  const stopWatching = watchPack(realpathSync(options.pack ?? PROJECT_ROOT));
  const start = performance.now();
  const { exitCode, output } = await sandbox.preview(program, options);
  const result = { seconds: (performance.now() - start) / 1000, ...stopWatching() };
  if (exitCode !== 0) throw new Error(`The preview failed:\n${output.slice(-2000)}`);
  return result;
}

/** A short run is noisy and cheap to repeat. */
const repeatsAt = (size: number): number => (size < 10_000 ? 11 : 3);

/** Measures the two in turn, each going first in every other pair, and prints the medians as a row of a table. */
async function compare(
  label: string,
  repeats: number,
  subject: () => Promise<Measure>,
  base: () => Promise<Measure>,
): Promise<void> {
  const pairs: [Measure, Measure][] = [];
  while (pairs.length < repeats) {
    const early = pairs.length % 2 === 1 ? await base() : undefined;
    pairs.push([await subject(), early ?? (await base())]);
  }
  const baseline = (key: keyof Measure): number => median(pairs.map(([, second]) => second[key]));
  const ratio = (key: keyof Measure): string => {
    const ratios = pairs.map(([first, second]) => first[key] / second[key]);
    const range = `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`;
    return `${median(ratios).toFixed(2)} × ${baseline(key).toFixed(1)} s (${range})`;
  };
  const moreMb = Math.round(median(pairs.map(([first, second]) => first.peakMb - second.peakMb)));
  console.log(
    `| ${label} | ${ratio("seconds")} | ${ratio("cpuSeconds")} | ${baseline("peakMb").toFixed(0)} MB ${moreMb < 0 ? "-" : "+"} ${Math.abs(moreMb)} MB |`,
  );
}

async function inTable(title: string, fill: (sandbox: Sandbox) => Promise<void>): Promise<void> {
  const sandbox = await Sandbox.open();
  console.log(`| ${title} | Preview | Pack CPU | Pack memory |\n| --- | --- | --- | --- |`);
  await fill(sandbox).finally(() => sandbox.close());
}

/** This pack beside one that does nothing. */
export function benchPreview(sizes: readonly number[], repeats?: number): Promise<void> {
  return inTable("Resources", async (sandbox) => {
    const pack = writeIdlePack(join(sandbox.folder, "idle"));
    for (const size of sizes) {
      const program = programOfSize(size);
      await compare(
        size.toLocaleString("en"),
        repeats ?? repeatsAt(size),
        () => measure(sandbox, program, {}),
        () => measure(sandbox, program, { pack }),
      );
    }
  });
}

/** Ten thousand waivers beside a single one, on 1,000 resources with 100 findings. */
export function benchWaivers(): Promise<void> {
  return inTable("Waivers", (sandbox) => {
    const waiving = (globs: readonly string[]) => (): Promise<Measure> => {
      const waivers = globs.map((resource) => ({ resource, reason: "Accepted." }));
      return measure(sandbox, programOfSize(1000, { faulty: true }), { config: { "sorted-set-fields": { waivers } } });
    };
    const many = Array.from({ length: 10_000 }, (_, at) => `*:RecordSet::records-${at}`);
    return compare("10,000", repeatsAt(1000), waiving(many), waiving(["*"]));
  });
}
