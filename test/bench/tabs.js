// What one move costs the whole browser, in CPU time over all its processes, with one tab open and with fifty.
import { setTimeout as sleep } from 'node:timers/promises';
import { quantile, rounded } from './figures.js';
import { launchProfile } from './profiles.js';

const MOVES = 10;

async function launchWithTabs(count) {
  const app = await launchProfile('new');
  let page;
  for (let tab = 0; tab < count; tab++) {
    page = await app.openTab();
    await page.keyboard.press('Shift');
  }
  await page.keyboard.press('d');
  const session = await app.browser.target().createCDPSession();
  const cpuMs = async () =>
    (await session.send('SystemInfo.getProcessInfo')).processInfo.reduce((sum, { cpuTime }) => sum + cpuTime * 1000, 0);
  return { count, app, page, cpuMs, samples: [] };
}

export async function benchTabs(runs) {
  const subjects = [await launchWithTabs(1), await launchWithTabs(50)];
  // New tabs tidy their heaps for a while after they are hidden.
  await sleep(30_000);
  for (let run = 0; run < runs; run++) {
    for (const { page, cpuMs, samples } of subjects) {
      const before = await cpuMs();
      for (let move = 0; move < MOVES; move++) await page.keyboard.press(move % 2 ? 'y' : 'u').then(() => sleep(150));
      samples.push(((await cpuMs()) - before) / MOVES);
    }
  }
  for (const { app } of subjects) await app.close();
  const [one, fifty] = subjects.map(({ samples }) => quantile(samples, 0.5));
  return {
    '1 tab': { cpuMs: rounded(one), ratio: 1 },
    '50 tabs': { cpuMs: rounded(fifty), ratio: rounded(fifty / one, 2) },
  };
}
