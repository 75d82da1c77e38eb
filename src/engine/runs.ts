import { followsInSuit, type Card } from './cards.ts';

/** How many cards at the top of a column form a descending run of one suit, and so can be lifted. */
export function runLength(up: readonly Card[]): number {
  let start = up.length - 1;
  while (start > 0 && followsInSuit(up[start]!, up[start - 1]!)) start--;
  return up.length - Math.max(start, 0);
}
