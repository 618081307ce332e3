import { compareOrdinal } from "./value";

/** An ARM API version, such as `2024-01-01` or `2025-03-02-preview`. */
export interface ApiVersion {
  /** ARM's spelling, in lower case. */
  readonly text: string;
  /** `YYYY-MM-DD`, which sorts as text. */
  readonly date: string;
  /** `preview`, `privatepreview`, `beta` and the like. Absent on a stable version. */
  readonly suffix?: string;
}

const SUFFIX = "preview|privatepreview|beta|alpha|rc";
const ARM_SPELLING = new RegExp(String.raw`^(\d{4})-(\d\d)-(\d\d)(?:-(${SUFFIX}))?$`, "i");
const TYPED_SPELLING = new RegExp(String.raw`^v?(\d{4})-?(\d\d)-?(\d\d)(?:-?(${SUFFIX}))?$`, "i");

/** Whether the text is a day of the calendar, written `YYYY-MM-DD`. */
export function isCalendarDate(text: string): boolean {
  // A day past the end of its month rolls over into the next one.
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).getUTCDate() === Number(text.slice(-2));
}

function fromMatch(match: RegExpExecArray | null): ApiVersion | undefined {
  if (!match) return undefined;
  const date = match.slice(1, 4).join("-");
  if (!isCalendarDate(date)) return undefined;
  const suffix = match[4]?.toLowerCase();
  return suffix ? { text: `${date}-${suffix}`, date, suffix } : { text: date, date };
}

/** Parses a version as ARM takes it. */
export const parseApiVersion = (text: string): ApiVersion | undefined => fromMatch(ARM_SPELLING.exec(text));

/** Parses a version as people and packages spell it: `v20240101`, `2024-01-01`, in any case, with stray spaces. */
export const parseTypedApiVersion = (text: string): ApiVersion | undefined =>
  fromMatch(TYPED_SPELLING.exec(text.replace(/\s/g, "")));

/** The spelling of modules and local packages: `v20250302preview`. */
export const packageSpelling = (version: ApiVersion): string => `v${version.text.replaceAll("-", "")}`;

/** By date, and a preview before the stable version of its day. */
export const compareVersions = (left: ApiVersion, right: ApiVersion): number =>
  compareOrdinal(left.date, right.date) ||
  Number(!left.suffix) - Number(!right.suffix) ||
  compareOrdinal(left.text, right.text);

/** Oldest first, each once. */
export const inOrder = (versions: readonly ApiVersion[]): ApiVersion[] =>
  [...new Map(versions.map((version) => [version.text, version])).values()].sort(compareVersions);

export const hasVersion = (versions: readonly ApiVersion[], { text }: ApiVersion): boolean =>
  versions.some((version) => version.text === text);
