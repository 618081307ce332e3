import { readFileSync } from "node:fs";
import { join } from "node:path";

/** Reads a data file under `facts/`. This module lies beside the entry, so that the bundle finds the same folder. */
export const readFactsFile = (path: string): unknown =>
  JSON.parse(readFileSync(join(__dirname, "facts", path), "utf8"));
