import { expect, it } from 'vitest';
import { deal } from '../../../../src/engine/deal.ts';
import { findWin } from '../../../../src/solver/search/find-win.ts';
import { shortenWin } from '../../../../src/solver/search/shorten.ts';
import { wins } from '../../../../src/solver/search/wins.ts';

it('shortens a four-suit win by many moves', () => {
  const position = deal(4, 3);
  const { moves } = findWin(position, () => false);
  let checks = 0;
  const shorter = shortenWin(position, moves, () => checks++ > 600);
  expect(wins(position, shorter)).toBe(true);
  expect(shorter.length).toBeLessThan(moves.length - 15);
});
