import { isIPv4, isIPv6 } from "node:net";

/** An IP address, with its prefix length if it was written with one. */
export interface IpRange {
  readonly bits: 32 | 128;
  readonly address: bigint;
  readonly prefix?: number;
}

/** `ffff:ffff:ffff:ffff:ffff:ffff:ffff:ffff/128` */
const LONGEST = 43;

/** Reads `10.0.0.1`, `10.0.0.0/8` or `2001:db8::/32`. Not a zone index, nor IPv6 with a dotted tail. */
export function parseIpRange(text: string): IpRange | undefined {
  if (text.length > LONGEST) return undefined;
  const [host = "", length, ...excess] = text.split("/");
  const range = parseAddress(host);
  if (!range || excess.length > 0) return undefined;
  if (length === undefined) return range;
  return /^\d{1,3}$/.test(length) && Number(length) <= range.bits ? { ...range, prefix: Number(length) } : undefined;
}

function parseAddress(text: string): IpRange | undefined {
  if (isIPv4(text)) {
    return { bits: 32, address: text.split(".").reduce((sum, part) => (sum << 8n) + BigInt(part), 0n) };
  }
  if (!text.includes(":") || /[.%]/.test(text) || !isIPv6(text)) return undefined;
  const [head = [], tail = []] = text.split("::").map((half) => (half === "" ? [] : half.split(":")));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill("0"), ...tail];
  return { bits: 128, address: groups.reduce((sum, group) => (sum << 16n) + BigInt(`0x${group}`), 0n) };
}

/** Whether the address is not the first one of its range. */
export const hasHostBits = ({ bits, address, prefix = bits }: IpRange): boolean =>
  address % (1n << BigInt(bits - prefix)) !== 0n;

const PRIVATE_BLOCKS = [
  { address: 0x0a000000n, prefix: 8 },
  { address: 0xac100000n, prefix: 12 },
  { address: 0xc0a80000n, prefix: 16 },
];

/** Whether the whole range lies in a block of RFC 1918. */
export function isPrivate({ bits, address, prefix = bits }: IpRange): boolean {
  return PRIVATE_BLOCKS.some((block) => {
    const hostBits = BigInt(32 - block.prefix);
    return bits === 32 && prefix >= block.prefix && address >> hostBits === block.address >> hostBits;
  });
}

/** The one spelling of RFC 5952: lower case, no leading zeros, and `::` for the first longest run of zero groups. */
export function formatIpv6(address: bigint): string {
  const groups = [7n, 6n, 5n, 4n, 3n, 2n, 1n, 0n].map((at) => ((address >> (16n * at)) & 0xffffn).toString(16));
  for (let length = groups.length; length > 1; length--) {
    for (let start = 0; start + length <= groups.length; start++) {
      if (groups.slice(start, start + length).every((group) => group === "0")) {
        return `${groups.slice(0, start).join(":")}::${groups.slice(start + length).join(":")}`;
      }
    }
  }
  return groups.join(":");
}
