// The tests in `value` and `when` that no input can pass.
import type { Path } from "../../model/property-path";
import type { KnownType } from "../../model/type-token";
import type { Condition, ValueTest } from "../conditions";
import { mayBe, wildcardOutside } from "./inputs";

const OF_TEXTS = ["otherThan", "like", "unlike", "idOf"] as const;
const OF_NUMBERS = ["above", "below"] as const;
const OF_LISTS = ["includes", "only"] as const;
const NEEDING_A_MATCH = ["equals", "like", "includes", "idOf"] as const;

export function* impossibleTests(type: KnownType, path: string, test: ValueTest): Iterable<string> {
  const given = (names: readonly (keyof ValueTest)[]): string | undefined =>
    names.find((name) => test[name] !== undefined);
  const [ofValue, ofList] = [given(["equals", ...OF_TEXTS, ...OF_NUMBERS]), given(OF_LISTS)];
  if (ofValue && !mayBe(type, path, "a single value"))
    yield `\`${ofValue}\` tests a single value, and \`${path}\` of ${type.id} is not one. Test a list with \`includes\`, and an object by one of its fields.`;
  if (ofList && !mayBe(type, path, "a list"))
    yield `\`${ofList}\` tests a list, and \`${path}\` of ${type.id} is not one. Test a single value with \`equals\`.`;

  const { present, empty, above = -Infinity, below = Infinity, idOf, exactType } = test;
  const sortsTested = [OF_TEXTS, OF_NUMBERS, OF_LISTS].filter(given).length;
  const needsValue = !!(ofValue ?? ofList) || empty === false;
  if (sortsTested > 1 || above >= below || (present === false && needsValue))
    yield `No value passes all the tests of \`${path}\` at once. Write one fact for each alternative.`;

  const unmatched = NEEDING_A_MATCH.find((name) => [test[name]].flat().length === 0);
  if (unmatched) yield `\`${unmatched}\` is an empty list, which no value matches. List at least one value.`;
  if ([idOf ?? []].flat().some((armType) => !/^\w+(\.\w+)+(\/\w+)*$/.test(armType)))
    yield "`idOf` takes ARM types. Write one such as Microsoft.Network/virtualNetworks.";
  if (exactType && idOf === undefined) yield "`exactType` applies only to `idOf`. Add `idOf`, or remove `exactType`.";
}

/** `place` is the pattern of the inputs at which the conditions are tested. */
export function* impossibleConditions(type: KnownType, place: Path, when: readonly Condition[] = []): Iterable<string> {
  for (const condition of when) {
    yield* wildcardOutside(place, condition.path, "when");
    if (condition.formerly !== undefined) yield* wildcardOutside(place, condition.formerly, "when");
    yield* impossibleTests(type, condition.path, condition);
  }
}
