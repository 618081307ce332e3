import type { Flaw, Kind } from "../../azure/forms/flaw";
import { CORRECTABLE_FORMS, judgeForm } from "../../azure/forms/judge-form";
import type { Stack } from "../../azure/stack";
import { allHold, type Condition, fieldsOf } from "../../facts/conditions";
import { inputsReadBy } from "../../facts/inputs-read";
import { inputsNotKept, type NotKept, notKeptAdvice } from "../../facts/not-kept";
import { forcesReplacement, replacementOf } from "../../facts/replacement";
import type { Fact } from "../../facts/schema";
import { factsOf } from "../../facts/store";
import type { Consequence, Finding } from "../../model/finding";
import { type Path, toPath } from "../../model/property-path";
import type { Resource } from "../../model/resource";
import type { ResourceType } from "../../model/type-token";
import { UNKNOWN } from "../../model/value";

const LOSSES = {
  diffs: "The program and the resource never agree, so previews keep showing a change.",
  replaces: "The program and the resource never agree, so the resource is replaced again and again.",
  fails: "The deployment fails.",
};

/**
 * A native refresh compares Azure's answer with its earlier answer, not with the program. So what Azure always respells
 * or drops reaches the inputs in state only through an import.
 */
const doesHarm = ({ type }: Resource, fact: Fact, consequence: Consequence, isImported: boolean): boolean =>
  type.provider !== "azure-native" || consequence === "fails" || isImported || fact.isTeams === true;

export const misshapenValues = (resource: Resource, isImported: boolean): Finding<Kind>[] =>
  factsOf("value-form", resource.type).flatMap((fact) =>
    fieldsOf(resource, fact).flatMap((field) => {
      const flaw = judgeForm(fact, field, resource);
      return flaw && doesHarm(resource, fact, flaw.consequence, isImported)
        ? toFinding(flaw, field.path, resource, fact)
        : [];
    }),
  );

/** The inputs that may get a fix once their values, and those that their facts test, are known. */
export const valuesThatMayBeRespelt = (resource: Resource, isImported: boolean): Path[] =>
  factsOf("value-form", resource.type).flatMap((fact) => {
    const consequence = CORRECTABLE_FORMS[fact.form];
    if (!consequence || !doesHarm(resource, fact, consequence, isImported)) return [];
    const isUndecided = fact.when?.some(({ path }) => resource.unknown(path).length > 0);
    const undecided = isUndecided ? resource.known(fact.path).map(({ path }) => path) : [];
    const paths = [...resource.unknown(fact.path), ...undecided];
    return paths.length > 0 && forcesReplacement(resource.type, toPath(fact.path)) ? [] : paths;
  });

export const lostInputs = (resource: Resource, isImported: boolean, found = inputsNotKept(resource)): Finding<Kind>[] =>
  found
    .filter(({ fact }) => doesHarm(resource, fact, fact.consequence, isImported))
    .map(({ fact, path }) => {
      const { consequence, source, cause } = fact;
      const cureReplaces = consequence === "diffs" && replacementOf(resource.type, path) === "replaces";
      const advice = withReplacementWarning(notKeptAdvice(fact), cureReplaces);
      return { kind: fact.reportedAs, consequence, path, source, problem: `${cause}. ${LOSSES[consequence]}`, advice };
    });

export function toFinding(
  { canonical, replaces, ...finding }: Flaw,
  path: Path,
  { type }: Resource,
  { source }: Fact,
): Finding<Kind> {
  const mayReplace = replaces ?? forcesReplacement(type, path);
  const fix = mayReplace || canonical === undefined ? undefined : ({ edit: "set", value: canonical } as const);
  // A diff in an input that forces replacement is no mere diff.
  const diffReplaces = finding.consequence === "diffs" && replacementOf(type, path) === "replaces";
  return {
    ...finding,
    consequence: diffReplaces ? "replaces" : finding.consequence,
    path,
    source,
    isAboutValue: true,
    advice: withReplacementWarning(finding.advice, mayReplace),
    fix,
  };
}

export const withReplacementWarning = (advice: string, mayReplace: boolean): string =>
  mayReplace ? `${advice} On a deployed stack, changing this input can replace the resource.` : advice;

// In a first preview, the id of a new resource is unknown. The stack still shows which type of resource it comes from.

const testsAnId = ({ when = [] }: Fact<"not-kept">): boolean => when.some(({ idOf }) => idOf !== undefined);

export const inputsForUnknownTargets = (type: ResourceType): string[] =>
  factsOf("not-kept", type).filter(testsAnId).flatMap(inputsReadBy);

/** The inputs that are not kept because of the type of a target whose id is not known yet. */
export function notKeptForUnknownTargets(resource: Resource, stack: Stack): NotKept[] {
  const holdsByDependency = ({ path, idOf }: Condition): boolean =>
    idOf !== undefined &&
    resource.get(path) === UNKNOWN &&
    stack.addressIn(resource, path, [idOf].flat()) !== undefined;

  return inputsNotKept(resource, ({ when = [] }, place) => {
    const others = when.filter((condition) => !holdsByDependency(condition));
    return others.length < when.length && allHold(resource, others, place);
  });
}
