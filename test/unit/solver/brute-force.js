// Searches on the engine alone, to check the packed ones against.
import { faceOf, rankOf } from '../../../src/engine/cards.ts';
import { finishedRun, identifyCards } from '../../../src/engine/notation.ts';
import { COLUMNS } from '../../../src/engine/position.ts';
import { legalMoves, play } from '../../../src/engine/rules.ts';
import { scramble } from '../../../src/solver/packed/hash.ts';
import { ExhaustiveSearch } from '../../../src/solver/search/exhaustive.ts';

const SUITS = [0, 1, 2, 3];

/** Equal for positions that differ only in twins or, with no stock left, in the order of their columns. */
function keyOf({ columns, stock }) {
  const piles = columns.map(({ down, up }) => `${down.map(faceOf).join()}|${up.map(faceOf).join()}`);
  return `${stock.length}/${(stock.length > 0 ? piles : piles.sort()).join('/')}`;
}

/** Breadth first: whether a position that passes `isGoal` can be reached, in how few moves, and past how many others. */
export function bruteForce(start, isGoal) {
  const seen = new Set([keyOf(start)]);
  for (let layer = [start], depth = 0; layer.length > 0; depth++) {
    if (layer.some(isGoal)) return { isFound: true, depth, size: seen.size };
    layer = layer
      .flatMap((position) => legalMoves(position).map((move) => play(position, move)))
      .filter((position) => seen.size < seen.add(keyOf(position)).size);
  }
  return { isFound: false, size: seen.size };
}

/** How many positions the packed search expands before it has seen them all, if that is at most `limit`. */
export function countPositions(position, limit) {
  const search = new ExhaustiveSearch(() => false, 100_000).begin(position);
  for (let count = 1; count <= limit; count++) if (search.advance(1) === 'none') return count;
  return undefined;
}

/** Four suits' cards, scattered. The top rows hold mostly every other rank, so many of these are lost. */
export function crampedPosition(seed, rows = 0) {
  let draws = 0;
  const below = (limit) => (scramble(seed * 1000 + draws++) >>> 0) % limit;
  const cards = SUITS.flatMap(finishedRun)
    .map((card) => ({ card, height: below(100) + (rankOf(card) % 2 === 0 ? 40 : 0) }))
    .sort((a, b) => a.height - b.height)
    .map(({ card }) => card);
  const stock = cards.splice(cards.length - rows * 10);
  const columns = COLUMNS.map((column) => cards.filter((_, index) => index % 10 === column)).map((up) => ({
    down: up.splice(0, below(3)),
    up,
  }));
  return identifyCards({ suits: 4, columns, stock, done: SUITS.map(finishedRun) }).value;
}
