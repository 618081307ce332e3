import { cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PROJECT_ROOT, type Sandbox } from "../../tools/offline/sandbox";
import { succeed } from "./support";

/** The project's files in a folder of their own. Packing rebuilds dist, which other tests are running. */
export async function copyCheckout(sandbox: Sandbox, { installed }: { installed: boolean }) {
  const copy = join(sandbox.folder, "checkout");
  const listed = await succeed(sandbox, PROJECT_ROOT, "git", "ls-files", "--cached", "--others", "--exclude-standard");
  for (const file of listed.split("\n")) {
    if (existsSync(join(PROJECT_ROOT, file))) cpSync(join(PROJECT_ROOT, file), join(copy, file));
  }
  if (installed) {
    symlinkSync(join(PROJECT_ROOT, "node_modules"), join(copy, "node_modules"), "junction");
    for (const built of ["dist", "policies/facts/compiled"]) {
      cpSync(join(PROJECT_ROOT, built), join(copy, built), { recursive: true });
    }
  }
  return copy;
}

/** They are most of what an install unpacks, and the build does not use them. */
const PROVIDER_SDKS = ["@pulumi/azure", "@pulumi/azure-native"];

/** A git repository of the project's files, as a fresh clone has them: nothing is installed or built. */
export async function freshClone(sandbox: Sandbox) {
  const clone = await copyCheckout(sandbox, { installed: false });
  const manifest = JSON.parse(readFileSync(join(clone, "package.json"), "utf8"));
  for (const sdk of PROVIDER_SDKS) delete manifest.devDependencies[sdk];
  writeFileSync(join(clone, "package.json"), JSON.stringify(manifest));
  const author = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
  await succeed(sandbox, clone, "git", "init", "-q");
  await succeed(sandbox, clone, "git", "add", "-A");
  await succeed(sandbox, clone, "git", ...author, "commit", "-qm", "Add the project");
  return clone;
}
