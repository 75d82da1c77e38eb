import { RUNS_TO_WIN, type View } from '../../engine/position.ts';
import { TURNED } from '../packed/boards.ts';
import { ExhaustiveSearch, type Goal } from './exhaustive.ts';

const MOST_POSITIONS = 4000;

const isWayOn: Goal = (boards, board, effects) => (effects & TURNED) !== 0 || boards.runsDone(board) === RUNS_TO_WIN;

/** True only when it is proved, from the visible cards, that no card can be turned, no deal made and no win reached. */
export function isDeadEnd(view: View): boolean {
  // Stock can always be dealt: ten cards can be spread over the columns, and fewer need not be.
  if (view.stockSize > 0 || view.done.length === RUNS_TO_WIN) return false;
  return new ExhaustiveSearch(isWayOn, MOST_POSITIONS).begin(view).advance(MOST_POSITIONS) === 'none';
}
