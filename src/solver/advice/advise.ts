import type { SuitCount } from '../../engine/cards.ts';
import type { Move, View } from '../../engine/position.ts';
import { Boards } from '../packed/boards.ts';
import { unpackMove } from '../packed/moves.ts';
import { Describer } from './features/describer.ts';
import { Judge } from './judge.ts';
import { LOOK_AHEAD_BOARDS, LookAhead } from './look-ahead.ts';
import { methodFor } from './method.ts';
import { bestOf } from './plan.ts';
import { playWithReasons, type Reason } from './reasons.ts';
import { boardsFor, type Effort } from './search.ts';
import { trainedWeights } from './trained-weights.ts';
import { Unseen } from './unseen.ts';

export type { Reason };

export interface Advice {
  readonly moves: Move[];
  /** One for each move. */
  readonly reasons: Reason[];
}

const QUICK: Effort = { tables: 150, lateTables: 400, mostTables: 400, plans: 30, polish: 0 };
const THOROUGH: Effort = { tables: 3500, lateTables: 5000, mostTables: 20_000, plans: 250, polish: 300 };
/** A value, about 99.8%, above which the quick search's shorter plans are good enough. */
const SAFE = 6.2;

// Board numbers.
const SPARE = 0;
const START = 1;
const SEARCH = START + 1 + LOOK_AHEAD_BOARDS;

function makeWorkspace(suits: SuitCount) {
  const boards = new Boards(SEARCH + boardsFor(THOROUGH));
  const method = methodFor(suits);
  return {
    boards,
    describer: new Describer(method.features, boards, SPARE),
    weights: trainedWeights(suits),
    quick: new method.Search(boards, SEARCH, QUICK),
    thorough: new method.Search(boards, SEARCH, THOROUGH),
    lookAhead: new LookAhead(method, boards, START + 1),
  };
}

/** Made at the first question, since a worker may be started for another job. */
const workspaces: Partial<Record<SuitCount, ReturnType<typeof makeWorkspace>>> = {};

/**
 * What to do next, up to the next card that turns or the next deal; no moves if nothing useful is found.
 * The same view always gets the same advice. Following it cannot loop: advice that shows no card lowers the disorder.
 */
export function advise(view: View): Advice {
  const workspace = (workspaces[view.suits] ??= makeWorkspace(view.suits));
  const { boards, describer, weights, quick, thorough, lookAhead } = workspace;
  boards.load(START, view);
  const judge = new Judge(describer, weights, new Unseen(view));
  const obvious = bestOf(quick.findPlans(START, judge));
  const search = obvious && obvious.value > SAFE ? quick : thorough;
  const plan = search === quick ? obvious : lookAhead.choose(search.findPlans(START, judge), search, judge);
  const moves = plan ? search.movesOf(plan) : search.tidyingMoves();
  return { moves: moves.map(unpackMove), reasons: playWithReasons(boards, START, moves) };
}
