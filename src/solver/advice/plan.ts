import type { Step } from './table-tree.ts';

/** A way to a turned card, a deal or the win. It belongs to a search, and is valid until that searches again. */
export interface Plan {
  /** The last move. */
  readonly step: Step;
  /** The column that the last move leaves, or `DEALING`. */
  readonly goal: number;
  readonly length: number;
  /** The log of the odds of winning, or `WON`. */
  readonly value: number;
  /** The value, less a little for each move and for disorder. */
  readonly merit: number;
}

export const DEALING = 10;
export const WON = 20;

export const bestOf = (plans: readonly Plan[]): Plan | undefined =>
  plans.reduce<Plan | undefined>((best, plan) => (best && best.merit >= plan.merit ? best : plan), undefined);
