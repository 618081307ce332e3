// The difference between the schemas of two major versions of azurerm, in the classic provider's names.
import type { InputChange } from "../../policies/catalog/tables";
import { formatPath, WILDCARD } from "../../policies/model/property-path";
import { compareOrdinal } from "../../policies/model/value";
import {
  AZURERM,
  AZURERM_URL,
  type Block,
  camelCase,
  type ClassicType,
  type Field,
  git,
  pulumiPath,
  resourcesAt,
  settableFields,
} from "./azurerm";
import { type GuideNotes, readUpgradeGuide } from "./upgrade-guide";
import type { Table } from "./write-table";

const GUIDE = "website/docs/guides/5.0-upgrade-guide.html.markdown";

/** What the guide says in a form of its own, and the schema does not show. */
const FROM_PROSE: Readonly<Partial<Record<string, readonly InputChange[]>>> = {
  azurerm_container_app_environment: [{ path: "logsDestination", change: "required", with: "logAnalyticsWorkspaceId" }],
};

export function classicNextMajorTable(
  clone: string,
  today: ReadonlyMap<string, Block>,
  types: readonly ClassicType[],
): Table<"classic-next-major"> {
  const next = resourcesAt(clone, AZURERM.next);
  const guide = readUpgradeGuide(git(clone, "show", `${AZURERM.next}:${GUIDE}`));
  const rows = new Map<string, InputChange[]>();
  for (const type of types) {
    const [before, after] = [today.get(type.resource), next.get(type.resource)];
    if (!before || !after) continue;
    const comparison = new Comparison(type, settableFields(before), settableFields(after), guide.get(type.resource));
    const changes = [...comparison.changes(types), ...(FROM_PROSE[type.resource] ?? [])];
    changes.sort((left, right) => compareOrdinal(left.path, right.path));
    if (changes.length > 0) rows.set(type.token, changes);
  }
  return { name: "classic-next-major", source: `${AZURERM_URL}/blob/${AZURERM.next}/${GUIDE}`, rows };
}

const parentOf = (name: string): string => name.split(".").slice(0, -1).join(".");

/** One resource in both major versions. Fields go by their dotted names. */
export class Comparison {
  constructor(
    private readonly type: Pick<ClassicType, "inputs" | "resource">,
    private readonly before: ReadonlyMap<string, Field>,
    private readonly after: ReadonlyMap<string, Field>,
    private readonly notes?: GuideNotes,
  ) {}

  *changes(types: readonly ClassicType[]): Generator<InputChange> {
    for (const name of new Set([...this.before.keys(), ...this.after.keys()])) {
      const parent = parentOf(name);
      // A block that comes or goes is one change.
      if (parent && !(this.before.has(parent) && this.after.has(parent))) continue;
      const [before, after] = [this.before.get(name), this.after.get(name)];
      if (before && after) yield* this.altered(name, before, after);
      else if (before) yield this.removed(name, before, types);
      else if (after?.required) yield { path: this.pathOf(name), change: "required", onlyWithUpgrade: true };
    }
  }

  private removed(name: string, field: Field, types: readonly ClassicType[]): InputChange {
    // The guide leaves out the blocks around some fields.
    const bare = name.slice(name.lastIndexOf(".") + 1);
    const successor =
      this.notes?.successors.get(name) ?? this.notes?.successors.get(this.before.has(bare) ? name : bare) ?? "";
    const useTypes = types.filter(({ resource }) => resource === successor).map(({ token }) => token);
    const use = [successor, `${parentOf(name)}.${successor}`].find((each) => this.after.has(each));
    const lacksSuccessor = successor !== "" && useTypes.length === 0 && !(use && this.before.has(use));
    return {
      path: this.pathOf(name),
      change: "removed",
      use: use === undefined ? undefined : [this.pathOf(use)],
      useTypes: useTypes.length > 0 ? useTypes : undefined,
      providerDefault: field.default,
      onlyWithUpgrade: lacksSuccessor || field.required ? true : undefined,
    };
  }

  private *altered(name: string, before: Field, after: Field): Generator<InputChange> {
    const values = this.notes?.droppedValues.get(name);
    const path = (): string => this.pathOf(name);
    if (values) yield { path: path(), change: "values-removed", values, providerDefault: before.default };
    if (after.forceNew && !before.forceNew) yield { path: path(), change: "now-replaces" };
    if (after.required && !before.required) {
      yield { path: path(), change: "required", providerDefault: before.default };
    } else if ((before.default ?? false) !== (after.default ?? false)) {
      yield { path: path(), change: "default", from: before.default, to: after.default };
    } else if (before.computed && !after.computed) {
      yield { path: path(), change: "no-longer-computed" };
    }
  }

  /** A field that today's SDK lacks gets the name that the bridge would give it. */
  private pathOf(name: string): string {
    const known = this.before.has(name) && pulumiPath(this.type.inputs, name, this.before);
    if (known) return formatPath(known);
    const field = this.after.get(name);
    if (!field || this.before.has(name)) throw new Error(`The SDK has no input for ${name} of ${this.type.resource}.`);
    const parent = parentOf(name);
    const key =
      camelCase(name.slice(parent ? parent.length + 1 : 0)) + (isList(field) && !name.endsWith("s") ? "s" : "");
    return parent ? `${this.pathOf(parent)}${isList(this.after.get(parent)) ? `[${WILDCARD}]` : ""}.${key}` : key;
  }
}

const isList = (field: Field | undefined): boolean => /List|Set/.test(field?.type ?? "") && field?.maxItems !== 1;
