import { distance } from "fastest-levenshtein";

/** Edit distance is quadratic, and no name that we suggest is this long. */
const LONGEST_COMPARED = 200;

const fold = (text: string): string => text.slice(0, LONGEST_COMPARED).toLowerCase().replace(/[_-]/g, "");

/** The candidate that the text most resembles, whatever the letter case, underscores and hyphens. First wins a tie. */
export function nearest(text: string, candidates: Iterable<string>): string | undefined {
  const typed = fold(text);
  let best: { candidate: string; edits: number } | undefined;
  for (const candidate of candidates) {
    const edits = distance(typed, fold(candidate));
    if (!best || edits < best.edits) best = { candidate, edits };
  }
  return best?.candidate;
}

/** Whether the text is the name but for a slip of the fingers: a wrong, lost or extra letter, or two swapped. */
export function isSlipFor(text: string, name: string, slips = 1): boolean {
  const [typed, meant] = [fold(text), fold(name)];
  const lettersOf = (word: string): string => word.split("").sort().join("");
  // `ipv6Rules` beside `ipv4Rules` is another name.
  if (typed.replace(/\D/g, "") !== meant.replace(/\D/g, "")) return false;
  return distance(typed, meant) <= Math.max(slips, lettersOf(typed) === lettersOf(meant) ? 2 : 1);
}
