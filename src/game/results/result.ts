import { higher } from '../order.ts';
import { OUTCOMES, type Finish } from '../slot.ts';

/** A recent game in the ledger. */
export interface Result extends Omit<Finish, 'at' | 'playedMs'> {
  /** Epoch seconds, raised above every order that the device knew, so that a wrong clock cannot reorder its results. */
  readonly order: number;
  readonly seconds: number;
  /** The player flew over the date before `day`, so that date must not break the day streak. */
  readonly skipsDay: boolean;
}

export const isWin = ({ outcome }: Pick<Finish, 'outcome'>): boolean => outcome === 'won' || outcome === 'clean';

/** The one total order of results. */
export const byOrder = (a: Result, b: Result): number => a.order - b.order || (a.id < b.id ? -1 : 1);

/** Of two results of one game, a win stands; then the earlier one. */
export const mergeResults = (a: Result, b: Result): Result =>
  higher(a, b, (result) => [Number(isWin(result)), -result.order, OUTCOMES.indexOf(result.outcome)]);

export function splitId(id: string): [author: string, number: number] {
  const [author = '', number] = id.split('.');
  return [author, Number(number)];
}
