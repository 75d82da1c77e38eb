import type { SuitCount } from './cards.ts';
import unproved from './unproved-deals.json' with { type: 'json' };

/** `npm run prove` has won every deal up to this number, but for the few in `unproved-deals.json`. */
export const LAST_PROVED_DEAL = 32_000;

const UNPROVED: Record<SuitCount, readonly number[]> = unproved;

export const isProved = (suits: SuitCount, number: number): boolean =>
  number <= LAST_PROVED_DEAL && !UNPROVED[suits].includes(number);

/** A proved deal for any whole number. */
export function provedDeal(suits: SuitCount, seed: number): number {
  const number = (seed % LAST_PROVED_DEAL) + 1;
  return isProved(suits, number) ? number : provedDeal(suits, number);
}
