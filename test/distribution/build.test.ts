import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { useSandbox } from "../support/engine";
import { copyCheckout } from "./copy-checkout";
import { succeed } from "./support";

const sandbox = useSandbox();

test("a build is kept until a source changes, and a failed one is not kept", async () => {
  const checkout = await copyCheckout(sandbox(), { installed: true });
  const build = () => succeed(sandbox(), checkout, process.execPath, "tools/build.js");
  await build();
  const witness = join(checkout, "dist/witness");
  writeFileSync(witness, "");
  await build();
  expect(existsSync(witness)).toBe(true);

  // With no files to compile, the compiler fails at once.
  writeFileSync(join(checkout, "tsconfig.build.json"), '{ "files": [] }');
  await expect(build()).rejects.toThrow("TS18002");
  await expect(build()).rejects.toThrow("TS18002");
  expect(existsSync(witness)).toBe(false);
});
