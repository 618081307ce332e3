import { isAliasedBy } from "../../facts/catalog/moves";
import { forcesReplacement } from "../../facts/catalog/replacement";
import type { Finding } from "../../model/finding";
import { formatPath, type Path } from "../../model/property-path";
import type { ProviderVersion } from "../../model/provider-version";
import { parseTypeToken, type ResourceType } from "../../model/type-token";
import type { InputDeprecation, TypeDeprecation } from "./deprecations";

/** One place where a program sets a deprecated input. */
export interface InputUse {
  readonly input: InputDeprecation;
  readonly path: Path;
  readonly successors: readonly Path[];
}

type Message = Pick<Finding, "problem" | "advice">;

function problemOf(subject: "type" | "input", { asOf, isAssumed }: TypeDeprecation | InputDeprecation): string {
  const assumption = isAssumed ? " That release is assumed, because the provider's version is not recorded." : "";
  return `This ${subject} is deprecated${asOf ? ` as of provider ${asOf.join(".")}` : ""}, and a later release may remove it.${assumption}`;
}

const ifMissing = (asOf?: ProviderVersion): string => (asOf ? " (upgrade the provider first if it lacks that)" : "");

const anyOf = (names: readonly string[]): string => names.map((name) => `\`${name}\``).join(" or ");

const listOf = (paths: readonly Path[]): string => paths.map((path) => `\`${formatPath(path)}\``).join(", ");

function classNames(tokens: readonly string[]): string {
  return anyOf(tokens.map(parseTypeToken).map(({ module, name }) => `${module}.${name}`));
}

export function typeMessage(type: ResourceType, deprecation: TypeDeprecation): Message {
  const { use, asOf } = deprecation;
  const problem = problemOf("type", deprecation);
  if (use.length === 0) {
    return {
      problem,
      advice: "Plan a move off it, as its documentation describes. A change of type replaces the resource.",
    };
  }
  const step = `Use ${classNames(use.map(({ token }) => token))}${ifMissing(asOf)}`;
  if (!asOf && use.every(({ aliased }) => aliased)) {
    return { problem, advice: `${step} under the same name. Its alias carries the state over.` };
  }
  if (use.every(({ token, aliased }) => aliased || isAliasedBy(type, token))) {
    const risk =
      "The newest provider carries the state over by an alias; one without that alias replaces the resource.";
    return { problem, advice: `${step} under the same name. ${risk}` };
  }
  const risk = "No alias links the types, so this replaces the resource unless you remove it from state and import it.";
  return { problem, advice: `${step}. ${risk}` };
}

/** `others` have the same successors as the first. */
export function inputMessage(
  type: ResourceType,
  { input, path, successors }: InputUse,
  others: readonly InputUse[],
): Message {
  const otherPaths = others.map((other) => other.path);
  const replaces = [path, ...otherPaths, ...successors].some((each) => forcesReplacement(type, each));
  const alike = others.length > 0 ? ` The same holds for ${listOf(otherPaths)}.` : "";
  return {
    problem: problemOf("input", input) + alike,
    advice: stepFor(input, successors) + riskOf(type, replaces),
  };
}

function stepFor({ useTypes, asOf, isAssumed }: InputDeprecation, successors: readonly Path[]): string {
  if (isAssumed) {
    return "An older provider may still need it, so replace it only as the documentation of your provider's version says.";
  }
  if (successors.length > 0) {
    return `Use ${listOf(successors)} instead${ifMissing(asOf)}; the value may need another form.`;
  }
  if (useTypes) return `Move the setting to a separate ${classNames(useTypes)} resource${ifMissing(asOf)}.`;
  return "Remove it, after checking its documentation for a successor.";
}

function riskOf({ provider }: ResourceType, replaces: boolean): string {
  if (replaces) return " This change can replace the resource, so check the preview first.";
  // The native SDK does not show which inputs are fixed at creation.
  return provider === "azure-native" ? " Check the preview for a replacement." : "";
}
