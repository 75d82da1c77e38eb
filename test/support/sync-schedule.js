// One seeded story of several devices, checked against a plain account of what the player did.
import { deepStrictEqual, ok } from 'node:assert';
import { isInProgress, isLostIfReplaced } from '../../src/game/game.ts';
import { modeKey } from '../../src/game/mode.ts';
import { undo } from '../../src/game/play.ts';
import { exportBackup, importBackup, resetStatistics } from '../../src/storage/backup.ts';
import { updateProfile } from '../../src/storage/profile-store.ts';
import { newAccount, syncAll } from './devices.js';
import { wipe } from './fake-storage.js';
import { seededRandom } from './random-play.js';
import { nearWin, setupOf, stepped, won } from './sample-games.js';

const MODES_PLAYED = [
  { kind: 'classic', suits: 1 },
  { kind: 'daily', suits: 2 },
];
const YEAR_MS = 365 * 86_400_000;
const STEPS = 50;

const playKey = ({ deal, moves, cursor }) => `${deal} ${moves} ${cursor}`;

function expectedFigures(results, mode) {
  const ordered = [...results.values()].filter((result) => result.mode === modeKey(mode)).sort((a, b) => a.at - b.at);
  const streaks = ordered
    .map(({ isWin }) => (isWin ? 'w' : ' '))
    .join('')
    .split(' ')
    .map((wins) => wins.length);
  const totals = { played: ordered.length, won: ordered.filter(({ isWin }) => isWin).length };
  return { totals, streaks: { streak: streaks.at(-1), bestStreak: Math.max(...streaks) } };
}

/** Takes over `Math.random` and `Date.now`. `history` is a stored ledger that one device starts with, and that has none of these modes. */
export async function runSchedule(seed, history) {
  const random = seededRandom(Math.imul(seed, 2_654_435_761));
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  Math.random = random;
  let now = 0;
  Date.now = () => now;
  const { cloud, devices, tabs } = await newAccount(pick([2, 3, 4]));
  if (history) await devices[0].local.set({ results: history });
  const hasWrongClocks = random() < 0.4;
  const mayReset = random() < 0.1;
  let time = Date.UTC(2027, 0, 2);
  let serial = 0;
  let wasReset = false;
  /** By the tag that a game gets with its first move. */
  const results = new Map();
  const shownOn = new Set();
  const [made, leftBehind] = [new Map(), new Set()];
  const backups = [];

  function setClock(device) {
    time += 120_000;
    if (hasWrongClocks && (device.skew === undefined || random() < 0.05)) device.skew = (random() - 0.5) * 20 * YEAR_MS;
    now = time + Math.round(device.skew ?? 0);
  }

  function finish(game, isWin) {
    const before = results.get(game.cut.moveCount);
    if (!before || (isWin && !before.isWin)) results.set(game.cut.moveCount, { mode: modeKey(game), isWin, at: time });
  }

  async function play(tab, change) {
    if (!tab.game || tab.game.result) return deal(tab);
    const next = change(tab.game.started ? tab.game : stepped(nearWin(tab.game, ++serial), pick([1, 2, 3])));
    const here = `${tabs.indexOf(tab)} ${next.cut.moveCount}`;
    if (next.result && !shownOn.has(here)) finish(next, next.result === 'won');
    if (next.result === 'shown') shownOn.add(here);
    leftBehind.add(playKey(tab.game));
    if (isInProgress(next)) made.set(playKey(next), next);
    return tab.play(() => next);
  }

  function deal(tab) {
    if (tab.game) leftBehind.add(playKey(tab.game));
    if (tab.game && isLostIfReplaced(tab.game)) finish(tab.game, false);
    return tab.start(++serial);
  }

  const move = (tab) => play(tab, (game) => stepped(game, pick([1, 2, 3, 4])));
  const win = (tab) => play(tab, won);
  const publish = (_, device) => device.exchange(pick(['arrival', 'pause', 'end', 'end']));
  const trickle = (_, device) => device.sync.transfer(() => random() < 0.6);
  const catchUp = async (_, device) => {
    device.sync.transfer();
    await device.exchange();
    device.sync.transfer();
  };
  const common = [move, move, move, win, win, deal, publish, publish, trickle, trickle, catchUp, catchUp];
  const rare = [
    (tab) => play(tab, undo),
    (tab) => play(tab, (game) => ({ ...game, result: 'shown' })),
    (tab) => tab.game && tab.play((game) => ({ ...game, playedMs: game.playedMs + 1000 })),
    (tab) => tab.store.chooseMode(pick(MODES_PLAYED)),
    (tab) => tab.store.offer(setupOf(tab.mode, ++serial)),
    (tab) => tab.store.changeSettings({ table: pick(['blue', 'wine', 'slate']) }),
    (tab) => {
      if (tab.rivals.length === 0) return undefined;
      const kept = pick([tab.game, ...tab.rivals]);
      for (const game of [tab.game, ...tab.rivals]) if (game !== kept) leftBehind.add(playKey(game));
      return tab.store.keepLine(kept);
    },
    async (tab, device) => {
      tab.store.setVisible(false);
      tabs[tabs.indexOf(tab)] = await device.openTab();
    },
    async (_, device) => {
      device.sync.failing = [pick(['get', 'set', 'remove'])];
      await device.exchange();
      device.sync.failing = [];
    },
    () => wipe(cloud),
    async (_, device) => backups.push(await exportBackup(device)),
    (_, device) => backups.length > 0 && importBackup(device, pick(backups)),
    (_, device) => mayReset && (wasReset = true) && resetStatistics(device),
  ];

  for (let step = 0; step < STEPS; step++) {
    const device = pick(devices);
    setClock(device);
    await pick(random() < 0.7 ? common : rare)(tabs[devices.indexOf(device)], device);
    await device.settle();
  }
  await syncAll(devices, setClock);

  const profiles = await Promise.all(devices.map((device) => updateProfile(device)));
  const shared = ({ ledger, choices, lines }) => ({
    ledger,
    choices,
    lines: lines.filter(({ game }) => isInProgress(game)),
  });
  for (const profile of profiles.slice(1)) deepStrictEqual(shared(profile), shared(profiles[0]));

  for (const mode of MODES_PLAYED) {
    const { totals, streaks } = expectedFigures(results, mode);
    const figures = await devices[0].figures(mode);
    if (wasReset) ok(figures.played <= totals.played, 'A result was doubled.');
    else deepStrictEqual(figures, { ...figures, ...totals, ...(!hasWrongClocks && streaks) });
    const resumable = [...made].filter(([key, game]) => !leftBehind.has(key) && modeKey(game) === modeKey(mode));
    for (const tab of tabs) {
      await tab.store.chooseMode(mode);
      const inSight = [tab.game ?? [], tab.rivals].flat().map(playKey);
      for (const [key] of resumable) ok(inSight.includes(key), `The line ${key} was lost.`);
      deepStrictEqual(tab.troubles, []);
    }
  }
  return results.size;
}
