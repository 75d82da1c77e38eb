import { NO_CARD, UNKNOWN, type Boards } from '../../../packed/boards.ts';
import { countOf, sourceOf } from '../../../packed/moves.ts';
import { columnsByRank, mostObvious } from '../../features/obvious-moves.ts';
import { ON_BREAK, ON_FLOOR, ON_HIDDEN } from '../../features/survey.ts';
import type { Unseen } from '../../unseen.ts';
import { finishingMoves, headOf } from '../runs.ts';
import * as at from './layout.ts';

function hasTopRunFrom(boards: Boards, board: number, head: number): boolean {
  for (let column = 0; column < 10; column++) if (headOf(boards, board, column) === head) return true;
  return false;
}

function finishRun(boards: Boards, board: number): boolean {
  for (let column = 0; column < 10; column++) {
    const moves = finishingMoves(boards, board, column);
    if (!moves) continue;
    for (const move of moves) boards.play(board, move);
    return true;
  }
  return false;
}

/** Makes every move that needs no empty column and no new card, and describes the choices that this gives up. */
export function makeSureMoves(boards: Boards, board: number, unseen: Unseen, out: Float32Array): void {
  for (let move = mostObvious(boards, board); ;) {
    if (move === 0) {
      if (columnsByRank[0] === 0 || !finishRun(boards, board)) return;
      out[at.SURE_FINISHES]! += 0.5;
      move = mostObvious(boards, board);
      continue;
    }
    const head = headOf(boards, board, sourceOf(move));
    const under = boards.top(board, sourceOf(move), countOf(move));
    const footing = under === NO_CARD ? ON_FLOOR : under === UNKNOWN ? ON_HIDDEN : ON_BREAK;
    out[at.SURE_MERGES + footing]! += 0.5;
    boards.play(board, move);
    move = mostObvious(boards, board);
    if (columnsByRank[head + 1] !== 0) continue;
    out[at.LAST_TAKERS + footing]! += (4 * unseen.byRank[head]!) / (unseen.total + 1);
    if (hasTopRunFrom(boards, board, head)) out[at.CONTESTED_TAKERS]! += 0.5;
  }
}
