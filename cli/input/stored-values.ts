import { HIDDEN_SECRET, isRecord, SECRET_SIGNATURE, SIGNATURE, UNKNOWN_STRING } from "../../policies/model/raw-values";
import type { Encoding } from "../../policies/model/read-inputs";

const ASSET_SIGNATURES: readonly unknown[] = ["c44067f5952c0a294b673a41bacd8c17", "0def7320c3a5731c473e5ecbe6d01bc7"];

export const isAsset = (raw: unknown): boolean => isRecord(raw) && ASSET_SIGNATURES.includes(raw[SIGNATURE]);

/** `--show-secrets` writes a secret as JSON inside a string. Any other secret is hidden, and so unknown. */
function unwrapSecret(raw: unknown): { content: unknown } | undefined {
  if (raw === HIDDEN_SECRET) return { content: UNKNOWN_STRING };
  if (!isRecord(raw) || raw[SIGNATURE] !== SECRET_SIGNATURE) return undefined;
  try {
    return { content: typeof raw.plaintext === "string" ? (JSON.parse(raw.plaintext) as unknown) : UNKNOWN_STRING };
  } catch {
    return { content: UNKNOWN_STRING };
  }
}

/** Values as a policy sees them, to which an asset is unknown. */
export const stateEncoding: Encoding = {
  unwrapSecret,
  isUnknown: (raw) => raw === UNKNOWN_STRING || (isRecord(raw) && SIGNATURE in raw),
};

/** Values to compare, among which an asset keeps its hash and every secret is hidden. */
export const planEncoding: Encoding = {
  unwrapSecret: (raw) => unwrapSecret(raw) && { content: UNKNOWN_STRING },
  isUnknown: (raw) => raw === UNKNOWN_STRING,
};
