// The command, run from source on files that a test writes. It needs neither the Pulumi CLI nor a build.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { runFromSource } from "../support/command";

/** A scratch folder, and the command run in it. */
export class Scratch {
  folder!: string;

  path(name: string) {
    return join(this.folder, name);
  }

  /** Writes text and bytes as they are, and anything else as JSON. Gives the name back. */
  write(name: string, content: string | Buffer | object) {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    const isData = typeof content === "string" || Buffer.isBuffer(content);
    writeFileSync(this.path(name), isData ? content : JSON.stringify(content));
    return name;
  }

  run(args: string[], input?: string | Buffer) {
    return runFromSource(args, this.folder, input);
  }
}

/** Gives each test of the enclosing `describe` or file an empty folder. */
export function useScratch() {
  const scratch = new Scratch();
  beforeEach(() => {
    scratch.folder = mkdtempSync(join(tmpdir(), "azure-steady-"));
  });
  afterEach(() => rmSync(scratch.folder, { recursive: true }));
  return scratch;
}

/** What `pulumi stack export` writes for the stack `shop/NAME`. Each resource needs a `type` and a `name`. */
export const exportOf = (stack: string, resources: { type: string; name: string; [key: string]: unknown }[] = []) => ({
  version: 3,
  deployment: {
    resources: [{ type: "pulumi:pulumi:Stack", name: `shop-${stack}`, custom: false }, ...resources].map(
      ({ name, ...state }) => ({ urn: `urn:pulumi:${stack}::shop::${state.type}::${name}`, custom: true, ...state }),
    ),
  },
});
