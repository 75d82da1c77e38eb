// The board in words, for messages and screen readers. Nothing here can name a face-down card.
import { rankOf, suitOf, type Card } from '../engine/cards.ts';
import { COLUMN_COUNT, RUNS_TO_WIN, type Column, type Position } from '../engine/position.ts';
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
