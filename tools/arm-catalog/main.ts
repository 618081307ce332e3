// `npm run catalog:arm -- CHECKOUT` regenerates what each API version contains, from a checkout of Azure/bicep-types-az.
import { execFileSync } from "node:child_process";
import { Command } from "commander";
import { refresh, stalePaths } from "../catalog/output";
import { PROJECT_ROOT } from "../catalog/releases";
import { ARM_GENERATED, armFiles } from "./generate";
import pinned from "./source.json";

const SOURCE_FILE = "tools/arm-catalog/source.json";

const command = new Command("npm run catalog:arm --");

function commitOf(checkout: string): string {
  try {
    return execFileSync("git", ["-C", checkout, "rev-parse", "HEAD"], { encoding: "utf8", stdio: "pipe" }).trim();
  } catch {
    return command.error(`${checkout} is not a git checkout. Clone ${pinned.repository} and give its path.`);
  }
}

function run(checkout: string, { check, pin }: { check?: true; pin?: true }): void {
  const commit = commitOf(checkout);
  if (commit !== pinned.commit && !pin) {
    command.error(`${checkout} is at ${commit}. Check out ${pinned.commit}, or add --pin to move to that commit.`);
  }
  const files = armFiles(checkout, `${pinned.repository}/tree/${commit}/generated`);
  files.set(SOURCE_FILE, `${JSON.stringify({ ...pinned, commit }, null, 2)}\n`);
  const stale = stalePaths(PROJECT_ROOT, ARM_GENERATED, files);
  if (check && stale.length > 0) command.error(`These files differ from what the checkout gives:\n${stale.join("\n")}`);

  // A commit that changes no type is not worth a pull request: only the two files that name the commit would differ.
  const changed = pin && stale.every((path) => path === SOURCE_FILE || path.endsWith("/index.json")) ? [] : stale;
  refresh(PROJECT_ROOT, changed, files);
  console.log(`The ARM catalog is up to date: ${files.size} files, ${changed.length} changed.`);
}

command
  .argument("<checkout>", `a checkout of ${pinned.repository}`)
  .option("--check", "write nothing, and fail if the committed files differ")
  .option("--pin", "take the checkout's commit in place of the pinned one")
  .action(run)
  .parse();
