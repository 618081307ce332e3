import { apiVersionsOf } from "../../catalog/api-versions";
import { armTypeNamed, armTypesOf } from "../../catalog/arm-types";
import { releasesOf } from "../../catalog/releases";
import { type ApiVersion, hasVersion, inOrder } from "../../model/api-version";
import { memoise } from "../../model/memoise";
import type { ResourceType } from "../../model/type-token";

/** The type that an API version is used for, as Pulumi and as Azure know it. */
export interface Subject {
  /** It is one of these types of the newest release. */
  readonly ids: readonly string[];
  /** It is one of these ARM types. One that the catalog lacks comes from an input: never show it. */
  readonly armTypes: readonly string[];
  /** What a message may call it. */
  readonly name?: string;
}

export const UNKNOWN_SUBJECT: Subject = { ids: [], armTypes: [] };

/** `storage:StorageAccount`, of a native token without a version. */
export const shortName = (token: string): string => token.slice(token.indexOf(":") + 1);

export const subjectOfType = (type: ResourceType): Subject => ({
  ids: [type.id],
  armTypes: armTypesOf(type.id),
  name: shortName(type.unversioned),
});

export function subjectOfArmType(armType: string): Subject {
  const known = armTypeNamed(armType);
  return { ids: known?.ids ?? [], armTypes: [armType], name: known?.name };
}

export const newestMajor = (): number => releasesOf("azure-native").at(-1)?.[0] ?? 0;

/** The versions that some release has for every type that the subject may be, oldest first. */
export const versionsOf = ({ ids }: Subject): readonly ApiVersion[] => commonVersionsOf(ids);

const commonVersionsOf = memoise((ids: readonly string[]): readonly ApiVersion[] => {
  const [first = [], ...rest] = ids.map((id) =>
    Object.values(apiVersionsOf(id)).flatMap((major) => major?.available ?? []),
  );
  return inOrder(first.filter((version) => rest.every((versions) => hasVersion(versions, version))));
});
