import { mergeKeyed, type Keyed } from '../order.ts';

/** A set of whole numbers, as numbered pages of base-64 digits. The lowest bit of a digit is its first number. */
export type Bits = Keyed<string>;

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const DIGIT_BITS = 6;
export const PAGE_DIGITS = 300;
const PAGE_BITS = PAGE_DIGITS * DIGIT_BITS;

const VALUE_OF_CODE = Uint8Array.from({ length: 128 }, (_, code) => DIGITS.indexOf(String.fromCharCode(code)));
export const digitAt = (page: string, index: number): number => VALUE_OF_CODE[page.charCodeAt(index)] ?? 0;

const pageOf = (length: number, valueAt: (index: number) => number) =>
  Array.from({ length }, (_, index) => DIGITS[valueAt(index)])
    .join('')
    .replace(/A+$/, '');

const mergePages = (a: string, b: string) =>
  a === b ? a : pageOf(Math.max(a.length, b.length), (index) => digitAt(a, index) | digitAt(b, index));

export const mergeBits = (a: Bits, b: Bits): Bits => mergeKeyed(a, b, mergePages);

const placeOf = (bit: number) => ({
  page: Math.floor(bit / PAGE_BITS),
  index: Math.floor((bit % PAGE_BITS) / DIGIT_BITS),
  mask: 1 << (bit % DIGIT_BITS),
});

export function hasBit(bits: Bits, bit: number): boolean {
  const { page, index, mask } = placeOf(bit);
  return (digitAt(bits[page] ?? '', index) & mask) !== 0;
}

export function withBit(bits: Bits, bit: number): Bits {
  const { page, index, mask } = placeOf(bit);
  const text = (bits[page] ?? '').padEnd(index + 1, 'A');
  return { ...bits, [page]: text.slice(0, index) + DIGITS[digitAt(text, index) | mask] + text.slice(index + 1) };
}

export function withoutBitsBelow(bits: Bits, bit: number): Bits {
  const { page, index, mask } = placeOf(bit);
  const edge = bits[page] ?? '';
  const kept = pageOf(edge.length, (at) => (at < index ? 0 : digitAt(edge, at) & (at === index ? -mask : -1)));
  return Object.fromEntries(
    Object.entries<string>({ ...bits, [page]: kept }).filter(([at, text]) => text && +at >= page),
  );
}

/** The lowest number of the set. */
export function firstBit(bits: Bits): number {
  const starts = Object.entries(bits).map(([page, text]) => {
    const index = text.search(/[^A]/);
    const digit = digitAt(text, index);
    return digit ? +page * PAGE_BITS + index * DIGIT_BITS + 31 - Math.clz32(digit & -digit) : Infinity;
  });
  return Math.min(...starts);
}

/** One more than the highest number of the set. */
export function endBit(bits: Bits): number {
  const ends = Object.entries(bits).map(
    ([page, text]) =>
      +page * PAGE_BITS + (text.length - 1) * DIGIT_BITS + 32 - Math.clz32(digitAt(text, text.length - 1)),
  );
  return Math.max(0, ...ends);
}
