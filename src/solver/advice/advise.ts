import type { SuitCount } from '../../engine/cards.ts';
import type { Move, View } from '../../engine/position.ts';
import { Boards } from '../packed/boards.ts';
import { unpackMove } from '../packed/moves.ts';
import { Judge } from './judge.ts';
import { bestOf, PlanSearch, type Effort } from './plan-search.ts';
import { playWithReasons, type Reason } from './reasons.ts';
import { trainedWeights } from './trained-weights.ts';
import { Unseen } from './unseen.ts';

export type { Reason };

export interface Advice {
  readonly moves: Move[];
  /** One for each move. */
  readonly reasons: Reason[];
}

const EFFORT: Effort = { tables: 2000, mostTables: 20_000, plans: 300 };
const START = 0;

const boards = new Boards(EFFORT.mostTables + 2);
const search = new PlanSearch(boards, START + 1, EFFORT);
const weights: Partial<Record<SuitCount, Float64Array>> = {};

/**
 * What to do next, up to the next card that turns or the next deal; no moves if nothing useful is left.
 * The same view always gets the same advice. Following it cannot loop: advice that shows no card lowers the disorder.
 */
export function advise(view: View): Advice {
  boards.load(START, view);
  const judge = new Judge(boards, (weights[view.suits] ??= trainedWeights(view.suits)), new Unseen(view));
  const plan = bestOf(search.findPlans(START, judge));
  const moves = plan ? search.movesOf(plan) : search.tidyingMoves();
  return { moves: moves.map(unpackMove), reasons: playWithReasons(boards, START, moves) };
}
