import { KING } from '../../../../engine/cards.ts';
import { BEFORE_DEAL, ON_FLOOR, type Survey } from '../../features/survey.ts';
import type { Unseen } from '../../unseen.ts';
import * as at from './layout.ts';

/** The cards of a column that have no face yet, the one that is turning too. */
export const unknownIn = ({ hidden, turnings }: Survey, column: number): number =>
  Math.min(hidden[column]! + ((turnings >> column) & 1), 5);

function describeRuns(survey: Survey, column: number, { byRank }: Unseen, out: Float32Array): void {
  const { firstRun, head, tail, footing } = survey;
  const [first, end] = [firstRun[column]!, firstRun[column + 1]!];
  const hidden = unknownIn(survey, column);
  const burial = hidden === 0 ? 0 : hidden < 3 ? 1 : 2;
  let isBlocked = false;
  for (let run = first; run < end; run++) {
    const depth = run - first;
    const rank = head[run]!;
    if (depth > 0) {
      const level = depth > 1 ? 13 : 0;
      out[at.COVERED_TAILS + level + tail[run]!]! += 0.4;
      out[at.COVERED_HEADS + level + rank]! += 0.4;
      if (rank + 1 === tail[run - 1] && (depth > 1 || survey.moment === BEFORE_DEAL)) out[at.INVERSIONS]! += 0.5;
    }
    if (rank < KING) {
      out[at.TAKERS_UNSEEN + (Math.min(depth, 2) * 3 + burial) * 6 + Math.min(byRank[rank + 1]!, 5)]! += 0.33;
    } else if (!isBlocked && footing[run] !== ON_FLOOR) {
      isBlocked = true;
      out[at.KING_BLOCKED + hidden * 2 + Math.min(depth, 1)]! += 0.5;
      out[at.RUNS_UNDER_KINGS]! += (end - 1 - run) / 4;
    }
  }
}

/** How each column is built. */
export function describeColumns(survey: Survey, unseen: Unseen, out: Float32Array): void {
  const { firstRun, head, tail, footing } = survey;
  const shapes = at.COLUMN_SHAPES + (survey.moment === BEFORE_DEAL ? 6 * 6 : 0);
  let gaps = 0;
  let turns = 0;
  let missingRanks = (2 << KING) - 1;
  let looseKing = 0;
  for (let column = 0; column < 10; column++) {
    const top = firstRun[column]!;
    const runs = firstRun[column + 1]! - top;
    const hidden = unknownIn(survey, column);
    if (runs + hidden === 0) out[at.GAPS + Math.min(gaps++, 3)]!++;
    else out[shapes + Math.min(runs, 5) * 6 + hidden]! += 0.5;
    if (runs === 0) {
      if (hidden > 0) out[at.TURNS + Math.min(turns++, 4)]! += 0.5;
      continue;
    }
    out[at.TOP_HEADS + footing[top]! * 13 + head[top]!]! += 0.5;
    missingRanks &= ~((2 << head[top]!) - (1 << tail[top]!));
    if (head[top] === KING && footing[top] !== ON_FLOOR) looseKing = 1;
    describeRuns(survey, column, unseen, out);
  }
  let missing = 0;
  for (; missingRanks !== 0 && missing < 5; missingRanks &= missingRanks - 1) missing++;
  out[at.MISSING_RANKS + looseKing * 6 + missing] = 0.5;
  out[at.RUNS] = firstRun[10]! / 10;
}
