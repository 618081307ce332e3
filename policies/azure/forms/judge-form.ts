import type { Fact, FormsOf } from "../../facts/schema";
import type { Consequence } from "../../model/finding";
import type { Resource } from "../../model/resource";
import type { Field } from "../../model/select";
import { addressJudges } from "./addresses";
import { collectionJudges } from "./collections";
import { judgeDelegationActions } from "./delegations";
import { dnsJudges } from "./dns";
import { judgeDuration, judgeShortestDuration, judgeZeroDuration } from "./durations";
import type { Flaw } from "./flaw";
import { idJudges, judgeTypedId } from "./ids";
import { judgeLowerCase, judgeWord, settingJudges } from "./settings";
import { templateJudges } from "./templates";
import { timeJudges } from "./times";

const judges = {
  ...dnsJudges,
  ...addressJudges,
  ...idJudges,
  ...timeJudges,
  ...settingJudges,
  ...templateJudges,
  "shortest-duration": judgeShortestDuration,
  "zero-duration": judgeZeroDuration,
  "lower-case": judgeLowerCase,
};

/** The forms whose judges can give the right spelling, each with the harm of a wrong one. */
export const CORRECTABLE_FORMS: Partial<Record<Fact<"value-form">["form"], Consequence>> = {
  "access-restriction": "fails",
  "no-small-prefix": "fails",
  "dns-label": "fails",
  "typed-id": "fails",
  "prefix-added": "diffs",
  "prefix-dropped": "diffs",
  "short-ipv6": "diffs",
  "iana-utc": "diffs",
  "utc-seconds": "diffs",
  "shortest-gibibytes": "diffs",
  "shortest-duration": "diffs",
  "zero-duration": "diffs",
  "alias-target": "diffs",
  "lower-case": "diffs",
  word: "diffs",
};

const isCollectionForm = (form: string): form is FormsOf<"collections"> => form in collectionJudges;

/** How a value departs from a form, if it does. */
export function judgeForm(wanted: Fact<"value-form">, { path, value }: Field, resource: Resource): Flaw | undefined {
  const { form } = wanted;
  if (isCollectionForm(form)) return collectionJudges[form](value);
  if (form === "delegation-actions") return judgeDelegationActions({ path, value }, resource);
  if (typeof value !== "string") return undefined;
  switch (form) {
    case "duration":
      return judgeDuration(value, wanted);
    case "typed-id":
      return judgeTypedId(value, wanted.armType ?? "");
    case "word":
      return judgeWord(value, wanted.words ?? []);
    default:
      return judges[form](value, resource, path);
  }
}
