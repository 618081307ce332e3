import { readFileSync } from "node:fs";
import { join } from "node:path";
import { memoiseByName } from "./model/memoise";

/**
 * A JSON file of the catalog or of the compiled facts. It is read on first use, so a preview pays only for the modules
 * that its stack has. This module lies beside the entry, so that the bundle finds the same folder.
 */
export const readData = memoiseByName((path: string): unknown =>
  JSON.parse(readFileSync(join(__dirname, `${path}.json`), "utf8")),
);
