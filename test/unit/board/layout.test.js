import fc from 'fast-check';
import { expect, test } from 'vitest';
import { measureBoard } from '../../../src/board/geometry.ts';
import { gripAt } from '../../../src/board/hit-test.ts';
import { keyName } from '../../../src/board/keys.ts';
import { placeCards } from '../../../src/board/layout.ts';
import { SEEDED } from '../../support/arbitraries.js';
import { CROWDED } from '../../support/positions.js';

const anyRoom = fc.record({
  width: fc.integer({ min: 360, max: 3840 }),
  height: fc.integer({ min: 340, max: 2160 }),
  touch: fc.boolean(),
  largePrint: fc.boolean(),
  shelves: fc.nat(1),
});

test('in any window every card is inside it, and each free card can be hit', () => {
  const fits = (room) => {
    const geometry = measureBoard(room);
    for (const { x, y, pile, row, faceUp, stuck } of placeCards(CROWDED, geometry)) {
      expect(x >= 0 && x + geometry.cardWidth <= room.width && y + geometry.cardHeight <= room.height).toBe(true);
      if (!faceUp || stuck) continue;
      expect(gripAt({ position: CROWDED, geometry }, { x: x + 2, y: y + 2 })).toEqual({ column: pile, row });
    }
  };
  fc.assert(fc.property(anyRoom, fits), { ...SEEDED, numRuns: 300 });
});

test.each([
  ['&', 'Digit1', '1'],
  ['é', 'Digit2', '2'],
  ['7', 'Numpad7', '7'],
  ['я', 'KeyZ', 'z'],
  ['Z', 'KeyY', 'z'],
  ['?', 'Digit7', '?'],
  [';', 'KeyZ', ';'],
])('the key %s at %s is read as %s', (key, code, name) => expect(keyName({ key, code })).toBe(name));
