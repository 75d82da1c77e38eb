import { describe, expect, it } from 'vitest';
import { deal } from '../../../src/engine/deal.ts';
import { hiddenCount } from '../../../src/engine/position.ts';
import { makeQuickGame } from '../../../src/solver/quick-game.ts';
import { WeakPlayer } from '../../../src/solver/search/weak-player.ts';
import { solve } from '../../../src/solver/solve.ts';
import { positionOf } from '../../support/positions.js';

function firstQuickGame(suits) {
  for (let number = 1; number <= 60; number++) {
    const game = makeQuickGame(suits, number);
    if (game) return { ...game, number };
  }
  throw new Error('Sixty deals gave no Quick game.');
}

describe('makeQuickGame', { timeout: 60_000 }, () => {
  it.each([1, 2, 4])('cuts a winnable puzzle that beats greedy play from a %i-suit deal', (suits) => {
    const { position, par, number } = firstQuickGame(suits);
    expect(par).toBeGreaterThanOrEqual(15);
    expect(par).toBeLessThanOrEqual(24);
    expect(position.done.length).toBeGreaterThanOrEqual(4);
    expect(position.stock).toEqual([]);
    expect(hiddenCount(position)).toBeLessThanOrEqual(6);
    const dealt = deal(suits, number).columns;
    position.columns.forEach(({ down }, column) => expect(down).toEqual(dealt[column].down.slice(0, down.length)));
    expect(solve(position, { seconds: 30 }).result).toBe('won');
    expect(new WeakPlayer(position, 0).canWinGreedily(4)).toBe(false);
    expect(makeQuickGame(suits, number)).toEqual({ position, par });
  });

  it('judges by a greedy player that does win easy endings', () => {
    const easy = positionOf(1, 'KS-9S 4S-AS / 6S 5S 8S 7S', { done: 'SSSSSSS' });
    expect(new WeakPlayer(easy, 0).canWinGreedily(1)).toBe(true);
  });
});
