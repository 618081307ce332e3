import type { UserSettings } from "./comparison";
import type { Attribution } from "./origins/origin";
import type { ExplainedResource, Gate } from "./report";

/** Under an unchanged program, a change of unknown origin may be drift that an earlier refresh recorded. */
const isDrift = ({ origin }: Attribution, { unchanged }: UserSettings): boolean =>
  origin === "azure" || (origin === "unknown" && unchanged === true);

/** The resources that fail each gate. */
export const GATES = {
  // A deletion and a creation of one object are a replacement under another name.
  replace: ({ operation, sameObjectAs }) => operation === "replace" || sameObjectAs !== undefined,
  delete: ({ operation }) => operation === "delete",
  phantom: ({ phantom }) => phantom,
  drift: (resource, options) =>
    isDrift(resource, options) || resource.changes.some((change) => change.overwritesDrift ?? isDrift(change, options)),
} satisfies Record<Gate, (resource: ExplainedResource, options: UserSettings) => boolean>;
