// A board's hash is a sum of one product for each card: a key for its face times a key for its place.
// A place is a column and `row + rank`, which all the cards of a run share, so a run costs one product.

/** Spreads the bits of a whole number. The same input always gives the same output. */
export function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
  return twice ^ (twice >>> 16);
}

const keys = (length: number, salt: number) => Int32Array.from({ length }, (_, i) => scramble(salt * 4096 + i));

/** The key of a face is the step from its entry to the next, so a run's sum is one subtraction. */
const FACE_SUMS = keys(65, 1);
const PLACES = keys(10 * 128, 2).map((key) => key | 1);
const HIDDEN_CARDS = keys(10, 3);

/** The share of `count` cards in suit and sequence, whose deepest is `face` and lies at `row`. */
export const runHash = (column: number, row: number, face: number, count: number): number =>
  Math.imul(FACE_SUMS[face + 1]! - FACE_SUMS[face + 1 - count]!, PLACES[column * 128 + row + (face & 15)]!);

/** The share of one card being face down. */
export const hiddenHash = (column: number): number => HIDDEN_CARDS[column]!;
