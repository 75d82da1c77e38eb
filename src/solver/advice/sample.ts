import { COLUMNS } from '../../engine/position.ts';
import { UNKNOWN, type Boards } from '../packed/boards.ts';
import { scramble } from '../packed/hash.ts';
import { DEAL } from '../packed/moves.ts';
import type { Unseen } from './unseen.ts';

/** Seeded noise, from 0 up to 1. */
export const fractionOf = (seed: number, index: number): number => (scramble(scramble(seed) + index) >>> 0) / 2 ** 32;

/**
 * Gives a face to the card that has just turned or, if none has, deals a row. Returns the faces, which leave `unseen`.
 * `fractionFor` picks among the unseen cards: see `Unseen.draw`.
 */
export function sampleNewCards(
  boards: Boards,
  board: number,
  unseen: Unseen,
  fractionFor: (drawn: number) => number,
): number[] {
  if (!COLUMNS.some((column) => boards.top(board, column) === UNKNOWN)) boards.play(board, DEAL);
  const faces: number[] = [];
  for (let column = 0; column < 10; column++) {
    while (boards.top(board, column) === UNKNOWN) {
      const face = unseen.draw(fractionFor(faces.length));
      faces.push(face);
      boards.identify(board, column, face);
    }
  }
  return faces;
}

/** How many samples make a fair round. A prime, so that any stride visits every slice. */
export const ROUND = 13;

/** A fraction for the card at `index` of a sample. Over a round, that card comes once from each slice of the unseen. */
export function fairFraction(round: number, trial: number, index: number): number {
  const stride = 1 + ((index + 5 * round) % (ROUND - 1));
  const slice = (trial * stride + Math.floor(ROUND * fractionOf(round, index))) % ROUND;
  return (slice + fractionOf(round * ROUND + trial, -index)) / ROUND;
}
