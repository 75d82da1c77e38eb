import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newGame } from '../../../src/game/game.ts';
import { mergeProfiles } from '../../../src/game/profile.ts';
import { EMPTY_LEDGER, record, reset } from '../../../src/game/results/ledger.ts';
import { NO_SUMMARY } from '../../../src/game/results/summary.ts';

// Small ranges, so that copies often collide and tie.
const few = fc.nat(2);
const author = fc.constantFrom('0aaaaaa', '0bbbbbb', '0cccccc');
const id = fc.tuple(author, few).map((parts) => parts.join('.'));

const line = fc
  .tuple(fc.dictionary(author, fc.integer({ min: 1, max: 3 }), { minKeys: 1 }), few, few, few, fc.boolean())
  .map(([version, at, deal, playedMs, assisted]) => ({
    game: { ...newGame({ kind: 'classic', suits: 1, deal }), playedMs, assisted },
    version: { ...version },
    by: Object.keys(version).sort()[0],
    at,
  }));

const finish = fc.record({
  id,
  outcome: fc.constantFrom('lost', 'shown', 'won', 'clean'),
  at: few.map((hours) => hours * 3_600_000),
  day: few,
  deal: few,
  moveCount: few,
  playedMs: few,
  detail: few,
});

const summary = fc.record({ count: few, through: few, streak: few, bestStreak: few, fewestMoves: few });

const profile = fc
  .tuple(
    fc.array(line, { maxLength: 3 }),
    fc.array(fc.oneof(finish, finish, fc.constant('reset')), { maxLength: 6 }),
    fc.dictionary(
      id,
      summary.map((some) => ({ ...NO_SUMMARY, ...some })),
      { maxKeys: 4 },
    ),
    fc.dictionary(fc.constantFrom('theme', 'table'), fc.tuple(fc.constantFrom('one', 'other'), few)),
  )
  .map(([lines, events, past, choices]) => {
    const ledger = events.reduce((all, event) => (event === 'reset' ? reset(all) : record(all, event)), EMPTY_LEDGER);
    return mergeProfiles({ lines: [], ledger, choices: {} }, { lines, ledger: { ...ledger, past }, choices });
  });

const versionText = ({ version }) => JSON.stringify(version, Object.keys(version).sort());
const plain = ({ lines, ...rest }) => ({
  ...rest,
  lines: Object.fromEntries(lines.map((each) => [versionText(each), each])),
});

test('merging is commutative, associative and idempotent', () => {
  const laws = fc.property(profile, profile, profile, (a, b, c) => {
    expect(plain(mergeProfiles(a, b))).toEqual(plain(mergeProfiles(b, a)));
    expect(plain(mergeProfiles(mergeProfiles(a, b), c))).toEqual(plain(mergeProfiles(a, mergeProfiles(b, c))));
    expect(mergeProfiles(a, a)).toEqual(a);
  });
  fc.assert(laws, { seed: 1, numRuns: 1000 });
});
