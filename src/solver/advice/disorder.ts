// Disorder is a quick measure of a table: a price for what each card lies on, less a reward for long runs.
// It steers the search, and it falls with any advice that neither turns a card nor deals.
import { NO_CARD, UNKNOWN, type Boards } from '../packed/boards.ts';
import { countOf, sourceOf, targetOf, type PackedMove } from '../packed/moves.ts';

export const P = {
  OFF_SUIT: 140,
  BREAK: 200,
  HIDDEN: 240,
  FLOOR: 280,
  SQ: 1,
  SET: 0,
  KEEP: 0,
  STRAY: 200,
  STEP: 30,
  LEN: 0.002,
  DIS: 0.0003,
};

function linkPrice(card: number, under: number): number {
  if (under === card + 1) return 0;
  if (under === NO_CARD) return P.FLOOR;
  if (under === UNKNOWN) return P.HIDDEN;
  return (under & 15) === (card & 15) + 1 ? P.OFF_SUIT : P.BREAK;
}

/** How much a shift adds to the disorder of a board. */
export function disorderChange(boards: Boards, board: number, move: PackedMove): number {
  const from = sourceOf(move);
  const to = targetOf(move);
  const count = countOf(move);
  const card = boards.top(board, from) + count - 1;
  const target = boards.top(board, to);
  const left = boards.run(board, from) - count;
  const joined = target === card + 1 ? boards.run(board, to) : 0;
  const change =
    linkPrice(card, target) - linkPrice(card, boards.top(board, from, count)) + 2 * P.SQ * count * (left - joined);
  return joined + count === 13 ? change - linkPrice(target + joined - 1, boards.top(board, to, joined)) : change;
}
