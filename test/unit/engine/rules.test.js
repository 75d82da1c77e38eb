import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cardCode } from '../../../src/engine/cards.ts';
import { deal, freshDeck } from '../../../src/engine/deal.ts';
import { viewOf } from '../../../src/engine/position.ts';
import { isWon, legalMoves, play, refusalOf } from '../../../src/engine/rules.ts';
import { anyLine, SEEDED } from '../../support/arbitraries.js';
import { ONE_MOVE_FROM_WIN, positionOf } from '../../support/positions.js';

const codes = (cards) => cards.map(cardCode).join(' ');
const sorted = (cards) => cards.toSorted((a, b) => a - b);

test('deal 14934 is the published one', () => {
  const { columns, stock } = deal(4, 14934);
  expect(codes(columns.flatMap(({ up }) => up))).toBe('5S 2D 6H 5D KH 2H JH 6H 2C KD');
  expect(codes(stock.slice(0, 10))).toBe('6D 9S AC 4C AH TH 9C 6C 6S 9D');
  expect(columns.map(({ down }) => down.length)).toEqual([5, 5, 5, 5, 4, 4, 4, 4, 4, 4]);
});

test('every position holds the 104 cards once each, with no face-down card on top', () => {
  const holdsTheDeck = ({ suits, positions }) => {
    for (const { columns, stock, done } of positions.slice(-20)) {
      const cards = [...columns.flatMap(({ down, up }) => [...down, ...up]), ...stock, ...done.flat()];
      expect(sorted(cards)).toEqual(sorted(freshDeck(suits)));
      expect(columns.some(({ down, up }) => down.length > 0 && up.length === 0)).toBe(false);
    }
  };
  fc.assert(fc.property(anyLine(), holdsTheDeck), SEEDED);
});

test('playing leaves the old position as it was', () => {
  const isUntouched = ({ positions }) => {
    const before = structuredClone(positions.at(-1));
    for (const move of legalMoves(before)) play(positions.at(-1), move);
    expect(positions.at(-1)).toEqual(before);
  };
  fc.assert(fc.property(anyLine(), isUntouched), SEEDED);
});

test.each([
  [[0, 1, 1], undefined],
  [[0, 3, 2], 'not-a-run'],
  [[2, 3, 2], undefined],
  [[2, 0, 1], 'wrong-rank'],
  [[4, 5, 1], 'wrong-rank'],
  [[4, 9, 1], undefined],
  [[4, 9, 2], 'no-such-cards'],
  [[0, 0, 1], 'no-such-cards'],
  [[0, 1, 0], 'no-such-cards'],
  [[0, 1, 1.5], 'no-such-cards'],
  [[0, 10, 1], 'no-such-cards'],
  ['deal', 'empty-column'],
])('the move %j meets the refusal %s', (move, refusal) => {
  expect(refusalOf(positionOf(4, '8H 7S / 8D / 8C 7C / 9S / * | KS / AS', { rows: 5 }), move)).toBe(refusal);
});

test('a view holds nothing of the hidden cards', () => {
  const position = deal(4, 5);
  const columns = position.columns.map(({ down, up }) => ({ down: down.toReversed(), up }));
  expect(viewOf({ ...position, columns, stock: position.stock.toReversed() })).toEqual(viewOf(position));
});

test('the eighth run wins', () => {
  expect(isWon(ONE_MOVE_FROM_WIN)).toBe(false);
  expect(isWon(play(ONE_MOVE_FROM_WIN, [1, 0, 1]))).toBe(true);
});
