// The classic template deployments and policy definitions compare JSON text with what Azure returns.
import type { FormsOf } from "../../facts/schema";
import { quoted } from "../../model/lists";
import { valueAt } from "../../model/select";
import { parseTemplateJson } from "../../model/template-json";
import { isObject, isWord, type Value } from "../../model/value";
import { type Judge, rewritten } from "./flaw";

const KIND = "value-form";

const SECURE_TYPES = ["SecureString", "SecureObject"];
const TYPES = ["String", "Int", "Bool", "Array", "Object", ...SECURE_TYPES];
const POLICY_TYPES = ["String", "Array", "Object", "Boolean", "Integer", "Float", "DateTime"];

const entriesOf = (map: Value | undefined): [string, Value | undefined][] => (isObject(map) ? Object.entries(map) : []);

/** The name and the type of each parameter or output that a template declares. */
const typesIn = (template: Value | undefined, section: string): [string, Value | undefined][] =>
  entriesOf(valueAt(template, section)).map(([name, declaration]) => [name, valueAt(declaration, "type")]);

const isMiscased = (type: Value | undefined, spellings: string[]): boolean =>
  spellings.some((each) => isWord(type, each) && type !== each);

const spellAs = (spellings: string[]): string =>
  `Spell each \`type\` there as one of ${spellings.map(quoted).join(", ")}.`;

export const templateJudges: Record<FormsOf<"templates">, Judge> = {
  "capitalised-types"(text) {
    const template = parseTemplateJson(text);
    const declared = [...typesIn(template, "parameters"), ...typesIn(template, "outputs")];
    if (!declared.some(([, type]) => isMiscased(type, TYPES))) return undefined;
    return rewritten(
      "letter-case",
      "Azure capitalises the types of this template's parameters and outputs",
      spellAs(TYPES),
    );
  },

  "policy-parameter-types"(text) {
    const declared = entriesOf(parseTemplateJson(text));
    if (!declared.some(([, each]) => isMiscased(valueAt(each, "type"), POLICY_TYPES))) return undefined;
    return rewritten(
      "letter-case",
      "Azure capitalises the types of the parameters in this JSON",
      spellAs(POLICY_TYPES),
    );
  },

  "untyped-parameters"(text) {
    if (entriesOf(parseTemplateJson(text)).every(([, given]) => valueAt(given, "type") === undefined)) return undefined;
    const advice = "Give each parameter only its `value` or its `reference`. The template declares its type.";
    return rewritten(KIND, "The provider removes the `type` of each parameter from this JSON", advice);
  },

  "no-secure-value"(text, resource) {
    const template = resource.get("templateContent");
    if (typeof template !== "string") return undefined;
    const given = parseTemplateJson(text);
    const hasSecureValue = typesIn(parseTemplateJson(template), "parameters").some(
      ([name, type]) =>
        SECURE_TYPES.some((each) => isWord(type, each)) && valueAt(given, [name, "value"]) !== undefined,
    );
    if (!hasSecureValue) return undefined;
    return rewritten(
      KIND,
      "Azure leaves the values of secure parameters out of this JSON",
      "Keep each such value in a key vault, and give the parameter a `reference` to the secret instead of a `value`.",
    );
  },
};
