import { readFileSync } from "node:fs";
import { join } from "node:path";

/** Reads a file of the catalog. This module lies beside the entry, so that the bundle finds the same folder. */
export const readCatalogFile = (path: string): unknown =>
  JSON.parse(readFileSync(join(__dirname, "facts", path), "utf8"));
