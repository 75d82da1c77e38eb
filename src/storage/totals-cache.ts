import { MODES } from '../game/mode.ts';
import { TOTAL_NAMES, type Totals } from '../game/results/totals.ts';

/** Written in one go with the ledger, which stays the truth. */
export const TOTALS_KEY = 'totals';

const SIZE = MODES.length * TOTAL_NAMES.length;

export const makeTotals = (totals: readonly Totals[]): string =>
  totals.flatMap((ofMode) => TOTAL_NAMES.map((name) => ofMode[name])).join();

/** In the order of `MODES`. It is missing before the first result. Nothing if it is damaged. */
export function parseTotals(stored: unknown = Array(SIZE).fill(0)): Totals[] | undefined {
  const numbers = String(stored).split(',').map(Number);
  if (numbers.length !== SIZE || !numbers.every(Number.isInteger)) return undefined;
  return MODES.map(() => Object.fromEntries(TOTAL_NAMES.map((name) => [name, numbers.shift()])) as Totals);
}
