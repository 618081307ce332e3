import { forcesReplacement } from "../facts/replacement";
import { factsOf } from "../facts/store";
import { isFromClock } from "../model/clock-values";
import { covers, toPath } from "../model/property-path";
import { MAX_NESTING } from "../model/read-inputs";
import { defineRule } from "./rule";
import { scalarsWhere } from "../model/select";

export const stableValues = defineRule({
  name: "stable-values",
  description: "No input is taken from the clock.",
  level: "advisory",
  severity: "medium",
  tags: ["permanent-diff"],
  remediationSteps: "Use a constant, or a time that is kept in state, such as the time provider's Static resource.",
  kinds: ["clock", "too-deep"],
  options: {},
  readsTimeOfRun: true,

  concerns: (type) => type.provider !== "other",

  *check(resource, _, context) {
    for (const path of scalarsWhere(resource.inputs, (value) => isFromClock(value, context))) {
      if (resource.isIgnored(path)) continue;
      const replaces = forcesReplacement(resource.type, path);
      yield {
        kind: "clock",
        consequence: replaces ? "replaces" : "diffs",
        path,
        keysFrom: 1,
        problem: `This holds the time of the run, so every run ${replaces ? "can replace" : "updates"} the resource.`,
        advice:
          "Write the value that is deployed as a constant, or add the path to `ignoreChanges`. " +
          "For a new resource, the time provider's `Static` and `Rotating` keep a time in state.",
      };
    }

    const { tooDeep } = resource;
    // In a template, allowed-api-versions reports it.
    if (tooDeep && !factsOf("arm-template", resource.type).some(({ path }) => covers(toPath(path), tooDeep))) {
      yield {
        kind: "too-deep",
        consequence: "fails",
        path: tooDeep.slice(0, 1),
        problem: `This input nests more than ${MAX_NESTING} levels deep, and no policy reads what lies below that.`,
        advice: "Flatten it, or waive this finding.",
      };
    }
  },
});
