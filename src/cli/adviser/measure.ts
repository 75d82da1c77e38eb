import type { SuitCount } from '../../engine/cards.ts';
import { deal } from '../../engine/deal.ts';
import { viewOf } from '../../engine/position.ts';
import { isWon, replay } from '../../engine/rules.ts';
import { advise } from '../../solver/advice/advise.ts';
import { mean, quantile, rounded } from '../figures.ts';
import { luckMeter } from './luck.ts';

/** Follows the advice through each deal on the engine, with no undo. */
export function measure(suits: SuitCount, first: number, count: number): object {
  // Start-up is not timed.
  advise(viewOf(deal(suits, 1)));
  const times: number[] = [];
  const lengths: number[] = [];
  const luckOf = luckMeter(suits);
  /** For each deal: 1 for a win or 0, less its luck. */
  const results: number[] = [];
  let won = 0;
  for (let number = first; number < first + count; number++) {
    let position = deal(suits, number);
    let luck = 0;
    while (!isWon(position)) {
      const began = performance.now();
      const { moves } = advise(viewOf(position));
      times.push(performance.now() - began);
      if (moves.length === 0) break;
      lengths.push(moves.length);
      const next = replay(position, moves)!;
      luck += luckOf(position, moves, next);
      position = next;
    }
    if (isWon(position)) won++;
    results.push(Number(isWon(position)) - luck);
  }
  const share = mean(results);
  return {
    of: count,
    won,
    percentLessLuck: rounded(100 * share, 2),
    standardError: rounded(100 * Math.sqrt(mean(results.map((result) => (result - share) ** 2)) / count), 2),
    medianMs: rounded(quantile(times, 0.5)),
    p99Ms: rounded(quantile(times, 0.99)),
    medianPlan: quantile(lengths, 0.5),
    p90Plan: quantile(lengths, 0.9),
  };
}
