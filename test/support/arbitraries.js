import fc from 'fast-check';
import { deal, LAST_DEAL } from '../../src/engine/deal.ts';
import { randomLine } from './random-play.js';

export const SEEDED = { seed: 2027, numRuns: 60 };

/** A deal and up to `most` random legal moves in it. */
export const anyLine = (most = 200) =>
  fc
    .tuple(
      fc.constantFrom(1, 2, 4),
      fc.integer({ min: 1, max: LAST_DEAL }),
      fc.array(fc.nat(), { maxLength: most, size: 'max' }),
    )
    .map(([suits, number, picks]) => ({ suits, number, ...randomLine(deal(suits, number), picks) }));
