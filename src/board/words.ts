// The board in words, for messages and screen readers. Nothing here can name a face-down card.
import { rankOf, suitOf, type Card } from '../engine/cards.ts';
import { COLUMN_COUNT, RUNS_TO_WIN, type Column, type Move, type Position } from '../engine/position.ts';
import { counted } from '../game/counted.ts';
import { setAttribute, type Board } from './board.ts';

const RANK_NAMES = ['ace', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'jack', 'queen', 'king'];
const SUIT_NAMES = ['spades', 'hearts', 'clubs', 'diamonds'];

export const rankName = (rank: number): string => RANK_NAMES[rank]!;
export const suitName = (suit: number): string => SUIT_NAMES[suit]!;
export const cardName = (card: Card): string => `${rankName(rankOf(card))} of ${suitName(suitOf(card))}`;

export const cardsFrom = (cards: readonly Card[]): string =>
  cardName(cards[0]!) + (cards.length > 1 ? ` and ${counted(cards.length - 1, 'card')} on it` : '');

const columnWords = ({ down, up }: Column) =>
  up.length === 0
    ? 'empty'
    : [...up.map(cardName).reverse(), ...(down.length ? [`${down.length} face down`] : [])].join(', ');

export function labelBoard({ slots, stock }: Board, position: Position): void {
  position.columns.forEach((column, index) => {
    setAttribute(slots[index]!, 'aria-label', `Column ${index + 1}: ${columnWords(column)}`);
  });
  const dealsLeft = counted(position.stock.length / COLUMN_COUNT, 'deal');
  setAttribute(stock, 'aria-label', `Deal from the stock, ${dealsLeft} left`);
  setAttribute(stock.nextElementSibling!, 'aria-label', `${position.done.length} of ${RUNS_TO_WIN} runs finished`);
}

/** What happened between two positions. */
export function describeMove(before: Position, move: Move, after: Position): string {
  const sentences: string[] = [];
  if (move === 'deal') {
    sentences.push(`Dealt ${before.stock.slice(0, COLUMN_COUNT).map(cardName).join(', ')}.`);
  } else {
    const [from, to, count] = move;
    sentences.push(`Moved ${cardsFrom(before.columns[from]!.up.slice(-count))} to column ${to + 1}.`);
  }
  for (const run of after.done.slice(before.done.length))
    sentences.push(`Finished a run of ${suitName(suitOf(run[0]!))}.`);
  after.columns.forEach(({ down, up }, index) => {
    const was = before.columns[index]!;
    if (down.length < was.down.length && up.length > 0)
      sentences.push(`Turned up ${cardName(up[0]!)} in column ${index + 1}.`);
    else if (up.length === 0 && was.up.length > 0) sentences.push(`Column ${index + 1} is empty.`);
  });
  return sentences.join(' ');
}
