// Reads one `types.json` of Azure/bicep-types-az: a list of definitions that refer to each other by index.
import { propertyKey, valueKey } from "../../policies/catalog/arm-format";
import { memoise } from "../../policies/model/memoise";

interface Reference {
  readonly $ref: string;
}

type Properties = Readonly<Record<string, { readonly type: Reference; readonly flags: number }>>;

export type Definition =
  | { $type: "ResourceType"; name: string; body: Reference; writableScopes: number }
  | { $type: "ObjectType"; name: string; properties: Properties; additionalProperties?: Reference }
  | {
      $type: "DiscriminatedObjectType";
      name: string;
      discriminator: string;
      baseProperties: Properties;
      elements: Readonly<Record<string, Reference>>;
    }
  | { $type: "ArrayType"; itemType: Reference }
  | { $type: "UnionType"; elements: readonly Reference[] }
  | { $type: "StringLiteralType"; value: string }
  | { $type: "AnyType" | "BooleanType" | "IntegerType" | "StringType" | "ResourceFunctionType" };

/** One of the things that a property can hold. A list stands for its members. Names and words are in lower case. */
export interface Form {
  /** Unique among all files. */
  readonly id: string;
  /** Of an object: its name in the definitions, and its writable properties. */
  readonly name?: string;
  readonly properties?: ReadonlyMap<string, () => readonly Form[]>;
  /** Of a map. */
  readonly values?: () => readonly Form[];
  /** Whether it takes properties of any name. */
  readonly isOpen?: boolean;
  /** Of one value of an enumeration. */
  readonly word?: string;
  /** Of one kind of an object that has several: `discriminator=value`. */
  readonly kind?: string;
}

/** An ARM type in one API version. */
export interface Deployable {
  /** In lower case. */
  readonly armType: string;
  readonly version: string;
  readonly body: readonly Form[];
}

const READ_ONLY = 2;

/** They address the resource and are no part of what it sets. */
const ADDRESS = ["id", "name", "type", "apiversion"];

/** The types of a file that can be deployed. `file` names it in ids and errors. */
export function deployablesIn(definitions: readonly Definition[], file: string): Deployable[] {
  function definitionAt({ $ref }: Reference): Definition {
    const definition = definitions[Number(/^#\/(\d+)$/.exec($ref)?.[1])];
    if (!definition) throw new Error(`${file} refers to ${$ref}, which it does not define.`);
    return definition;
  }

  const formsAt = (reference: Reference): readonly Form[] => formsOf(definitionAt(reference));

  function objectForm(id: string, name: string, properties: Properties, values?: Reference): Form {
    const all = Object.entries(properties);
    const writable = all.filter(([, { flags }]) => !(flags & READ_ONLY));
    return {
      id,
      name,
      properties: new Map(writable.map(([key, { type }]) => [propertyKey(key), () => formsAt(type)])),
      values: values && (() => formsAt(values)),
      // The REST specifications write a free-form object as one without properties.
      isOpen: values !== undefined || all.length === 0,
    };
  }

  const indexes = new Map(definitions.map((definition, index) => [definition, index]));
  const formsOf = memoise((definition: Definition): readonly Form[] => {
    const id = `${file}#${indexes.get(definition) ?? ""}`;
    switch (definition.$type) {
      case "ObjectType":
        return [objectForm(id, definition.name, definition.properties, definition.additionalProperties)];
      case "DiscriminatedObjectType": {
        const { name, discriminator, baseProperties, elements } = definition;
        const kinds = Object.entries(elements).map(([value, element]) => {
          const own = definitionAt(element);
          if (own.$type !== "ObjectType") return { id: `${id}/${value}`, isOpen: true };
          const properties = { ...baseProperties, ...own.properties };
          const kind = valueKey(discriminator, value);
          return { ...objectForm(`${id}/${value}`, name, properties, own.additionalProperties), kind };
        });
        return kinds.length > 0 ? kinds : [{ ...objectForm(id, name, baseProperties), isOpen: true }];
      }
      case "ArrayType":
        return formsAt(definition.itemType);
      case "UnionType":
        return definition.elements.flatMap(formsAt);
      case "StringLiteralType":
        return [{ id, word: definition.value.toLowerCase() }];
      default:
        return [{ id, isOpen: definition.$type === "AnyType" }];
    }
  });

  return definitions.flatMap((definition) => {
    if (definition.$type !== "ResourceType" || definition.writableScopes === 0) return [];
    const [armType = "", version = ""] = definition.name.toLowerCase().split("@");
    return { armType, version, body: formsAt(definition.body).map(withoutAddress) };
  });
}

const withoutAddress = (form: Form): Form => ({
  ...form,
  id: `${form.id} body`,
  properties: new Map([...(form.properties ?? [])].filter(([name]) => !ADDRESS.includes(name))),
});
