// The fixtures are what released versions stored. They never change.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hasBit } from '../../../src/game/results/bits.ts';
import { replays } from '../../../src/game/timeline.ts';
import { exportBackup, importBackup } from '../../../src/storage/backup.ts';
import { readOverview } from '../../../src/storage/overview.ts';
import { updateProfile } from '../../../src/storage/profile-store.ts';
import backup from '../../fixtures/backup-v1.json' with { type: 'json' };
import local from '../../fixtures/local-v1.json' with { type: 'json' };
import synced from '../../fixtures/sync-v1.json' with { type: 'json' };
import { CLASSIC, newDevice } from '../../support/devices.js';

const FOUR = { kind: 'classic', suits: 4 };
const fileOf = (value) => new File([JSON.stringify(value)], 'backup.json');

async function fromSync(items) {
  const device = newDevice();
  device.sync.put(Object.entries(items).map(([key, value]) => [key, JSON.stringify(value)]));
  await device.exchange();
  return device;
}

async function fromBackup(value) {
  const device = newDevice();
  const { error } = await importBackup(device, fileOf(value));
  if (error) expect(device.local.writes()).toEqual([]);
  return device;
}

const FORMS = [
  ['a save', local, async (items) => newDevice(undefined, items)],
  ['sync records', synced, fromSync],
  ['a backup', backup, fromBackup],
];

describe.each(FORMS)('%s of format 1', (_, fixture, load) => {
  test('is read in full', async () => {
    const device = await load(fixture);
    const tab = await device.openTab();
    expect(tab).toMatchObject({ mode: FOUR, settings: { theme: 'dark', fourColour: true }, troubles: [] });
    expect(new Set([tab.game, ...tab.rivals].map(({ cursor }) => cursor))).toEqual(new Set([8, 10]));
    expect(await tab.store.peek({ kind: 'quick', suits: 1 })).toMatchObject({ cursor: 1, puzzle: { par: 1 } });
    expect(await device.figures()).toMatchObject({
      played: 4,
      won: 3,
      clean: 2,
      streak: 1,
      bestStreak: 2,
      fewestMoves: 91,
    });
    expect(hasBit((await device.figures({ kind: 'daily', suits: 2 })).dailies, 20_820)).toBe(true);
  });

  const pathsOf = (value) =>
    typeof value === 'object'
      ? Object.keys(value).flatMap((key) => [[key], ...pathsOf(value[key]).map((rest) => [key, ...rest])])
      : [];
  const oddValue = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(
      -1,
      0,
      0.5,
      999_999,
      2 ** 31,
      2 ** 49,
      Number.MAX_SAFE_INTEGER,
      1e300,
      '',
      '__proto__',
      'AAAA',
      '0aaaaaa',
      '8zzzzzz.999999',
    ),
  );
  const harm = fc.oneof(
    oddValue.map((value) => (parent, key) => (parent[key] = value)),
    fc.constant((parent, key) => (Array.isArray(parent) ? parent.splice(key, 1) : delete parent[key])),
    fc
      .constantFrom('constructor', '0aaaaaa', '0aaaaaa.1', '49', '999')
      .map((name) => (parent, key) => (parent[name] = parent[key])),
    fc.tuple(fc.nat(), fc.constantFrom('', 'A', 'z', '9', ' ', 'zzzzzz')).map(([at, text]) => (parent, key) => {
      const old = parent[key];
      if (typeof old === 'string')
        parent[key] = old.slice(0, at % old.length) + text + old.slice((at % old.length) + 1);
    }),
  );

  test('with any damage, leaves a game that plays, counts and can be backed up', async () => {
    const harms = fc.array(fc.tuple(fc.constantFrom(...pathsOf(fixture)), harm), { minLength: 1, maxLength: 3 });
    const property = fc.asyncProperty(harms, async (list) => {
      const damaged = structuredClone(fixture);
      for (const [path, apply] of list) {
        const parent = path.slice(0, -1).reduce((value, key) => value?.[key], damaged);
        if (parent && typeof parent === 'object') apply(parent, path.at(-1));
      }
      const items = JSON.parse(JSON.stringify(damaged));
      const device = await load(items);
      for (const { played, won, streak } of (await readOverview(device)).figures) {
        expect([played, won, streak].every(Number.isInteger)).toBe(true);
      }
      const tab = await device.openTab();
      for (const game of [tab.game ?? [], tab.rivals].flat()) expect(replays(game)).toBe(true);
      // As the background does when the browser starts.
      await updateProfile(device).catch(() => {});
      await tab.win(4242, CLASSIC);
      expect(tab.game).toMatchObject({ deal: 4242, result: 'won' });
      // What claims a newer format is rightly left alone, and so cannot take the win.
      if (Object.values(items).some((item) => item?.v > 1)) return;
      const copy = newDevice();
      expect((await importBackup(copy, await exportBackup(device))).error).toBeUndefined();
      expect((await copy.figures()).recent).toContainEqual(expect.objectContaining({ deal: 4242 }));
    });
    await fc.assert(property, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 150) });
  }, 0);
});
