// Turns what the player does to cards into moves, or into the reason why not.
import { frame } from '../../board/frames.ts';
import type { BoardHandlers } from '../../board/handlers.ts';
import { elementsOf } from '../../board/hit-test.ts';
import { shake } from '../../board/motion.ts';
import { rankName } from '../../board/words.ts';
import { fitsOn, KING, rankOf, type Card } from '../../engine/cards.ts';
import type { Position, Shift } from '../../engine/position.ts';
import { runLength } from '../../engine/runs.ts';
import { movesFor, targetsFor } from '../../game/best-target.ts';
import type { Game } from '../../game/game.ts';
import { momentOf } from '../../game/timeline.ts';
import { makeMoves, playerEvents } from './commands.ts';
import { notify, say } from './messages.ts';
import { catchUp, flightMs } from './pace.ts';
import { board } from '../paint/stage.ts';
import { game, isHolding, store, table } from '../table/state.ts';

type From = Parameters<BoardHandlers['send']>[0];

const RUN_RULE = 'Only a run of one suit moves together.';

const positionNow = () => momentOf(game.peek()!).position;
const descends = (cards: readonly Card[]) =>
  cards.every((card, index) => index === 0 || fitsOn(card, cards[index - 1]!));

function countOf({ columns }: Position, { column, row }: From): number {
  const { down, up } = columns[column]!;
  return row === undefined ? runLength(up) : down.length + up.length - row;
}

/** The one rule that newcomers miss, taught once, when they meet it. */
function teachRunRule(more: string): boolean {
  if (table.peek()!.device.knowsRunRule) return false;
  store.changeDevice({ knowsRunRule: true });
  notify('lesson', { text: `${RUN_RULE} ${more}`, actions: { 'Got it': () => notify('lesson') } });
  playerEvents.addEventListener('move', () => notify('lesson'), { once: true });
  return true;
}

function rankRule(card: Card): string {
  const rank = rankOf(card);
  if (rank === KING) return 'A king goes only to an empty column.';
  const higher = rankName(rank + 1);
  return `The ${rankName(rank)} goes on ${higher === '8' ? 'an' : 'a'} ${higher} or an empty column.`;
}

/** Says why `count` cards of a column cannot go: anywhere, or to the column `to`. */
function refuse(position: Position, column: number, count: number, to?: number): void {
  const { down, up } = position.columns[column]!;
  const size = down.length + up.length;
  const target = to === undefined ? undefined : position.columns[to]!.up.at(-1);
  if (size === 0) return say('That column is empty.');
  if (flightMs()) shake(elementsOf(board.drawing!, { column, row: size - count }), flightMs());
  if (count > up.length) return say('That card turns up when the cards on it have moved.');

  const card = up.at(-count)!;
  if (count <= runLength(up) || (target !== undefined && !fitsOn(card, target))) return say(rankRule(card));
  frame(board, 'source', [{ column, row: size - runLength(up) }]);
  if (!descends(up.slice(-count))) say('Cards move together only in order and in one suit.');
  else if (!teachRunRule('A card may lie on any suit, but here only the outlined part can be lifted.')) {
    say(`${RUN_RULE} There is no room to move this one in parts.`);
  }
}

function carry(moves: readonly Shift[]): void {
  makeMoves(moves);
  if (moves.length > 1) teachRunRule(`That one was mixed, so it went in parts, as ${moves.length} moves.`);
}

/** Where repeated clicks have sent one card, so that the next click tries somewhere else. */
let tour: { card: Card; moves: Game['moves']; visited: number[] } | undefined;

function send(from: From): void {
  const position = positionNow();
  const count = countOf(position, from);
  const { down, up } = position.columns[from.column]!;
  const card = up.at(-count);
  if (count === 0 || card === undefined) return refuse(position, from.column, count);

  const isWholeColumn = down.length === 0 && count === up.length;
  const all = targetsFor(position, from.column, count);
  const targets = all.filter((to) => !isWholeColumn || position.columns[to]!.up.length > 0);
  const visited = tour?.card === card && tour.moves === game.peek()!.moves ? tour.visited : [];
  const to = targets.toSorted((a, b) => visited.lastIndexOf(a) - visited.lastIndexOf(b))[0];
  if (to === undefined) {
    return all.length > 0
      ? say('That would only swap one empty column for another.')
      : refuse(position, from.column, count);
  }
  carry(movesFor(position, [from.column, to, count])!);
  tour = { card, moves: game.peek()!.moves, visited: [...visited, from.column] };
}

function drop(from: From, to: number): void {
  const position = positionNow();
  const { up } = position.columns[from.column]!;
  const target = position.columns[to]!.up.at(-1);
  const fitting = target === undefined || up.length === 0 ? 0 : rankOf(target) - rankOf(up.at(-1)!);
  const isFitKnown = from.row === undefined && fitting > 0 && fitting <= up.length && descends(up.slice(-fitting));
  const count = isFitKnown ? fitting : countOf(position, from);
  const moves = movesFor(position, [from.column, to, count]);
  if (moves) carry(moves);
  else refuse(position, from.column, count, to);
}

function lift(from: From): number[] | undefined {
  const position = positionNow();
  const count = countOf(position, from);
  const { up } = position.columns[from.column]!;
  const targets = count > 0 && count <= up.length ? targetsFor(position, from.column, count) : undefined;
  if (targets && (targets.length > 0 || count <= runLength(up))) return targets;
  refuse(position, from.column, count);
  return undefined;
}

export const cardMoves: BoardHandlers = {
  settle: catchUp,
  lift,
  drop,
  send,
  hold(held) {
    isHolding.value = held;
    store.hold(held);
  },
  duration: flightMs,
};
