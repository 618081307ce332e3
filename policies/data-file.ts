import { readFileSync } from "node:fs";
import { join } from "node:path";

const files = new Map<string, unknown>();

/**
 * A JSON file of the catalog or of the compiled facts. It is read on first use, so a preview pays only for the modules
 * that its stack has. This module lies beside the entry, so that the bundle finds the same folder.
 */
export function readData(path: string): unknown {
  if (!files.has(path)) files.set(path, JSON.parse(readFileSync(join(__dirname, `${path}.json`), "utf8")));
  return files.get(path);
}
