import { expect, it } from 'vitest';
import { freshProgress, proveSome, unprovedIn } from '../../../../src/cli/solver/proving.ts';

it('reaches the same outcome however often proving is stopped and resumed', () => {
  const start = { ...freshProgress(0), waiting: [...freshProgress(8).waiting, 14934] };
  const atOnce = proveSome(4, start, 16, () => false);
  let resumed = start;
  while (resumed.pass === 0) resumed = proveSome(4, JSON.parse(JSON.stringify(resumed)), 16, () => true);
  expect(resumed).toEqual(atOnce);
  expect(unprovedIn(atOnce)).toContain(14934);
  expect(unprovedIn(atOnce).length).toBeLessThan(9);
});
