// With one suit, two top runs that share a rank can swap their lower ends, and swap them back. So what counts is which
// heads and which tails are on top, and not which tail hangs from which head.
import { ACE, KING } from '../../../engine/cards.ts';
import { NO_CARD, type Boards } from '../../packed/boards.ts';
import { scramble } from '../../packed/hash.ts';
import { packShift, type PackedMove } from '../../packed/moves.ts';

/** The highest card of a column's top run; above any rank if it has none. */
export const headOf = (boards: Boards, board: number, column: number): number =>
  boards.top(board, column) + boards.run(board, column) - 1;

/** The same for tables of one search that differ only by swaps, or in the order of their open columns. */
export function hashBarSwaps(boards: Boards, board: number): number {
  let hash = boards.runsDone(board);
  for (let column = 0; column < 10; column++) {
    const below = boards.height(board, column) - boards.run(board, column);
    const place = below === 0 ? 1 : 2 + column * 128 + below;
    hash = (hash + scramble(place * 64 + headOf(boards, board, column)) + scramble(boards.top(board, column))) | 0;
  }
  return hash;
}

const tails = new Uint8Array(10);

/** The swaps that finish a column's top run, if there are any. */
export function finishingMoves(boards: Boards, board: number, column: number): PackedMove[] | undefined {
  if (headOf(boards, board, column) !== KING) return undefined;
  for (let other = 0; other < 10; other++) tails[other] = boards.top(board, other);
  const moves: PackedMove[] = [];
  for (let tail = tails[column]!; tail > ACE;) {
    let giver = column;
    for (let other = 0; other < 10; other++) {
      if (tails[other]! < tails[giver]! && headOf(boards, board, other) >= tail) giver = other;
    }
    if (giver === column) return undefined;
    moves.push(packShift(giver, column, tail - tails[giver]!));
    tails[column] = tails[giver]!;
    tails[giver] = tail;
    tail = tails[column]!;
  }
  return moves;
}

/** The first empty column, or -1. */
function firstGap(boards: Boards, board: number): number {
  for (let column = 0; column < 10; column++) if (boards.top(board, column) === NO_CARD) return column;
  return -1;
}

/** One way for each rank to fill the first empty column with the lower end of a run. */
export function splitsIntoGap(boards: Boards, board: number): PackedMove[] {
  const gap = firstGap(boards, board);
  const moves: PackedMove[] = [];
  for (let column = 0, ranks = 0; column < 10 && gap >= 0; column++) {
    for (let count = 1; count < boards.run(board, column); count++) {
      const rank = 1 << (boards.top(board, column) + count);
      if (!(ranks & rank)) moves.push(packShift(column, gap, count));
      ranks |= rank;
    }
  }
  return moves;
}
