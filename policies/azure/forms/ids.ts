import type { FormsOf } from "../../facts/schema";
import { parseArmId, subscriptionInId } from "../../model/arm-id";
import type { Resource } from "../../model/resource";
import { type Flaw, type Judge, refused, rewritten } from "./flaw";

const KIND = "resource-id";
const ROLES = "/providers/Microsoft.Authorization/roleDefinitions/";
const GUID = /^[\da-f-]{36}$/i;
const GROUP_NAME = 4;

/** How to write a role's id so that it is the one that Azure returns at the resource's scope. Undefined if it is. */
function roleAdvice(id: string, resource: Resource): string | undefined {
  if (id.includes("|")) return "Use the role's `roleDefinitionResourceId`: its `id` also holds a scope, after a bar.";
  const scope = resource.get("scope");
  const rolesAt = id.toLowerCase().indexOf(ROLES.toLowerCase());
  if (typeof scope !== "string" || (rolesAt < 0 && !GUID.test(id))) return undefined;

  const prefix = rolesAt < 0 ? undefined : id.slice(0, rolesAt).toLowerCase();
  const subscription = subscriptionInId(scope);
  if (subscription === undefined) {
    const isManagementGroup = scope.toLowerCase().startsWith("/providers/microsoft.management/managementgroups/");
    return isManagementGroup && prefix !== "" ? `At a management group, start the id at ${ROLES}.` : undefined;
  }
  return prefix === `/subscriptions/${subscription}`
    ? undefined
    : `Write /subscriptions/SUBSCRIPTION${ROLES}ROLE, with the subscription of \`scope\`.`;
}

/** The id with its fixed segments spelt as given, where they differ only in letter case. */
function respell(id: string, spelling: readonly (string | undefined)[]): string | undefined {
  const segments = id.split("/");
  const fits = (segment: string, at: number): boolean =>
    (spelling[at] ?? segment).toLowerCase() === segment.toLowerCase();
  if (segments.length !== spelling.length || !segments.every(fits)) return undefined;
  const canonical = segments.map((segment, at) => spelling[at] ?? segment).join("/");
  return canonical === id ? undefined : canonical;
}

const GROUP_ID = ["", "subscriptions", undefined, "resourceGroups", undefined];

export function judgeTypedId(text: string, armType: string): Flaw | undefined {
  const canonical = respell(text, [...GROUP_ID, "providers", ...armType.split("/"), undefined]);
  if (canonical === undefined) return undefined;
  const problem = "The provider minds the letter case of this id's fixed segments: it refuses the id, or shows a diff.";
  return refused(
    KIND,
    problem,
    `Spell them as in /subscriptions/…/resourceGroups/…/providers/${armType}/….`,
    canonical,
  );
}

export const idJudges: Record<FormsOf<"ids">, Judge> = {
  "assigned-role"(text, resource) {
    const advice = roleAdvice(text, resource);
    if (advice === undefined) return undefined;
    const problem =
      "Azure has another id for the role at this scope, so the assignment is refused or replaced again and again.";
    return { kind: KIND, consequence: "replaces", problem, advice, replaces: true };
  },

  "scheduled-role"(text, resource) {
    const advice = roleAdvice(text, resource);
    if (advice === undefined) return undefined;
    const problem =
      "Azure has another id for the role at this scope, so the provider never finds the assignment and times out.";
    return { ...refused(KIND, problem, advice), replaces: true };
  },

  "whole-role-id"(text) {
    if (!GUID.test(text)) return undefined;
    return refused(KIND, "Azure refuses a role that is given by its GUID alone.", `Put ${ROLES} in front of it.`);
  },

  "guid-name"(text) {
    // Any other spelling of 32 hexadecimal digits may be a GUID to Azure.
    if (text === "" || /^[\da-f]{32}$/i.test(text.replace(/[-{}()]/g, ""))) return undefined;
    const advice = "Leave it out, and the provider makes one, or give a GUID that is the same in every run.";
    return { ...refused(KIND, "Azure refuses a name here that is not a GUID.", advice), replaces: true };
  },

  "group-scope"(text) {
    if (respell(text, GROUP_ID) === undefined) return undefined;
    const problem =
      "The provider respells a resource group's id when it reads it, so the assignment is replaced again and again.";
    const advice = "Spell its fixed segments as in /subscriptions/…/resourceGroups/….";
    return { kind: KIND, consequence: "replaces", problem, advice, replaces: true };
  },

  "alias-target"(text) {
    const segments = text.split("/");
    const group = segments[GROUP_NAME] ?? "";
    if (parseArmId(text)?.segments[0] !== "dnszones" || !/[A-Z]/.test(group)) return undefined;
    const canonical = segments.with(GROUP_NAME, group.toLowerCase()).join("/");
    const how = "Azure stores the resource group in the id of a target record in lower case";
    return rewritten(KIND, how, "Write that segment of the id in lower case.", canonical);
  },
};
