import { Glob } from "../model/glob";
import { entry } from "../model/memoise";

const FRAGMENT_LENGTH = 6;

interface Entry<Item> {
  readonly glob: Glob;
  readonly item: Item;
}

/**
 * Finds the items whose glob matches a text without trying every glob. Each is filed under one short fragment of its
 * literal text, the least used so far, and a matching text must hold that fragment.
 */
export class GlobIndex<Item> {
  private readonly literal = new Map<string, Entry<Item>[]>();
  private readonly byFragment = new Map<string, Entry<Item>[]>();

  constructor(items: readonly Item[], patternOf: (item: Item) => string) {
    for (const item of items) {
      const glob = new Glob(patternOf(item));
      const isLiteral = glob.pieces.length === 1;
      const table = isLiteral ? this.literal : this.byFragment;
      const key = isLiteral ? glob.pieces.join("") : this.leastUsedFragment(glob);
      entry(table, key, () => []).push({ glob, item });
    }
  }

  matching(text: string): Item[] {
    const candidates = new Set([this.literal.get(text), this.byFragment.get("")]);
    for (let at = 0; this.byFragment.size > 0 && at + FRAGMENT_LENGTH <= text.length; at++) {
      candidates.add(this.byFragment.get(text.slice(at, at + FRAGMENT_LENGTH)));
    }
    return [...candidates].flatMap((entries = []) =>
      entries.filter(({ glob }) => glob.matches(text)).map((e) => e.item),
    );
  }

  /** Empty for a glob with no literal text that long. It looks from the end, where URNs differ most. */
  private leastUsedFragment({ pieces }: Glob): string {
    let best = { fragment: "", uses: Infinity };
    for (const piece of pieces.toReversed()) {
      for (let at = piece.length - FRAGMENT_LENGTH; at >= 0 && best.uses > 0; at--) {
        const fragment = piece.slice(at, at + FRAGMENT_LENGTH);
        const uses = this.byFragment.get(fragment)?.length ?? 0;
        if (uses < best.uses) best = { fragment, uses };
      }
    }
    return best.fragment;
  }
}
