import { ACE, KING } from '../../engine/cards.ts';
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

/** Measures the `shown` board with one sample of the new cards of `board` on it, and leaves `unseen` as it was. */
function measureSample(
  boards: Boards,
  board: number,
  shown: number,
  unseen: Unseen,
  fractionFor: (drawn: number) => number,
  measure: () => number,
): number {
  boards.copy(board, shown);
  const faces = sampleNewCards(boards, shown, unseen, fractionFor);
  const result = measure();
  for (const face of faces) unseen.add(face, 1);
  return result;
}

/** The average of `measure` on the `shown` board, over fair rounds of the new cards of `board`. */
export function averageOverRounds(
  boards: Boards,
  board: number,
  shown: number,
  unseen: Unseen,
  firstRound: number,
  rounds: number,
  measure: () => number,
): number {
  let sum = 0;
  for (let trial = 0; trial < rounds * ROUND; trial++) {
    const round = firstRound + Math.floor(trial / ROUND);
    sum += measureSample(boards, board, shown, unseen, (index) => fairFraction(round, trial % ROUND, index), measure);
  }
  return sum / (rounds * ROUND);
}

/** The same over every rank that could turn. The two likeliest suits of a rank stand for all of them. */
export function averageOverCards(
  boards: Boards,
  board: number,
  shown: number,
  unseen: Unseen,
  measure: () => number,
): number {
  const { byFace, byRank, total } = unseen;
  let sum = 0;
  for (let rank = ACE; rank <= KING; rank++) {
    const likeliest = [rank, rank + 16, rank + 32, rank + 48].sort((a, b) => byFace[b]! - byFace[a]!).slice(0, 2);
    const share = byRank[rank]! / (byFace[likeliest[0]!]! + byFace[likeliest[1]!]!) / total;
    for (const face of likeliest.filter((other) => byFace[other]! > 0)) {
      const fraction = unseen.fractionAt(face);
      // A finished run can turn a second card, which is drawn by chance.
      const fractionFor = (index: number) => (index === 0 ? fraction : fractionOf(face, index));
      sum += measureSample(boards, board, shown, unseen, fractionFor, measure) * share * byFace[face]!;
    }
  }
  return sum;
}
