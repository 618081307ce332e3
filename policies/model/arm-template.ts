import type { Path } from "./property-path";
import { MAX_NESTING } from "./read-inputs";
import type { Field } from "./select";
import { parseTemplateJson } from "./template-json";
import { isList, isObject, UNKNOWN, type Value } from "./value";

/** For the templates of one resource together. Azure takes 4 MB, 800 resources in a template and 5 levels of children. */
export const TEMPLATE_LIMITS = { characters: 16_000_000, resources: 20_000, levels: 40, nesting: MAX_NESTING } as const;

export type TemplateLimit = keyof typeof TEMPLATE_LIMITS;

/** A resource that a template declares with a literal type and API version. */
export interface TemplateResource {
  /** In lower case, with its parents. Absent where the namespace hides in the name, as in `vaults/providers/locks`. */
  readonly armType?: string;
  /** As written: it may be malformed. */
  readonly apiVersion: string;
  /** Of `apiVersion`. In JSON text it goes on into the text. */
  readonly path: Path;
  /** The index of the first symbolic name in `path`. */
  readonly keysFrom?: number;
  /** The types and names of the resources around it, and its own, which identify it wherever it stands in a list. */
  readonly memberNames: readonly Field[];
  /** Whether the template only reads it. */
  readonly existing: boolean;
  /** All that the template writes for it. */
  readonly declaration: Value;
}

export interface TemplateReading {
  /** Empty past a limit. */
  readonly resources: readonly TemplateResource[];
  /** The templates in which an unknown value hides a resource or its API version. */
  readonly unknown: readonly Path[];
  readonly exceeded?: { readonly limit: TemplateLimit; readonly path: Path };
}

/** Where a resource in a template holds a further template, below its `properties`. */
const INNER_TEMPLATES = new Map([
  ["microsoft.resources/deployments", "template"],
  ["microsoft.resources/deploymentstacks", "template"],
  ["microsoft.resources/templatespecs/versions", "maintemplate"],
  ["microsoft.solutions/applicationdefinitions", "maintemplate"],
]);

/** No ARM type is this long, and children would repeat it. */
const LONGEST_TYPE = 400;

/** An object with a `resources` member: a template, or a resource with children. */
interface Holder extends Field {
  readonly level: number;
  readonly keysFrom?: number;
  readonly parentType?: string;
  readonly memberNames: readonly Field[];
}

/** Lists the resources of templates, which are objects or JSON text, with their children and nested templates. */
export function readTemplates(templates: readonly Field[]): TemplateReading {
  const resources: TemplateResource[] = [];
  const unknown = new Set<Path>();
  const used = { characters: 0, resources: 0 };
  for (const { path, value } of templates) {
    const past = (limit: TemplateLimit): TemplateReading => ({ resources: [], unknown: [], exceeded: { limit, path } });
    if (typeof value === "string") used.characters += value.length;
    if (used.characters > TEMPLATE_LIMITS.characters) return past("characters");

    const holders: Holder[] = [
      {
        path,
        value: typeof value === "string" ? (parseTemplateJson(value) ?? null) : value,
        level: 1,
        memberNames: [],
      },
    ];
    for (const holder of holders) {
      if (hasUnknownPart(holder)) unknown.add(path);
      for (const declaration of declarationsIn(holder)) {
        if (holder.level > TEMPLATE_LIMITS.levels) return past("levels");
        if (++used.resources > TEMPLATE_LIMITS.resources) return past("resources");
        const { resource, inner } = readDeclaration(declaration);
        if (resource) resources.push(resource);
        holders.push(...inner);
      }
    }
  }
  return { resources, unknown: [...unknown] };
}

function hasUnknownPart(holder: Holder): boolean {
  const type = memberOf(holder, "type")?.value;
  const nests = typeof type === "string" && INNER_TEMPLATES.has(type.toLowerCase());
  const parts = ["resources", "type", "apiversion", ...(nests ? ["properties"] : [])];
  return holder.value === UNKNOWN || parts.some((name) => memberOf(holder, name)?.value === UNKNOWN);
}

/** The members of `resources`: a list, or a map by symbolic name in language version 2.0. */
function* declarationsIn(holder: Holder): Iterable<Holder> {
  const members = memberOf(holder, "resources");
  if (isList(members?.value)) {
    for (const [index, value] of members.value.entries()) yield { ...holder, path: [...members.path, index], value };
  } else if (isObject(members?.value)) {
    const keysFrom = holder.keysFrom ?? members.path.length;
    for (const [name, value = null] of Object.entries(members.value)) {
      yield { ...holder, keysFrom, path: [...members.path, name], value };
    }
  }
}

function readDeclaration(declaration: Holder): { resource?: TemplateResource; inner: Holder[] } {
  const at = (name: string): Value | undefined => memberOf(declaration, name)?.value;
  // An extension, such as Microsoft Graph or Kubernetes, has types and versions of its own kind.
  if (at("extension") !== undefined || at("import") !== undefined) return { inner: [] };

  const { keysFrom, level, parentType } = declaration;
  const written = at("type");
  const type = isLiteral(written) ? fullType(written.toLowerCase(), parentType) : undefined;
  const ownNames = ["type", "name"].flatMap((key) => memberOf(declaration, key) ?? []);
  const memberNames = [...declaration.memberNames, ...ownNames.filter(({ value }) => typeof value !== "object")];
  // A condition does not pass to children.
  const inner: Holder[] = [{ ...declaration, level: level + 1, parentType: type, memberNames }];
  if (type === undefined || at("condition") === false) return { inner };

  const name = INNER_TEMPLATES.get(type);
  const template = name && memberOf(memberOf(declaration, "properties"), name);
  if (template) inner.push({ ...template, keysFrom, level: level + 1, memberNames });

  const version = memberOf(declaration, "apiversion");
  if (!isLiteral(version?.value)) return { inner };
  const armType = type.split("/").includes("providers") ? undefined : type;
  const existing = at("existing") === true;
  const place = { path: version.path, keysFrom, memberNames };
  return {
    resource: { armType, apiVersion: version.value, ...place, existing, declaration: declaration.value },
    inner,
  };
}

/** A child may leave out the type of its parent. */
function fullType(written: string, parentType: string | undefined): string | undefined {
  const [first = ""] = written.split("/", 1);
  const type = first.includes(".") ? written : parentType && `${parentType}/${written}`;
  return type && type.length <= LONGEST_TYPE ? type : undefined;
}

export const isExpression = (text: string): boolean => text.trimStart().startsWith("[");

const isLiteral = (value: Value | undefined): value is string => typeof value === "string" && !isExpression(value);

/** Resource Manager ignores the case of property names. `name` is in lower case. */
function memberOf(parent: Field | undefined, name: string): Field | undefined {
  if (!isObject(parent?.value)) return undefined;
  const key = Object.keys(parent.value).find((each) => each.length === name.length && each.toLowerCase() === name);
  return key === undefined ? undefined : { path: [...parent.path, key], value: parent.value[key] ?? null };
}
