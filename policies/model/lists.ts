const conjunction = new Intl.ListFormat("en-GB");
const disjunction = new Intl.ListFormat("en-GB", { type: "disjunction" });

/** `a, b and c`. Items past `most` are counted. */
export const allOf = (items: readonly string[], most = Infinity): string =>
  conjunction.format(items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items);

/** `a, b or c` */
export const oneOf = (items: readonly string[]): string => disjunction.format(items);

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

export const quoted = (value: string | number | boolean): string => `\`${String(value)}\``;

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;
