import { describe, expect, it } from 'vitest';
import { deal } from '../../../../src/engine/deal.ts';
import { hiddenCount, viewOf } from '../../../../src/engine/position.ts';
import { isWon, legalMoves, replay } from '../../../../src/engine/rules.ts';
import { isDeadEnd } from '../../../../src/solver/search/dead-end.ts';
import { ExhaustiveSearch } from '../../../../src/solver/search/exhaustive.ts';
import { ONE_MOVE_FROM_WIN, positionOf } from '../../../support/positions.js';
import { bruteForce, countPositions, crampedPosition } from '../brute-force.js';

const never = () => false;

describe('the exhaustive search', () => {
  it.each([0, 1])('visits exactly the positions that the engine reaches, with %i rows of stock', (rows) => {
    let compared = 0;
    for (let seed = 1; seed <= 60; seed++) {
      const position = crampedPosition(seed, rows);
      const count = countPositions(position, 200);
      if (count === undefined) continue;
      expect(count).toBe(bruteForce(position, never).size);
      compared += count;
    }
    expect(compared).toBeGreaterThan(100);
  });

  it('finds a shortest line', () => {
    const position = positionOf(1, 'KS-9S 4S-AS / 6S 5S 8S 7S', { done: 'SSSSSSS' });
    const line = new ExhaustiveSearch((boards, board) => boards.runsDone(board) === 8, 10_000)
      .begin(position)
      .advance(10_000);
    expect(isWon(replay(position, line))).toBe(true);
    expect(line).toHaveLength(bruteForce(position, isWon).depth);
  });

  it('remembers nothing of the search before', () => {
    const search = new ExhaustiveSearch((boards, board) => boards.runsDone(board) === 8, 10_000);
    const position = positionOf(1, 'KS-9S 4S-AS / 6S 5S 8S 7S', { done: 'SSSSSSS' });
    const first = search.begin(position).advance(Infinity);
    search.begin(deal(4, 1)).advance(Infinity);
    expect(search.begin(position).advance(Infinity)).toEqual(first);
  });

  it('claims nothing when it runs out of room', () => {
    expect(new ExhaustiveSearch(never, 2000).begin(deal(4, 1)).advance(Infinity)).toBe('too-big');
  });
});

describe('isDeadEnd', () => {
  const BLOCKED = '* | KS / ?? | KS / ?? | KS / ?? | KS / ?? | KS / ?? | KS / ?? | KS';

  it('is true when only pointless moves remain', () => {
    expect(isDeadEnd(viewOf(positionOf(1, `${BLOCKED} / AS 9S 5S / AS 6S / AS 6S`)))).toBe(true);
  });

  it('is false when the way on starts by splitting a run', () => {
    // Both moves split a run. The second finishes the first column's suit, which turns a card.
    const position = positionOf(
      2,
      '* | KS-7S / 9H 7S-AS / ?? | AS / ?? | AS / ?? | AS / ?? | AH / ?? | AH / ?? | AH / ?? | AH / ?? | 2S 9S',
    );
    expect(legalMoves(position)).toEqual([
      [0, 9, 2],
      [1, 0, 6],
    ]);
    expect(isDeadEnd(viewOf(position))).toBe(false);
  });

  it('is false with stock left, a win in reach or the game won', () => {
    expect(isDeadEnd(viewOf(positionOf(1, `${BLOCKED} / AS / AS / AS`, { rows: 1 })))).toBe(false);
    expect(isDeadEnd(viewOf(ONE_MOVE_FROM_WIN))).toBe(false);
    expect(isDeadEnd(viewOf(replay(ONE_MOVE_FROM_WIN, [[1, 0, 1]])))).toBe(false);
  });

  it('is true only where the engine can turn no card', () => {
    const positions = Array.from({ length: 100 }, (_, seed) => crampedPosition(seed));
    const deadEnds = positions.filter((position) => isDeadEnd(viewOf(position)));
    expect(deadEnds.length).toBeGreaterThan(3);
    for (const start of deadEnds) {
      const isWayOn = (position) => isWon(position) || hiddenCount(position) < hiddenCount(start);
      expect(bruteForce(start, isWayOn).isFound).toBe(false);
    }
  });
});
