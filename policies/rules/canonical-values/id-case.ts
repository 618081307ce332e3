// Azure finds a resource by an id in any letter case, and can answer with the resource's own spelling.
import { idInputsOf, isTypedInput } from "../../azure/id-inputs";
import { forcesReplacement } from "../../facts/replacement";
import { addressOf, factsOf } from "../../facts/store";
import { enclosingId, parseArmId } from "../../model/arm-id";
import type { Finding } from "../../model/finding";
import { covers, toPath } from "../../model/property-path";
import type { Resource } from "../../model/resource";
import type { Field } from "../../model/select";
import type { Stack } from "../../azure/stack";
import { isWord } from "../../model/value";
import { withReplacementWarning } from "./values";

const SOURCE = "https://github.com/hashicorp/terraform-provider-azurerm/issues/19154";

/** Where the types and names start in /subscriptions/…/resourceGroups/…/providers/NAMESPACE/TYPE/NAME. */
const FIRST_TYPE = 7;

/** The ids whose letter case the classic provider minds. */
export function caseSensitiveIds(resource: Resource): Field<string>[] {
  const inAnyCase = factsOf("any-case-id", resource.type).map(({ path }) => toPath(path));
  return idInputsOf(resource).filter(({ path }) => !inAnyCase.some((each) => covers(each, path)));
}

export function* respeltIds(holder: Resource, stack: Stack): Iterable<Finding<"resource-id">> {
  for (const { path, value } of holder.derive(caseSensitiveIds)) {
    const target = misspeltTarget(value, holder, stack);
    // An id that comes from the resource itself has the provider's spelling.
    if (!target || stack.dependenciesOf(holder, String(path[0])).includes(target.urn)) continue;
    if (!isTypedInput(holder, path)) continue;
    const replaces = forcesReplacement(holder.type, path);
    yield {
      kind: "resource-id",
      consequence: replaces ? "replaces" : "diffs",
      path,
      source: SOURCE,
      problem:
        `This id spells the name of "${target.name}" in another letter case. The provider minds the difference, so ` +
        `this resource is ${replaces ? "replaced" : "updated"} again and again if Azure answers with the real name.`,
      advice: withReplacementWarning("Use the `id` output of the resource instead of a literal id.", replaces),
    };
  }
}

/** The resource, or one that it lies in, that has another spelling. Azure itself varies that of resource groups. */
function misspeltTarget(id: string, holder: Resource, stack: Stack): Resource | undefined {
  const names = id.split("/").filter((_, at) => at > FIRST_TYPE && (at - FIRST_TYPE) % 2 === 1);
  if (!parseArmId(id)) return undefined;
  return names
    .flatMap((name, at) =>
      stack.at(stack.addressOfId(enclosingId(id, at + 1) ?? id, holder)).filter((each) => isMisspelt(name, each)),
    )
    .at(0);
}

function isMisspelt(name: string, target: Resource): boolean {
  const input = addressOf(target.type)?.names.at(-1);
  if (typeof input !== "string") return false;
  // Azure stores some names in lower case, whatever the program wrote.
  const isLowered = factsOf("value-form", target.type).some(
    ({ path, form }) => path === input && form.startsWith("lower-case"),
  );
  const own = target.get(input);
  return !isLowered && isWord(own, name) && own !== name;
}
