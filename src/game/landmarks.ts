import type { Card } from '../engine/cards.ts';
import { parseStep } from '../engine/notation.ts';
import { hiddenCount, type Position } from '../engine/position.ts';
import type { Game } from './game.ts';
import { firstCursorWhere, momentOf } from './timeline.ts';

/** Something that only ever falls. */
type Count = (position: Position) => number;

const stockSize: Count = ({ stock }) => stock.length;

/** The cursor just after a count last fell, up to `until`; 0 if it never did. */
function lastFall(game: Game, until: number, count: Count): number {
  const now = count(momentOf(game, until).position);
  return firstCursorWhere(game, until, (position) => count(position) === now);
}

const hasFallen = (game: Game, until: number, count: Count) =>
  count(momentOf(game, until).position) < count(momentOf(game, 0).position);

export const hasEarlierTurn = (game: Game): boolean => hasFallen(game, Math.max(0, game.cursor - 1), hiddenCount);

/** The latest earlier point at which a card had just turned up, if `hasEarlierTurn`. */
export const lastTurnCursor = (game: Game): number => lastFall(game, game.cursor - 1, hiddenCount);

export const hasDealt = (game: Game): boolean => hasFallen(game, game.cursor, stockSize);

/** Only if `hasDealt`. */
export const beforeLastDealCursor = (game: Game): number => lastFall(game, game.cursor, stockSize) - 1;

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
