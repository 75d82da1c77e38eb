import fc from 'fast-check';
import { expect, test } from 'vitest';
import { faceOf } from '../../../src/engine/cards.ts';
import { deal } from '../../../src/engine/deal.ts';
import { makePosition, makeStep, parsePosition, parseStep } from '../../../src/engine/notation.ts';
import { anyLine, SEEDED } from '../../support/arbitraries.js';

const faces = ({ columns, stock }) =>
  [...columns.flatMap(({ down, up }) => [down, up]), stock].map((pile) => pile.map(faceOf));

test('moves make the round trip', () => {
  const column = fc.integer({ min: 0, max: 9 });
  const move = fc.oneof(fc.constant('deal'), fc.tuple(column, column, fc.integer({ min: 1, max: 13 })));
  const roundTrips = (steps) => {
    const line = steps.map(makeStep).join('');
    expect(steps.map((_, index) => parseStep(line, index))).toEqual(steps);
    expect(parseStep(line, steps.length)).toBeUndefined();
  };
  fc.assert(fc.property(fc.array(fc.record({ move, joined: fc.boolean() })), roundTrips), SEEDED);
});

test('positions make the round trip', () => {
  const roundTrips = ({ suits, positions }) => {
    expect(faces(parsePosition(suits, makePosition(positions.at(-1))).value)).toEqual(faces(positions.at(-1)));
  };
  fc.assert(fc.property(anyLine(), roundTrips), SEEDED);
});

test('a position with one character changed, or read at another suit count, is refused', () => {
  const text = makePosition(deal(4, 9));
  const isRefused = (at, character) => {
    fc.pre(text[at] !== character);
    expect(parsePosition(4, text.slice(0, at) + character + text.slice(at + 1)).error).toBeTypeOf('string');
  };
  fc.assert(fc.property(fc.nat(text.length - 1), fc.string({ maxLength: 1 }), isRefused), { ...SEEDED, numRuns: 500 });
  expect(parsePosition(2, text).error).toMatch(/2-suit/);
});
