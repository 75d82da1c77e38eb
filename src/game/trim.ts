import { makePosition, STEP_LENGTH } from '../engine/notation.ts';
import type { Game } from './game.ts';
import { lineLength, momentOf } from './timeline.ts';

/** The same board and score with at most `most` moves of history. Moves to undo are kept before moves to redo. */
export function trimHistory(game: Game, most: number): Game {
  if (lineLength(game) <= most) return game;
  const first = Math.max(0, game.cursor - most);
  const { position, moveCount } = momentOf(game, first);
  return {
    ...game,
    ...(first > 0 && { cut: { position: makePosition(position), moveCount } }),
    moves: game.moves.slice(first * STEP_LENGTH, (first + most) * STEP_LENGTH),
    cursor: game.cursor - first,
  };
}
