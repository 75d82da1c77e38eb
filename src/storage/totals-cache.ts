import { MODES } from '../game/mode.ts';
import { TOTAL_NAMES, type Totals } from '../game/results/totals.ts';

/** Written in one go with the ledger, which stays the truth. */
export const TOTALS_KEY = 'totals';

export const makeTotals = (totals: readonly Totals[]): string =>
  totals.flatMap((ofMode) => TOTAL_NAMES.map((name) => ofMode[name])).join();

/** In the order of `MODES`. Nothing if the cache is missing or damaged. */
export function parseTotals(stored: unknown): Totals[] | undefined {
  const numbers = String(stored).split(',').map(Number);
  if (numbers.length !== MODES.length * TOTAL_NAMES.length || !numbers.every(Number.isInteger)) return undefined;
  return MODES.map(() => Object.fromEntries(TOTAL_NAMES.map((name) => [name, numbers.shift()])) as Totals);
}
