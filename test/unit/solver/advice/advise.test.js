import { describe, expect, it } from 'vitest';
import { deal } from '../../../../src/engine/deal.ts';
import { hiddenCount, viewOf } from '../../../../src/engine/position.ts';
import { isWon, play, replay } from '../../../../src/engine/rules.ts';
import { runLength } from '../../../../src/engine/runs.ts';
import { advise } from '../../../../src/solver/advice/advise.ts';
import { positionOf } from '../../../support/positions.js';

const adviceFor = (position) => advise(viewOf(position));

/** Follows the advice to its end, and returns each position with the advice given there. */
function follow(start) {
  const turns = [];
  for (let position = start; turns.length < 200;) {
    const advice = adviceFor(position);
    turns.push({ position, ...advice });
    if (advice.moves.length === 0) return turns;
    position = replay(position, advice.moves);
  }
  throw new Error('the advice does not end');
}

describe('advise', () => {
  it('splits a run to fill the gap, then deals, when only tidy runs are left', () => {
    const table = 'KS QS / KH QH / TS 9S / TH 9H / 7S / 7H / 5S 4S / 5H 4H / 2S AS';
    const position = positionOf(4, table, { rows: 1, done: 'SHCCDD' });
    const { moves, reasons } = adviceFor(position);
    const [from, to, count] = moves[0];
    expect(reasons.slice(-2)).toEqual(['fills-gap', 'deal']);
    expect(to).toBe(9);
    expect(count).toBeLessThan(position.columns[from].up.length);
    expect(replay(position, moves).stock).toEqual([]);
  });

  it('points to the stock when the table has no move', () => {
    const position = positionOf(4, '* | 2S / 2H / 4S / 4H / 6S / 6H / 8S / 8H / TS / TH', { rows: 5 });
    expect(adviceFor(position)).toEqual({ moves: ['deal'], reasons: ['deal'] });
  });

  it('deals onto empty columns when too few cards are left to fill them', () => {
    const position = positionOf(4, 'KS-JS', { rows: 1, done: 'SHHCCDD' });
    expect(adviceFor(position).moves.at(-1)).toBe('deal');
  });

  it('finds a way on that starts by splitting a run', () => {
    const position = positionOf(4, '* | KS-5S / KH 6S-AS / KC / KC / KD / KD / AH / AH / AC / AC');
    expect(adviceFor(position)).toEqual({ moves: [[1, 0, 4]], reasons: ['finishes-run'] });
  });

  it('has nothing to say when only pointless moves are left', () => {
    const position = positionOf(4, '* | KS / KH 8S 7H / KH 8C / KC / KC / KD / KD / AH / AH / AC');
    expect(play(position, [1, 2, 1])).toBeDefined();
    expect(adviceFor(position)).toEqual({ moves: [], reasons: [] });
  });

  it('tidies the table when no card can be turned, and then stops', () => {
    const position = positionOf(4, '* | KS / KH 8S 7H / KH 8H / KC / KC / KD / KD / AH / AH / AC');
    expect(follow(position).map(({ reasons }) => reasons)).toEqual([['joins-suit'], []]);
  });

  it('plays to the win once every card is visible', () => {
    const position = positionOf(2, '3S-AS KH-8H / 7H-AH KS-9S / 8S-4S', { done: 'SSSHHH' });
    expect(isWon(replay(position, adviceFor(position).moves))).toBe(true);
  });

  it('gives the same advice whatever it was asked before', () => {
    const position = deal(4, 7);
    const first = adviceFor(position);
    adviceFor(deal(2, 8));
    expect(adviceFor(position)).toEqual(first);
  });
});

describe.each([1, 2, 4])('following the advice at %i suits', (suits) => {
  const game = follow(deal(suits, 1));
  const steps = game.flatMap(({ position, moves, reasons }) =>
    moves.map((move, i) => {
      const before = position;
      position = play(position, move);
      return { before, after: position, move, reason: reasons[i], isLast: i === moves.length - 1 };
    }),
  );

  it('stops at the first new card', () => {
    const showing = steps.filter(
      ({ before, after, move }) => move === 'deal' || hiddenCount(after) < hiddenCount(before),
    );
    expect(showing.length).toBeGreaterThan(10);
    expect(showing.filter(({ isLast }) => !isLast)).toEqual([]);
  });

  it('never gives up with stock left', () => {
    expect(game.at(-1).position.stock).toEqual([]);
  });

  it('gives true reasons', () => {
    const holds = {
      deal: ({ move }) => move === 'deal',
      'finishes-run': ({ before, after }) => after.done.length > before.done.length,
      'turns-card': ({ before, after }) => hiddenCount(after) < hiddenCount(before),
      'frees-column': ({ after, move: [from] }) => after.columns[from].up.length === 0,
      'joins-suit': ({ after, move: [, to, count] }) => runLength(after.columns[to].up) > count,
      'fills-gap': ({ before, move: [, to] }) => before.columns[to].up.length === 0,
      'makes-room': ({ isLast }) => !isLast,
    };
    expect(steps.filter((step) => !holds[step.reason](step))).toEqual([]);
  });
});

it('wins a one-suit game', () => {
  expect(isWon(follow(deal(1, 1)).at(-1).position)).toBe(true);
});
