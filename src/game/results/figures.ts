import type { Day } from '../day.ts';
import type { Setup } from '../game.ts';
import type { Mode } from '../mode.ts';
import { modeIndex } from '../slot.ts';
import { digitAt, endBit, firstBit, hasBit, mergeBits, type Bits } from './bits.ts';
import { inOrder, type Ledger } from './ledger.ts';
import type { Result } from './result.ts';
import { mergeSummaries, NO_SUMMARY, summarise, type Summary } from './summary.ts';
import type { Totals } from './totals.ts';

export interface Figures extends Summary, Totals {
  /** Oldest first. */
  readonly recent: readonly Result[];
}

/** How many games have no result, a loss, a clean win and another win. */
function countOutcomes(pages: readonly string[]) {
  const digits = new Uint32Array(64);
  for (const page of pages) for (let index = 0; index < page.length; index++) digits[digitAt(page, index)]!++;
  const counts: [number, number, number, number] = [0, 0, 0, 0];
  digits.forEach((count, digit) => {
    for (const shift of [0, 2, 4]) counts[(digit >> shift) & 3]! += count;
  });
  return counts;
}

export function figuresOf(ledger: Ledger, mode: Mode): Figures {
  const prefix = String(modeIndex(mode));
  const ofMode = <T>(all: Readonly<Record<string, T>>) =>
    Object.keys(all).flatMap((key) => (key[0] === prefix ? [all[key]!] : []));
  const [, lost, clean, assisted] = countOutcomes(ofMode(ledger.outcomes).flatMap((bits) => Object.values(bits)));
  const recent = inOrder(ledger).filter(({ id }) => id[0] === prefix);
  const summary = summarise(ofMode(ledger.past).reduce(mergeSummaries, NO_SUMMARY), recent);
  return { ...summary, played: lost + clean + assisted, won: clean + assisted, clean, recent };
}

export const daysWon = (figures: readonly Figures[]): Bits => figures.map(({ days }) => days).reduce(mergeBits, {});

/** Today can still be won, so a streak up to yesterday stands. After a flight west, the last win may be tomorrow's. */
export function dayStreak(days: Bits, today: Day): number {
  const last = [today + 1, today, today - 1].find((day) => hasBit(days, day));
  let length = 0;
  while (last !== undefined && hasBit(days, last - length)) length++;
  return length;
}

export function bestDayStreak(days: Bits): number {
  let best = 0;
  for (let day = firstBit(days), end = endBit(days), length = 0; day < end; day++) {
    length = hasBit(days, day) ? length + 1 : 0;
    best = Math.max(best, length);
  }
  return best;
}

/** A recent deal that was won or shown, or a daily that was ever won. */
export function isPractice(ledger: Ledger, setup: Setup): boolean {
  const { recent, dailies } = figuresOf(ledger, setup);
  const isSameDeal = ({ deal, detail }: Result) =>
    setup.day === undefined ? deal === setup.deal : detail === setup.day;
  const wasSeen = recent.some((result) => isSameDeal(result) && result.outcome !== 'lost');
  return wasSeen || (setup.day !== undefined && hasBit(dailies, setup.day));
}
