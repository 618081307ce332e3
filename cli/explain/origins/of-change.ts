import { inputsOf } from "../../../policies/catalog/type-in-release";
import { formatPath } from "../../../policies/model/property-path";
import { SIGNATURE } from "../../../policies/model/raw-values";
import { nameInUrn } from "../../../policies/model/resource";
import { isFullyKnown, isObject } from "../../../policies/model/value";
import { dependenciesOf, providerUrnOf } from "../../input/resource-state";
import type { Diagnosis } from "../causes/cause";
import { isSdkDefault } from "../causes/default-or-sentinel";
import { isProviderMove } from "../causes/real";
import type { Change } from "../changes";
import { holds, looksEqual, surelyDiffer } from "../compare";
import type { Comparison } from "../comparison";
import { marked } from "../marks";
import type { PlannedResource } from "../read-plan";
import { isDefaultProvider, isMadeUpName } from "../same-object";
import { following } from "./following";
import { type Attribution, hiddenOrigin, unknownOrigin } from "./origin";
import { passedOn } from "./passed-on";
import type { InputSources } from "./sources";

/** Undefined unless the plan shows who moved. */
type Witness = (change: Change, comparison: Comparison, sources: InputSources) => Attribution | undefined;

const PROGRAM: Attribution = { origin: "program" };
const fromProvider = (originNote?: string): Attribution => ({ origin: "provider", originNote });

const providerMove: Witness = (change, comparison, sources) => {
  if (!isProviderMove(change, comparison)) return undefined;
  const { step, state } = comparison.planned;
  const [old = "", next = ""] = [step.oldState, state].map((side) => providerUrnOf(side?.provider ?? ""));
  const changing = old === next ? sources.all.among([next]) : [];
  if (changing.length > 0) return following(changing);
  return isDefaultProvider(old) && isDefaultProvider(next)
    ? fromProvider("The default provider has another version or another configuration.")
    : PROGRAM;
};

/** Whether the last deployment recorded its dependencies, and had none for this input. */
function hadNoDependency({ stored, step }: PlannedResource, input: string): boolean {
  const old = stored ?? step.oldState;
  return Object.keys(old?.propertyDependencies ?? {}).length > 0 && !!old && dependenciesOf(old, input).length === 0;
}

/** A value that the preview cannot compute yet. */
const unknownValue: Witness = ({ path, after }, { planned, next, unchanged }, sources) => {
  if (isFullyKnown(after) || marked(next.secrets).overlaps(path)) return undefined;
  const input = String(path[0]);
  const found = sources.behind;
  // The program now takes the value from a resource that was there before.
  const isRewired =
    hadNoDependency(planned, input) && !unchanged && found.every(({ operation }) => operation !== "create");
  if (found.length > 0) return isRewired ? PROGRAM : following(found);
  return unknownOrigin(
    "The plan shows no changing resource that this value depends on. Look in the program for the output that it is computed from.",
  );
};

const drift: Witness = ({ path, after, drifted, refreshed, forcesReplacement }, { planned, type, upgraded }) => {
  if (!drifted) return undefined;
  // A classic diff also lists values that the program never set, and that no refresh has changed.
  if (after === undefined && !refreshed && type.provider !== "azure-native") {
    const isOutput = inputsOf(type)?.outputs.includes(String(path[0])) ?? false;
    if (isOutput || (planned.operation === "replace" && !forcesReplacement)) {
      return fromProvider(
        `The provider computes this value anew in the ${planned.operation === "replace" ? "replacement" : "update"}.`,
      );
    }
    if (upgraded) return fromProvider("The provider's version changes, and state held this value before.");
  }
  return { origin: "azure" };
};

const hiddenSecret: Witness = ({ before, after }, { planned }, { changing }) => {
  if ((isFullyKnown(before) && isFullyKnown(after)) || surelyDiffer(before, after)) return undefined;
  const renewed = changing.filter(({ operation }) => operation !== "update");
  return renewed.length > 0
    ? following(renewed)
    : hiddenOrigin(
        "To see which side changed, run `pulumi preview --diff --show-secrets` where no log is kept.",
        planned,
      );
};

const providersOwn: Witness = ({ path, before, after, sent, refreshed }, comparison) => {
  const { planned, type, stored, next, upgraded, unchanged } = comparison;
  if (looksEqual(before, after)) return refreshed ? { origin: "azure" } : fromProvider();
  if (planned.state.type.startsWith("pulumi:providers:") && formatPath(path) === "version") return fromProvider();
  const name = nameInUrn(planned.state.urn);
  if (path.length === 1 && [sent, after].every((side) => typeof side === "string" && isMadeUpName(side, name))) {
    return fromProvider("The provider makes up a new name for each replacement.");
  }
  // A default that takes the place of the program's own value shows an edit.
  const wasChosen = sent !== undefined && !marked(stored.defaults).covers(path) && !planned.imported;
  if (marked(next.defaults).covers(path) && !wasChosen) return fromProvider();
  if (!(upgraded || planned.imported || sent === undefined) || isSdkDefault(type, path, after) === "no")
    return undefined;
  return unchanged
    ? fromProvider("The SDK's default takes the place of the value in state.")
    : unknownOrigin(
        "The new value can be the SDK's default, which a plan does not tell from the program's value. If the program is unchanged, pass `--unchanged`.",
      );
};

/** A refresh copies from the outputs, so it wrote no value that they lack. It never touches an asset. */
function mayComeFromRefresh({ before, after, held }: Change, { outputs }: Comparison): boolean {
  if (isObject(after) && SIGNATURE in after) return false;
  if (Object.keys(outputs).length === 0 || !isFullyKnown(held)) return true;
  return before === undefined ? held === undefined : holds(held, before);
}

/** State holds what the program last sent, unless an import wrote it or a refresh has changed it since. */
function edit(change: Change, comparison: Comparison): Attribution {
  if (comparison.planned.imported && change.after === undefined) {
    return comparison.unchanged
      ? { origin: "azure", originNote: "The import or a refresh recorded this value from Azure." }
      : unknownOrigin(
          "Either the import recorded this value from Azure, or the program has dropped it. If the program is unchanged, pass `--unchanged`.",
        );
  }
  if (!comparison.unchanged) return PROGRAM;
  if (mayComeFromRefresh(change, comparison)) {
    return unknownOrigin(
      "Either an earlier refresh recorded a change in Azure, or the program computes another value on each run. " +
        "Preview twice with `--show-values`: a new value that differs between the two comes from the program.",
    );
  }
  return comparison.upgraded
    ? fromProvider("The provider's version changes.")
    : {
        origin: "program",
        originNote: "The program is unchanged, but it computes another value than in its last run.",
      };
}

export function originOfChange(
  change: Change,
  diagnosis: Diagnosis,
  comparison: Comparison,
  sources: InputSources,
): Attribution {
  if (diagnosis.attribution) return diagnosis.attribution;
  // The first answer counts. An unknown member explains nothing of a list that changes in any case.
  const witnesses = [providerMove, ...(diagnosis.cause === "unknown-until-deploy" ? [unknownValue] : [])];
  for (const witness of [...witnesses, drift, hiddenSecret, passedOn, providersOwn]) {
    const attribution = witness(change, comparison, sources);
    if (attribution) return attribution;
  }
  return edit(change, comparison);
}
