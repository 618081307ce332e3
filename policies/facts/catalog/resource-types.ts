import { parseTypeToken, type KnownType } from "../../model/type-token";
import { typeEntryOf } from "./generated-data";

const resolved = new Map<string, KnownType>();

/** Parses a token and finds the token under which the catalog states its facts. */
export function identify(token: string): KnownType {
  let type = resolved.get(token);
  if (!type) {
    const parsed = parseTypeToken(token);
    const entry = typeEntryOf(parsed);
    const idOfVersion = parsed.pinnedVersion && entry?.idOfVersion?.[parsed.pinnedVersion.text];
    type = { ...parsed, id: idOfVersion ?? entry?.id ?? parsed.unversioned };
    resolved.set(token, type);
  }
  return type;
}
