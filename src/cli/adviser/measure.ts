import type { SuitCount } from '../../engine/cards.ts';
import { deal } from '../../engine/deal.ts';
import { hiddenCount, viewOf, type Move, type Position } from '../../engine/position.ts';
import { isWon, replay } from '../../engine/rules.ts';
import { advise } from '../../solver/advice/advise.ts';
import { Describer } from '../../solver/advice/features/describer.ts';
import { Judge } from '../../solver/advice/judge.ts';
import { methodFor } from '../../solver/advice/method.ts';
import { chanceOf } from '../../solver/advice/network.ts';
import { trainedWeights } from '../../solver/advice/trained-weights.ts';
import { Unseen } from '../../solver/advice/unseen.ts';
import { Boards } from '../../solver/packed/boards.ts';
import { packShift } from '../../solver/packed/moves.ts';
import { quantile, rounded } from '../figures.ts';
import { averageGlance } from './luck.ts';

// Board numbers.
const BOARD = 0;
const SPARE = 1;
const SAMPLE = 2;

/** Makes a function that gives the luck of the cards that a plan shows. */
function luckMeter(suits: SuitCount) {
  const boards = new Boards(3);
  const describer = new Describer(methodFor(suits).features, boards, SPARE);
  const weights = trainedWeights(suits);
  let seed = 0;
  function judgeOf(position: Position): Judge {
    const view = viewOf(position);
    boards.load(BOARD, view);
    return new Judge(describer, weights, new Unseen(view));
  }
  return (before: Position, moves: readonly Move[], after: Position): number => {
    const isDeal = moves.at(-1) === 'deal';
    if (!isDeal && hiddenCount(after) === hiddenCount(before)) return 0;
    const judge = judgeOf(before);
    for (const move of moves) if (move !== 'deal') boards.play(BOARD, packShift(...move));
    const average = averageGlance(boards, BOARD, SAMPLE, judge, isDeal, seed++);
    return chanceOf(judgeOf(after).glanceAt(BOARD)) - average;
  };
}

const mean = (values: readonly number[]) => values.reduce((sum, value) => sum + value) / values.length;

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
