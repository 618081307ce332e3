// Walks all versions of a type side by side. Azure's objects hold each other in circles, so the result is a graph.
import { MAP_VALUES, valueKey } from "../../policies/catalog/arm-format";
import type { Form } from "./definitions";

/** What one place holds in each version of the namespace. Empty where a version does not have the place. */
export type Place = readonly (readonly Form[])[];

export interface Node {
  readonly name: string;
  readonly edges: Map<string, Edge>;
}

export interface Edge {
  /** The indexes of the versions that have the object and lack this entry. */
  readonly lacking: readonly number[];
  readonly inner?: Node;
}

const distinct = <Member>(members: readonly Member[]): Member[] => [...new Set(members)];

const indexesWhere = (place: Place, test: (forms: readonly Form[], index: number) => boolean): number[] =>
  place.flatMap((forms, index) => (forms.length > 0 && test(forms, index) ? [index] : []));

export class Differences {
  private readonly byForms = new Map<string, Node>();

  get nodes(): Node[] {
    return [...this.byForms.values()];
  }

  /** Undefined where fewer than two versions have an object at the place, so that nothing can differ. */
  nodeAt(place: Place): Node | undefined {
    const name = place.flat().findLast((form) => form.name)?.name;
    if (name === undefined || place.filter((forms) => forms.length > 0).length < 2) return undefined;
    const key = place.map((forms) => forms.map(({ id }) => id).join()).join(";");
    let node = this.byForms.get(key);
    if (!node) {
      node = { name, edges: new Map() };
      this.byForms.set(key, node);
      this.addProperties(node, place);
      this.addKinds(node, place);
    }
    return node;
  }

  private addProperties({ edges }: Node, place: Place): void {
    const below = (step: (form: Form) => readonly Form[] | undefined): Place =>
      place.map((forms) => distinct(forms.flatMap((form) => step(form) ?? [])));

    for (const name of distinct(place.flat().flatMap((form) => [...(form.properties?.keys() ?? [])]))) {
      const inner = below((form) => form.properties?.get(name)?.());
      const lacking = indexesWhere(place, (forms) => !forms.some((form) => takes(form, name)));
      edges.set(name, { lacking, inner: this.nodeAt(inner) });
      for (const [word, without] of droppedWords(inner)) edges.set(valueKey(name, word), { lacking: without });
    }
    edges.set(MAP_VALUES, { lacking: [], inner: this.nodeAt(below((form) => form.values?.())) });
  }

  /** One kind of an object may lack a property that another kind has. */
  private addKinds({ edges }: Node, place: Place): void {
    const kinds = distinct(place.flat().flatMap((form) => form.kind ?? []));
    if (kinds.length < 2) return;
    for (const kind of kinds) {
      const inner = place.map((forms) => forms.filter((form) => (form.kind ?? kind) === kind));
      const lacking = indexesWhere(place, (_, index) => inner[index]?.length === 0);
      edges.set(kind, { lacking, inner: this.nodeAt(inner) });
    }
  }
}

const takes = ({ isOpen, properties }: Form, name: string): boolean => !!isOpen || !!properties?.has(name);

/** The values of an enumeration that a later version drops. Advice never goes back, so added values do not matter. */
function* droppedWords(place: Place): Iterable<[word: string, lacking: number[]]> {
  const words = place.map((forms) => new Set(forms.flatMap((form) => form.word ?? [])));
  for (const word of distinct(words.flatMap((each) => [...each]))) {
    const first = words.findIndex((each) => each.has(word));
    const lacking = words.flatMap((each, index) => (index > first && each.size > 0 && !each.has(word) ? [index] : []));
    if (lacking.length > 0) yield [word, lacking];
  }
}
