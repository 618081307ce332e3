import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { ArmIndexFile, NamespaceFile } from "../../policies/catalog/arm-format";
import { inOrder, parseApiVersion } from "../../policies/model/api-version";
import { groupBy } from "../../policies/model/group-by";
import { toJsonLines } from "../catalog/json-lines";
import { compact, entry } from "./compact";
import { type Definition, type Deployable, deployablesIn } from "./definitions";
import { Differences } from "./differences";

export const ARM_GENERATED = "policies/catalog/generated/arm";

/** The files of the ARM catalog by path, from a checkout of Azure/bicep-types-az. */
export function armFiles(checkout: string, source: string): Map<string, string> {
  const root = join(checkout, "generated");
  // Each is `<service>/<namespace>/<version>/types.json`, and several services can share a namespace.
  const paths = readdirSync(root, { recursive: true, encoding: "utf8" })
    .filter((path) => basename(path) === "types.json")
    .sort();
  const read = (path: string): Deployable[] =>
    deployablesIn(JSON.parse(readFileSync(join(root, path), "utf8")) as Definition[], path);

  const files = new Map<string, string>();
  const namespaces: string[] = [];
  for (const [namespace, ownPaths] of groupBy(paths, (path) => basename(dirname(dirname(path))).toLowerCase())) {
    const deployables = ownPaths
      .flatMap(read)
      .filter(({ armType, version }) => armType.startsWith(`${namespace}/`) && parseApiVersion(version));
    if (deployables.length === 0) continue;
    namespaces.push(namespace);
    files.set(`${ARM_GENERATED}/${namespace}.json`, `${toJsonLines(namespaceFile(deployables), 2)}\n`);
  }
  if (namespaces.length === 0) throw new Error(`${root} holds no type definitions.`);
  const index: ArmIndexFile = { source, namespaces: namespaces.sort() };
  return files.set(`${ARM_GENERATED}/index.json`, `${toJsonLines(index, 2)}\n`);
}

function namespaceFile(deployables: readonly Deployable[]): NamespaceFile {
  const versions = inOrder(deployables.flatMap(({ version }) => parseApiVersion(version) ?? [])).map(
    ({ text }) => text,
  );
  const differences = new Differences();
  const types = [...groupBy(deployables, ({ armType }) => armType)].map(([armType, own]) => {
    const place = versions.map((text) => own.filter(({ version }) => version === text).flatMap(({ body }) => body));
    const indexes = place.flatMap((forms, index) => (forms.length > 0 ? [index] : []));
    return { name: armType.slice(armType.indexOf("/") + 1), indexes, body: differences.nodeAt(place) };
  });
  const { objects, names } = compact(differences.nodes);
  return {
    versions,
    types: Object.fromEntries(types.map(({ name, indexes, body }) => [name, entry(indexes, body && names.get(body))])),
    objects,
  };
}
