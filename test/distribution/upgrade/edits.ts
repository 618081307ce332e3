// Makes in a program the edits that a forecast names.
import type { Change } from "../../../policies/lifecycle/change";
import { toPath } from "../../../policies/model/property-path";
import { select } from "../../../policies/model/select";
import { ANYTHING, type Declaration } from "./sdk-programs";

export const breaksProgram = ({ kind }: Change) => /-(type|input)$/.test(kind);

/** Calls `edit` with each object that the path ends in, and the path's last step. */
function atPath(inputs: any, text: string, edit: (parent: any, name: string | number) => void) {
  const path = toPath(text);
  for (const { value } of select(inputs, path.slice(0, -1))) {
    const names = path.at(-1) === "*" ? Object.keys(value as object) : path.slice(-1);
    for (const name of names) edit(value, name);
  }
}

/** Undefined where the resource leaves the program. */
export function edited(declaration: Declaration, changes: Change[]): Declaration | undefined {
  let { type } = declaration;
  const inputs = structuredClone(declaration.inputs);
  for (const { kind, path = "", to } of changes) {
    if (kind === "removed-type") return undefined;
    if (kind === "moved-type") type = String(to);
    // Without a successor, its properties move one level up.
    if (kind === "renamed-input" && to === undefined)
      atPath(inputs, path, (parent, name) => Object.assign(parent, parent[name]));
    if (kind === "removed-input" || kind === "renamed-input")
      atPath(inputs, path, (parent, name) => delete parent[name]);
    if (kind === "required-input" || kind === "reshaped-input")
      atPath(inputs, path, (parent, name) => (parent[name] = ANYTHING));
    if (kind === "renamed-input" && to !== undefined) {
      const successor = toPath(String(to))[toPath(path).length - 1]!;
      atPath(inputs, path, (parent) => (parent[successor] = ANYTHING));
    }
  }
  return { type, inputs };
}
