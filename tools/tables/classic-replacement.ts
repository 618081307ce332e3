// The classic provider replaces a resource for the fields that azurerm marks `ForceNew`, in its schema or in its code.
import type { ReplacementRow } from "../../policies/catalog/tables";
import { formatPath } from "../../policies/model/property-path";
import {
  AZURERM,
  AZURERM_URL,
  type Block,
  type ClassicType,
  type Field,
  git,
  pulumiPath,
  settableFields,
} from "./azurerm";
import { listOrNothing, type Table } from "./write-table";

export function classicReplacementTable(
  clone: string,
  resources: ReadonlyMap<string, Block>,
  types: readonly ClassicType[],
): Table<"classic-replacement"> {
  const inCode = conditionalMarks(clone);
  const rows = new Map(
    types.map((type) => {
      const fields = settableFields(resources.get(type.resource) ?? {});
      return [type.token, rowFrom(type, fields, inCode.get(type.resource) ?? [])];
    }),
  );
  return {
    name: "classic-replacement",
    source: `${AZURERM_URL}/blob/${AZURERM.today}/.release/provider-schema.json`,
    rows,
  };
}

/** `conditional` holds the fields that the resource's code marks for some changes, by name or by an expression. */
function rowFrom(
  { inputs }: Pick<ClassicType, "inputs">,
  fields: ReadonlyMap<string, Field>,
  conditional: readonly string[],
): ReplacementRow {
  const always = [...fields].filter(([, field]) => field.forceNew && !field.elem?.schema).map(([name]) => name);
  // A marked block replaces when a member comes or goes. Any change in a set is one member that goes and one that comes.
  const blocks = [...fields].filter(
    ([name, { elem, forceNew, type }]) =>
      elem?.schema && (forceNew ?? (type === "TypeSet" && always.some((each) => each.startsWith(`${name}.`)))),
  );
  const sometimes = [...blocks.map(([name]) => name), ...conditional].filter((name) => !always.includes(name));
  const pathsOf = (names: readonly string[]): string[] =>
    names.map((name) => pulumiPath(inputs, name, fields)).flatMap((path) => (path ? formatPath(path) : []));
  const [replaces, mayReplace] = [pathsOf(always), pathsOf(sometimes)];
  return {
    replaces: listOrNothing(replaces),
    mayReplace: listOrNothing(mayReplace),
    isComplete: replaces.length + mayReplace.length === always.length + sometimes.length || undefined,
  };
}

/** By resource: the first argument of each `ForceNew(...)` and `ForceNewIf...(...)` in the resource's file. */
function conditionalMarks(clone: string): Map<string, string[]> {
  const marks = new Map<string, string[]>();
  const call = String.raw`\.ForceNew(If|IfChange)?\(`;
  const files = git(clone, "grep", "-lE", call, AZURERM.today, "--", "internal/services").trim().split("\n");
  for (const file of files) {
    const code = git(clone, "show", file);
    const names = [...code.matchAll(new RegExp(String.raw`${call}\s*"?([^",)]*)`, "g"))].map(([, , name = ""]) =>
      name.replace(/\.(?:\d+|#)(?=\.|$)/g, ""),
    );
    const named = [...code.matchAll(/(?:ImportAsExistsError\(|return )"(azurerm_\w+)"/g)].map(([, name = ""]) => name);
    for (const resource of new Set([...named, `azurerm_${/(\w+)_resource\.go$/.exec(file)?.[1] ?? ""}`])) {
      marks.set(resource, [...(marks.get(resource) ?? []), ...names]);
    }
  }
  return marks;
}
