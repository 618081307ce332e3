/** What a rule is told of the time. */
export interface Context {
  /** The only clock that a rule may read. */
  readonly now: Date;
  /** When the inputs were computed, if that was before `now`, as in stored state. */
  readonly computedAt?: Date;
  /** When the pack started, which is just before the program did. */
  readonly startedAt?: Date;
}

const SECOND = 1000;
const HOUR = 3600 * SECOND;
const DAY = 24 * HOUR;

/** The program runs beside the pack, so it read the clock after the pack started, give or take this much. */
const START_SLACK = 5 * SECOND;
const LONGEST_WINDOW = 120 * SECOND;

/** A pasted constant soon lies in the past, so offsets reach only a little way back. */
const OFFSETS = [
  { unit: HOUR, least: -24, most: 72 },
  { unit: DAY, least: -7, most: 3660 },
];

const ISO_TIME = /(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d)(?:\.(\d{1,9}))?(Z|[+-]\d\d:?\d\d)?/g;
/** In seconds or in milliseconds. */
const EPOCH_TIME = /(?<!\d)(?:\d{13}|\d{10})(?!\d)/g;
/** Nearly every input fails this quick test. */
const HINT_OF_A_TIME = /:\d\d\.\d|\d{13}/;

/** People type `.000`, `.999` and `:00:00.001`. A clock gives a fraction that nobody would choose. */
const looksChosen = (time: string, fraction: string): boolean =>
  /^(0*|9+)$/.test(fraction) || time.endsWith(":00:00") || time.endsWith(":59:59");

/** The instants, in epoch milliseconds, of the ISO timestamps in a text that have a clock's fraction of a second. */
export function preciseTimesIn(text: string): number[] {
  return [...text.matchAll(ISO_TIME)].flatMap(([, date = "", time = "", fraction = "", zone]) => {
    if (looksChosen(time, fraction)) return [];
    // A time without a zone is UTC or the machine's own.
    const zones = zone === undefined ? ["Z", ""] : [zone];
    return zones.map((each) => Date.parse(`${date}T${time}.${fraction}${each}`)).filter(Number.isFinite);
  });
}

/** Whether the value holds the time of this run, perhaps moved by whole hours or days. */
export function isFromClock(value: string | number, { now, computedAt = now, startedAt }: Context): boolean {
  const text = String(value);
  if (!HINT_OF_A_TIME.test(text)) return false;
  const latest = computedAt.getTime();
  const window = Math.min(LONGEST_WINDOW, latest - (startedAt ?? computedAt).getTime() + START_SLACK);
  const isInRun = (time: number): boolean => time <= latest && time >= latest - window;

  const isShiftedIntoRun = (time: number): boolean =>
    OFFSETS.some(({ unit, least, most }) => {
      const units = Math.ceil((time - latest) / unit);
      return units >= least && units <= most && isInRun(time - units * unit);
    });
  // Thirteen digits can be any id, so they count only without an offset.
  const epochTimes = (text.match(EPOCH_TIME) ?? [])
    .filter((digits) => digits.length === 13 && !digits.endsWith("000"))
    .map(Number);
  return epochTimes.some(isInRun) || preciseTimesIn(text).some(isShiftedIntoRun);
}

export const withoutTimes = (text: string): string => text.replace(ISO_TIME, "").replace(EPOCH_TIME, "");

/** Whether the text holds a time in the last hour that nobody would choose, as people choose whole minutes. */
export function isFromLastHour(text: string, now: Date): boolean {
  const times = [
    ...(text.match(ISO_TIME) ?? []).map(Date.parse),
    ...(text.match(EPOCH_TIME) ?? []).map((digits) => Number(digits.padEnd(13, "0"))),
  ];
  return times.some((time) => time % (60 * SECOND) !== 0 && time <= now.getTime() && time > now.getTime() - HOUR);
}
