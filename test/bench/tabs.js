// What one move costs the whole browser, in CPU time over all its processes, with one tab open and with fifty.
import { setTimeout as sleep } from 'node:timers/promises';
import { legalMoves } from '../../src/engine/rules.ts';
import { DEFAULT_MODE } from '../../src/game/mode.ts';
import { keyMove } from '../support/play.js';
import { settledTable } from '../support/saved-table.js';
import { quantile, rounded } from '../../src/cli/figures.ts';
import { launchProfile } from './profiles.js';

/** CPU time is counted in steps of 10 ms for each process, so a round needs many moves. */
const MOVES = 12;
const FLIGHT_OVER_MS = 300;

const detach = (session) => session.parentSession().send('Target.detachFromTarget', { sessionId: session.id() });

async function launchWithTabs(count) {
  const app = await launchProfile('new');
  let page;
  for (let tab = 0; tab < count; tab++) {
    // A player's other tabs have no debugger, whose meters would each run for every task of the shared process.
    if (page) await detach(page._client());
    page = await app.openTab('', { motion: true });
    await page.keyboard.press('Shift');
  }
  const { position } = await settledTable(page, DEFAULT_MODE);
  await keyMove(page, legalMoves(position)[0], position);
  const session = await app.browser.target().createCDPSession();
  const cpuMs = async () =>
    (await session.send('SystemInfo.getProcessInfo')).processInfo.reduce((sum, { cpuTime }) => sum + cpuTime * 1000, 0);
  return { app, page, cpuMs };
}

async function costOfMove({ page, cpuMs }, motion) {
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: motion ? 'no-preference' : 'reduce' }]);
  await sleep(FLIGHT_OVER_MS);
  const before = await cpuMs();
  for (let move = 0; move < MOVES; move++)
    await page.keyboard.press(move % 2 ? 'y' : 'u').then(() => sleep(FLIGHT_OVER_MS));
  return ((await cpuMs()) - before) / MOVES;
}

export async function benchTabs(runs) {
  const subjects = [await launchWithTabs(1), await launchWithTabs(50)];
  // New tabs tidy their heaps for a while after they are hidden.
  await sleep(30_000);
  const rows = {};
  for (const motion of [true, false]) {
    const samples = subjects.map(() => []);
    for (let run = 0; run < runs; run++) {
      for (const [index, subject] of subjects.entries()) samples[index].push(await costOfMove(subject, motion));
    }
    const [one, fifty] = samples.map((costs) => quantile(costs, 0.5));
    rows[motion ? 'default' : 'motion off'] = {
      '1 tab': rounded(one),
      '50 tabs': rounded(fifty),
      ratio: rounded(fifty / one, 2),
    };
  }
  for (const { app } of subjects) await app.close();
  return rows;
}
