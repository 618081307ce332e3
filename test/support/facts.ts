import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Fact, FactKind } from "../../policies/facts/schema";

const COMPILED = join(__dirname, "../../policies/facts/compiled");
const read = (name: string) => JSON.parse(readFileSync(join(COMPILED, `${name}.json`), "utf8"));
const texts = new Set<string>(
  read("index").flatMap((name: string) =>
    Object.values(read(name))
      .flat()
      .map((fact) => JSON.stringify(fact)),
  ),
);

export const allFacts: Fact[] = [...texts].map((text) => JSON.parse(text));

export const factsOfKind = <Kind extends FactKind>(kind: Kind) =>
  allFacts.filter((fact) => fact.kind === kind) as Fact<Kind>[];

/** One row for each type of each fact. */
export const perType = <Row extends { types: readonly string[] }>(rows: readonly Row[]) =>
  rows.flatMap((row) => row.types.map((type) => ({ ...row, type })));
