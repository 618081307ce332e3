// Turns the graph of a namespace into tables: only what leads to a difference, and equal objects once.
import type { Entry, ObjectTable, VersionSet } from "../../policies/catalog/arm-format";
import { compareOrdinal } from "../../policies/model/value";
import type { Node } from "./differences";

export function versionSet(indexes: readonly number[]): VersionSet {
  const starts = indexes.filter((index) => !indexes.includes(index - 1));
  const ends = indexes.filter((index) => !indexes.includes(index + 1));
  return starts.map((start, at) => (start === ends[at] ? start : `${start}-${ends[at] ?? ""}`)).join() || "-";
}

export const entry = (indexes: readonly number[], object: string | undefined): Entry =>
  object === undefined ? versionSet(indexes) : `${versionSet(indexes)} ${object}`;

type Names = ReadonlyMap<Node, string>;

/** The tables by name, and the name of each node that has one. */
export function compact(nodes: readonly Node[]): { objects: Record<string, ObjectTable>; names: Names } {
  const differing = leadingToDifference(nodes);
  // All nodes start as equal, and are told apart by their tables until no further one splits off.
  let names: Names = new Map(differing.map((node) => [node, ""]));
  for (let count = 0; count !== new Set(names.values()).size;) {
    count = new Set(names.values()).size;
    names = nameByTable(differing, names);
  }
  return { objects: Object.fromEntries([...names].map(([node, name]) => [name, tableOf(node, names)])), names };
}

function leadingToDifference(nodes: readonly Node[]): Node[] {
  const found = new Set<Node>();
  const leads = ({ edges }: Node): boolean =>
    [...edges.values()].some(({ lacking, inner }) => lacking.length > 0 || (inner && found.has(inner)));
  for (let count = -1; count !== found.size;) {
    count = found.size;
    for (const node of nodes) if (!found.has(node) && leads(node)) found.add(node);
  }
  return nodes.filter((node) => found.has(node));
}

function tableOf({ edges }: Node, names: Names): ObjectTable {
  const entries = [...edges].flatMap(([key, { lacking, inner }]): [string, Entry][] => {
    const object = inner && names.get(inner);
    return lacking.length > 0 || object !== undefined ? [[key, entry(lacking, object)]] : [];
  });
  return Object.fromEntries(entries.sort(([left], [right]) => compareOrdinal(left, right)));
}

/** Azure's own names, unlike numbers, stay as they are when a refresh adds an object. */
function nameByTable(nodes: readonly Node[], names: Names): Names {
  const byTable = new Map<string, string>();
  const uses = new Map<string, number>();
  return new Map(
    nodes.map((node) => {
      const table = JSON.stringify(tableOf(node, names));
      let name = byTable.get(table);
      if (name === undefined) {
        const stem = node.name.replace(/^.*\/|\W/g, "");
        const use = (uses.get(stem) ?? 0) + 1;
        uses.set(stem, use);
        name = use === 1 ? stem : `${stem}.${use}`;
        byTable.set(table, name);
      }
      return [node, name];
    }),
  );
}
