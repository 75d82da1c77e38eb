import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { makeCard, RANK_LETTERS, SUIT_LETTERS } from '../../../src/engine/cards.ts';
import { planMixedMove } from '../../../src/engine/mixed-run.ts';
import { legalMoves, play, replay } from '../../../src/engine/rules.ts';

const cards = (text) =>
  (text.match(/\w\w/g) ?? []).map(([rank, suit]) => makeCard(RANK_LETTERS.indexOf(rank), SUIT_LETTERS.indexOf(suit)));
const column = (up, down = []) => ({ down, up });
/** Columns that are not given hold an ace, which takes nothing. */
const tableOf = (columns) => ({
  suits: 4,
  columns: Array.from({ length: 10 }, (_, i) => columns[i] ?? column(cards('AD'))),
  stock: [],
  done: [],
});
const table = (...texts) => tableOf(texts.map((text) => column(cards(text))));

function carried({ columns }, count) {
  const [{ down, up }, target, ...others] = columns;
  const source = up.length > count ? column(up.slice(0, -count), down) : column(down.slice(-1), down.slice(0, -1));
  return [source, column([...target.up, ...up.slice(-count)]), ...others];
}

const suit = fc.integer({ min: 0, max: 3 });
const anyCard = fc.tuple(fc.integer({ min: 0, max: 12 }), suit).map(([rank, s]) => makeCard(rank, s));
const drags = (longest, mostOthers) =>
  fc
    .record({
      rank: fc.integer({ min: 1, max: 12 }),
      suits: fc.array(suit, { minLength: 2, maxLength: longest, size: 'max' }),
      under: fc.array(anyCard, { maxLength: 1 }),
      down: fc.array(anyCard, { maxLength: 1 }),
      toGap: fc.boolean(),
      others: fc.array(fc.array(anyCard, { maxLength: 1 }), { maxLength: mostOthers, size: 'max' }),
    })
    .map(({ rank, suits, under, down, toGap, others }) => {
      const run = suits.slice(0, rank + 1).map((s, i) => makeCard(rank - i, s));
      const target = toGap || rank === 12 ? [] : [makeCard(rank + 1, 0)];
      const columns = [column([...under, ...run], down), column(target), ...others.map((up) => column(up))];
      return { position: tableOf(columns), count: run.length };
    });

/** Breadth first, moving the dragged cards only. */
function fewestMoves(start, count) {
  const floors = start.columns.map(({ up }, i) => up.length - (i === 0 ? count : 0));
  const goal = JSON.stringify(carried(start, count));
  const seen = new Set();
  for (let level = [start], length = 0; level.length > 0; length++) {
    if (level.some(({ columns }) => JSON.stringify(columns) === goal)) return length;
    level = level.flatMap((position) =>
      legalMoves(position)
        .filter(([from, , lifted]) => position.columns[from].up.length - lifted >= floors[from])
        .map((move) => play(position, move))
        .filter(({ columns }) => !seen.has(JSON.stringify(columns)) && seen.add(JSON.stringify(columns))),
    );
  }
}

describe('planMixedMove', () => {
  it('moves a run of one suit at once', () => {
    expect(planMixedMove(table('7S 6S', '8H'), 0, 1, 2)).toEqual([[0, 1, 2]]);
  });

  it.each([
    ['an empty column', ''],
    ['a free card', '7C'],
  ])('parks on %s', (_, parking) => {
    expect(planMixedMove(table('7S 6H 5H', '8H', parking), 0, 1, 3)).toEqual([
      [0, 2, 2],
      [0, 1, 1],
      [2, 1, 2],
    ]);
  });

  it.each([
    ['there is no room', table('7S 6H', '8H'), 1, 2],
    ['the cards do not descend', table('7S 5H', '8H', ''), 1, 2],
    ['the target does not take them', table('7S 6H', '9H', ''), 1, 2],
    ['there are too few cards', table('7S 6H', '8H', ''), 1, 3],
    ['the target is the source', table('7S 6H', '8H', ''), 0, 2],
    ['parking would finish a run', table('3S 2H AH', '4S', 'KH QH JH TH 9H 8H 7H 6H 5H 4H 3H'), 1, 3],
  ])('has no plan if %s', (_, position, to, count) => {
    expect(planMixedMove(position, 0, to, count)).toBeUndefined();
  });

  it('moves exactly the run, by legal moves', () => {
    let planned = 0;
    const property = fc.property(drags(13, 8), ({ position, count }) => {
      const moves = planMixedMove(position, 0, 1, count);
      if (!moves) return;
      planned++;
      expect(replay(position, moves).columns).toEqual(carried(position, count));
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
    expect(planned).toBeGreaterThan(400);
  });

  it('is as short as a full search finds', () => {
    const property = fc.property(drags(4, 3), ({ position, count }) => {
      // An ace under the run, so that the source offers no parking of its own.
      const start = tableOf(
        position.columns.with(0, column([...cards('AD'), ...position.columns[0].up.slice(-count)])),
      );
      expect(planMixedMove(start, 0, 1, count)?.length).toBe(fewestMoves(start, count));
    });
    fc.assert(property, { seed: 2, numRuns: 60 });
  });
});
