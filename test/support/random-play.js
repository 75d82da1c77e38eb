import { legalMoves, play } from '../../src/engine/rules.ts';

/** Plays one legal move for each pick, while there is one. */
export function randomLine(start, picks) {
  const positions = [start];
  const moves = [];
  for (const pick of picks) {
    const choices = legalMoves(positions.at(-1));
    if (choices.length === 0) break;
    moves.push(choices[pick % choices.length]);
    positions.push(play(positions.at(-1), moves.at(-1)));
  }
  return { positions, moves };
}

/** A repeatable stand-in for `Math.random`. */
export function seededRandom(seed) {
  let state = seed;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}
