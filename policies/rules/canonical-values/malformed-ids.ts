import { idInputsOf, isTypedInput } from "../../azure/id-inputs";
import { forcesReplacement } from "../../facts/replacement";
import type { Finding } from "../../model/finding";
import type { Resource } from "../../model/resource";
import { withReplacementWarning } from "./values";

/** Each with its place in an id that starts with a subscription. */
const PLURALS = { 1: "subscriptions", 3: "resourceGroups", 5: "providers" };

/** What Node.js, Python and .NET print for an output that is put into a plain string. */
const OUTPUT_AS_TEXT = /Calling \[?(?:toString|__str__)\]? on an \[?Output|\[object Object\]/i;

type IdProblem = Pick<Finding, "problem" | "advice">;

function faultOf(id: string): IdProblem | undefined {
  if (OUTPUT_AS_TEXT.test(id)) {
    return {
      problem: "has the description of an output where the output's value belongs",
      advice: "Build the id with `apply`, or with your language's way to interpolate outputs.",
    };
  }
  const segments = id.toLowerCase().split("/");
  // Types and names take turns. A final slash after a name is harmless.
  const pairs = segments.length % 2 === 0 && segments.at(-1) === "" ? segments.slice(0, -1) : segments;
  if (pairs.includes("", 1)) {
    return {
      problem: "has an empty segment",
      advice: "Look for a name that is empty, or a slash too many, where the program builds the id.",
    };
  }
  const [, plural] =
    Object.entries(PLURALS).find(([at, word]) => `${segments[Number(at)]}s` === word.toLowerCase()) ?? [];
  return plural === undefined
    ? undefined
    : { problem: `has \`/${plural.slice(0, -1)}/\` where \`/${plural}/\` belongs`, advice: `Write \`/${plural}/\`.` };
}

export const malformedIds = (resource: Resource): Finding<"resource-id">[] =>
  idInputsOf(resource).flatMap(({ path, value }) => {
    const fault = faultOf(value);
    if (!fault || !isTypedInput(resource, path)) return [];
    return {
      kind: "resource-id",
      consequence: "fails",
      path,
      isAboutValue: true,
      problem: `This resource id ${fault.problem}. Azure sometimes corrects such an id, but it can also refuse it, with an error about something else.`,
      advice: withReplacementWarning(
        `${fault.advice} The \`id\` output of a resource is always well formed.`,
        forcesReplacement(resource.type, path),
      ),
    };
  });
