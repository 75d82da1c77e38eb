import type { Card } from '../engine/cards.ts';
import { parseStep } from '../engine/notation.ts';
import { hiddenCount, type Position } from '../engine/position.ts';
import type { Game } from './game.ts';
import { momentOf } from './timeline.ts';

/** The cursor just after a count that only ever falls last fell, up to `until`; 0 if it never did. */
function lastFall(game: Game, until: number, count: (position: Position) => number): number {
  const countAt = (cursor: number) => count(momentOf(game, cursor).position);
  const now = countAt(until);
  let [low, high] = [0, until];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (countAt(middle) === now) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The latest earlier point at which a card had just turned up. */
export const lastTurnCursor = (game: Game): number | undefined =>
  lastFall(game, Math.max(0, game.cursor - 1), hiddenCount) || undefined;

export function beforeLastDealCursor(game: Game): number | undefined {
  const after = lastFall(game, game.cursor, ({ stock }) => stock.length);
  return after > 0 ? after - 1 : undefined;
}

/** The card last moved and the card last turned up, for a player who returns. */
export function lastCards(game: Game): { moved?: Card; turned?: Card } {
  const before = (cursor: number) => momentOf(game, cursor - 1).position.columns;
  const move = parseStep(game.moves, game.cursor - 1)?.move;
  const moved = move && move !== 'deal' ? before(game.cursor)[move[0]]!.up.at(-move[2]) : undefined;
  const turn = lastFall(game, game.cursor, hiddenCount);
  if (turn === 0) return { moved };
  const after = momentOf(game, turn).position.columns;
  return {
    moved,
    turned: before(turn)
      .find(({ down }, index) => down.length > after[index]!.down.length)!
      .down.at(-1),
  };
}
