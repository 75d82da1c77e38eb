import { expect, test } from 'vitest';
import { MODES } from '../../../src/game/mode.ts';
import { exportBackup, importBackup, resetStatistics } from '../../../src/storage/backup.ts';
import backup from '../../fixtures/backup-v1.json' with { type: 'json' };
import { newDevice } from '../../support/devices.js';
import { heavyProfile } from '../../support/heavy-profile.js';

const TEXT = JSON.stringify(backup, undefined, 2);
const fileOf = (content) => new File([content], 'mine.json');

test('an import merges, and repeating it changes nothing', async () => {
  const device = newDevice();
  await (await device.openTab()).win(77);
  expect(await importBackup(device, fileOf(TEXT))).toEqual({ value: 'Merged “mine.json”: 5 more results.' });
  const merged = device.local.read(null);
  expect((await importBackup(device, fileOf(TEXT))).value).toMatch('already here');
  expect(device.local.read(null)).toEqual(merged);
  expect(await device.figures()).toMatchObject({ played: 5, won: 4 });
});

test.each([1, 10])('a heavy profile, times %i, comes back whole after a reset', async (scale) => {
  const device = newDevice(undefined, heavyProfile({ scale }));
  const allFigures = () => Promise.all(MODES.map((mode) => device.figures(mode)));
  const before = await allFigures();
  const file = await exportBackup(device);
  await resetStatistics(device);
  for (const figures of await allFigures()) expect(figures).toMatchObject({ played: 0, bestStreak: 0, recent: [] });
  await importBackup(device, file);
  expect(await allFigures()).toEqual(before);
});

test.each([
  ['a byte order mark and CRLF', `\uFEFF${TEXT.replaceAll('\n', '\r\n')}\r\n`],
  ['tabs and blank lines', `\n${JSON.stringify(backup, undefined, '\t')}\n\n`],
  ['its keys in another order', JSON.stringify(Object.fromEntries(Object.entries(backup).reverse()))],
  ['UTF-16, as Notepad and PowerShell save it', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
])('a file re-saved with %s is the same backup', async (_, content) => {
  const [plain, resaved] = [newDevice(), newDevice()];
  await importBackup(plain, fileOf(TEXT));
  await importBackup(resaved, fileOf(content));
  expect(await resaved.figures()).toEqual({ ...(await plain.figures()), played: 4 });
});

test.each([
  ['is cut off', TEXT.slice(0, -2)],
  ['is cut off', TEXT.slice(0, 12)],
  ['is empty', ' \n'],
  ['is not a Spider Tab backup', '{"v":1,"name":"spider-tab"}'],
  ['is not a Spider Tab backup', 'name,score\nme,500'],
  ['is not a Spider Tab backup', '['.repeat(100_000) + ']'.repeat(100_000)],
  ['comes from a newer version', JSON.stringify({ ...backup, v: 2 })],
  ['has a damaged game', TEXT.replace(/"moves": "../, '"moves": "zz')],
  ['has damaged statistics', JSON.stringify({ ...backup, ledger: { recent: 5 } })],
  ['is too large', TEXT.padEnd(3 * 2 ** 20)],
])('a file that %s is refused by name (%#)', async (cause, content) => {
  const device = newDevice();
  expect((await importBackup(device, fileOf(content))).error).toMatch(`“mine.json” ${cause}`);
  expect(device.local.writes()).toEqual([]);
});
