import type { SuitCount } from '../../engine/cards.ts';
import { deal } from '../../engine/deal.ts';
import { viewOf } from '../../engine/position.ts';
import { isWon, replay } from '../../engine/rules.ts';
import { advise } from '../../solver/advice/advise.ts';
import { quantile, rounded } from '../figures.ts';

/** Follows the advice through each deal on the engine, with no undo. */
export function measure(suits: SuitCount, first: number, count: number): object {
  // Start-up is not timed.
  advise(viewOf(deal(suits, 1)));
  const times: number[] = [];
  const lengths: number[] = [];
  let won = 0;
  for (let number = first; number < first + count; number++) {
    let position = deal(suits, number);
    while (!isWon(position)) {
      const began = performance.now();
      const { moves } = advise(viewOf(position));
      times.push(performance.now() - began);
      if (moves.length === 0) break;
      lengths.push(moves.length);
      position = replay(position, moves)!;
    }
    if (isWon(position)) won++;
  }
  return {
    of: count,
    won,
    medianMs: rounded(quantile(times, 0.5)),
    p99Ms: rounded(quantile(times, 0.99)),
    medianPlan: quantile(lengths, 0.5),
    p90Plan: quantile(lengths, 0.9),
  };
}
