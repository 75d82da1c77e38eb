import { deal } from '../engine/deal.ts';
import { parsePosition, parseStep, STEP_LENGTH } from '../engine/notation.ts';
import type { Position } from '../engine/position.ts';
import { play } from '../engine/rules.ts';
import type { Game } from './game.ts';
import { isSame } from './order.ts';

const CHECKPOINT_GAP = 128;

/** The board at one point of a game. Stock deals are free, so they are not in `moveCount`. */
export interface Moment {
  readonly position: Position;
  readonly moveCount: number;
}

/**
 * Moments of the line last asked about, by cursor: checkpoints, and those next to the game's own cursor.
 * So a move or an undo costs the same in a game of any length.
 */
let memo: { game: Game; moments: Map<number, Moment> } | undefined;

export const lineLength = (game: Game): number => Math.ceil(game.moves.length / STEP_LENGTH);

function startOf({ suits, deal: number, cut, puzzle }: Game): Moment | undefined {
  const text = (cut ?? puzzle)?.position;
  const position = text === undefined ? deal(suits, number) : parsePosition(suits, text).value;
  return position && { position, moveCount: cut?.moveCount ?? 0 };
}

const isWorthKeeping = (game: Game, cursor: number) =>
  cursor % CHECKPOINT_GAP === 0 || Math.abs(cursor - game.cursor) <= 1;

const startsAlike = (a: Game, b: Game) =>
  a.suits === b.suits && a.deal === b.deal && isSame(a.cut ?? a.puzzle, b.cut ?? b.puzzle);

function momentsOf(game: Game): Map<number, Moment> {
  if (!memo || !startsAlike(memo.game, game)) {
    const start = startOf(game);
    memo = { game, moments: new Map(start && [[0, start]]) };
  }
  const { game: last, moments } = memo;
  if (last.cursor !== game.cursor) {
    for (let cursor = last.cursor - 1; cursor <= last.cursor + 1; cursor++)
      if (!isWorthKeeping(game, cursor)) moments.delete(cursor);
  }
  if (last.moves !== game.moves) {
    const lineTo = ({ moves }: Game, cursor: number) => moves.slice(0, cursor * STEP_LENGTH);
    // Latest first, since the lines share all that comes before a moment that they share.
    for (const cursor of [...moments.keys()].sort((a, b) => b - a)) {
      if (lineTo(game, cursor) === lineTo(last, cursor)) break;
      moments.delete(cursor);
    }
  }
  memo.game = game;
  return moments;
}

function momentAfter(game: Game, moment: Moment, cursor: number): Moment | undefined {
  const move = parseStep(game.moves, cursor)?.move;
  const position = move && play(moment.position, move);
  return position && { position, moveCount: moment.moveCount + (move === 'deal' ? 0 : 1) };
}

/** The board after `cursor` moves, or nothing if the game does not replay that far. */
export function replayTo(game: Game, cursor: number): Moment | undefined {
  if (cursor > lineLength(game)) return undefined;
  const moments = momentsOf(game);
  let index = cursor;
  while (index > 0 && !moments.has(index)) index--;
  let moment = moments.get(index);
  while (moment && index < cursor) {
    moment = momentAfter(game, moment, index++);
    if (moment && isWorthKeeping(game, index)) moments.set(index, moment);
  }
  return moment;
}

/** Every game from outside must pass this before it is used. */
export const replays = (game: Game): boolean =>
  game.cursor <= lineLength(game) && replayTo(game, lineLength(game)) !== undefined;

/** The board of a game that is known to replay. */
export const momentOf = (game: Game, cursor = game.cursor): Moment => replayTo(game, cursor)!;

/** The first cursor at which a test holds. It must hold at `until`, and never stop holding before that. */
export function firstCursorWhere(game: Game, until: number, holds: (position: Position) => boolean): number {
  let cursor = 0;
  while (cursor + CHECKPOINT_GAP < until && !holds(momentOf(game, cursor + CHECKPOINT_GAP).position))
    cursor += CHECKPOINT_GAP;
  for (let moment = momentOf(game, cursor); !holds(moment.position); cursor++)
    moment = momentAfter(game, moment, cursor)!;
  return cursor;
}
