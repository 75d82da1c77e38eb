// Every change that the player makes to the game goes through here.
import { batch } from '@preact/signals-core';
import { frame } from '../../board/frames.ts';
import { describeMove } from '../../board/describe-move.ts';
import { counted } from '../../game/counted.ts';
import { parseStep } from '../../engine/notation.ts';
import { COLUMNS, type Move } from '../../engine/position.ts';
import { isWon, refusalOf } from '../../engine/rules.ts';
import type { Game } from '../../game/game.ts';
import { playMoves } from '../../game/play.ts';
import { momentOf } from '../../game/timeline.ts';
import { startClock, stopClock, takeTime } from './clock.ts';
import { say, speak } from './messages.ts';
import { catchUp, showInTurn } from './pace.ts';
import { board } from '../paint/stage.ts';
import { game, isReturning, store, table } from '../table/state.ts';

/** Fires `move` after the player has changed the position, and `win` as well if that won the game. */
export const playerEvents = new EventTarget();

const MOST_SPOKEN_MOVES = 12;

function wordsFor(before: Game, after: Game): string {
  const steps = after.cursor - before.cursor;
  if (steps < 0) return `Took back ${counted(-steps, 'move')}.`;
  const last = after.cursor - 1;
  const words = describeMove(
    momentOf(after, last).position,
    parseStep(after.moves, last)!.move,
    momentOf(after).position,
  );
  return steps > 1 ? `${counted(steps, 'move')}. ${steps > MOST_SPOKEN_MOVES ? '' : words}` : words;
}

/** Stores the game first; the board then catches up, move by move if `inTurn`. */
function commit(next: Game | undefined, inTurn = false): void {
  const before = game.peek();
  if (!before || !next || next === before) return;
  const { position } = momentOf(next);
  batch(() => {
    catchUp();
    isReturning.value = false;
    store.play({ ...next, playedMs: next.playedMs + takeTime() });
    if (inTurn) showInTurn(before.cursor + 1, next.cursor);
  });
  if (next.result) stopClock();
  else startClock();
  say('');
  if (next.cursor !== before.cursor) speak(() => wordsFor(before, next));
  if (table.peek()!.settings.sound)
    void import('./sounds.ts').then((sounds) => sounds.playFor(momentOf(before).position, position));
  playerEvents.dispatchEvent(new Event('move'));
  if (isWon(position)) playerEvents.dispatchEvent(new Event('win'));
}

/** Applies one of the changes in `game/play.ts`. */
export const change = (how: (current: Game) => Game | undefined): void => commit(game.peek() && how(game.peek()!));

export const makeMoves = (moves: readonly Move[]): void => commit(playMoves(game.peek()!, moves), true);

export function dealRow(): void {
  if (!game.peek()) return;
  catchUp();
  const { position } = momentOf(game.peek()!);
  const refusal = refusalOf(position, 'deal');
  if (!refusal) return makeMoves(['deal']);
  if (refusal === 'no-stock') return say('The stock is empty.');
  frame(
    board,
    'gap',
    COLUMNS.filter((column) => position.columns[column]!.up.length === 0).map((column) => ({ column })),
  );
  say('Fill every empty column before you deal.');
}

/** A hint or a question to the solver makes a later win not clean. */
export function markAssisted(): void {
  const current = game.peek()!;
  if (!current.assisted && !current.result) store.play({ ...current, assisted: true });
}
