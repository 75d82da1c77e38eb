import { deal } from '../engine/deal.ts';
import { parsePosition, parseStep, STEP_LENGTH } from '../engine/notation.ts';
import type { Position } from '../engine/position.ts';
import { play } from '../engine/rules.ts';
import type { Game } from './game.ts';

const CHECKPOINT_GAP = 64;

/** The board at one point of a game. Stock deals are free, so they are not in `moveCount`. */
export interface Moment {
  readonly position: Position;
  readonly moveCount: number;
}

/** Checkpoints along the line last asked about, so that a move or an undo costs the same in a game of any length. */
let memo = { start: '', moves: '', checkpoints: [] as Moment[] };

export const lineLength = (game: Game): number => Math.ceil(game.moves.length / STEP_LENGTH);

function startOf({ suits, deal: number, cut, puzzle }: Game): Moment | undefined {
  const text = (cut ?? puzzle)?.position;
  const position = text === undefined ? deal(suits, number) : parsePosition(suits, text).value;
  return position && { position, moveCount: cut?.moveCount ?? 0 };
}

function checkpointsOf(game: Game): Moment[] {
  const start = JSON.stringify([game.suits, game.deal, game.cut ?? game.puzzle]);
  const checkpoints = start === memo.start ? memo.checkpoints : [];
  const leadsTo = (moves: string) => moves.slice(0, (checkpoints.length - 1) * CHECKPOINT_GAP * STEP_LENGTH);
  while (checkpoints.length > 1 && leadsTo(game.moves) !== leadsTo(memo.moves)) checkpoints.pop();
  const first = checkpoints[0] ?? startOf(game);
  if (first) checkpoints[0] = first;
  memo = { start, moves: game.moves, checkpoints };
  return checkpoints;
}

/** The board after `cursor` moves, or nothing if the game does not replay that far. */
export function replayTo(game: Game, cursor: number): Moment | undefined {
  const checkpoints = checkpointsOf(game);
  const nearest = Math.min(Math.floor(cursor / CHECKPOINT_GAP), checkpoints.length - 1);
  let moment = checkpoints[nearest];
  for (let index = nearest * CHECKPOINT_GAP; moment && index < cursor;) {
    const move = parseStep(game.moves, index++)?.move;
    const position = move && play(moment.position, move);
    moment = position && { position, moveCount: moment.moveCount + (move === 'deal' ? 0 : 1) };
    if (moment && index % CHECKPOINT_GAP === 0) checkpoints[index / CHECKPOINT_GAP] = moment;
  }
  return moment;
}

/** Every game from outside must pass this before it is used. */
export const replays = (game: Game): boolean =>
  game.cursor <= lineLength(game) && replayTo(game, lineLength(game)) !== undefined;

/** The board of a game that is known to replay. */
export const momentOf = (game: Game, cursor = game.cursor): Moment => replayTo(game, cursor)!;
