// From the start of the document to the end of the first frame that holds the board, or the popup's figures.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { BOARD, launchApp } from '../support/browser.js';
import { withScratch } from '../support/scratch.js';
import { quantile, rounded } from '../../src/cli/figures.ts';
import { launchProfile, PROFILES } from './profiles.js';

const WARM_UPS = 3;

/** The least that a board can cost: 54 boxes, and no script. */
function launchStaticBoard(folder) {
  const card = (_, index) =>
    `<p data-card data-column style="position:absolute;margin:0;left:${(index % 10) * 130}px;top:${Math.floor(index / 10) * 20}px;width:110px;height:154px;border:1px solid;border-radius:8px;background:#fff">${index > 43 ? 'A' : ''}</p>`;
  writeFileSync(
    join(folder, 'index.html'),
    `<!doctype html><body style="background:green">${Array.from({ length: 54 }, card).join('')}`,
  );
  const manifest = {
    manifest_version: 3,
    name: 'static',
    version: '1',
    chrome_url_overrides: { newtab: 'index.html' },
  };
  writeFileSync(join(folder, 'manifest.json'), JSON.stringify(manifest));
  return launchApp({ extensionDir: folder });
}

function timeFirstFrame(selector) {
  const start = performance.now();
  window.firstFrame = new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(performance.now() - start);
    const look = () => (document.querySelector(selector) ? port2.postMessage(0) : requestAnimationFrame(look));
    requestAnimationFrame(look);
  });
}

async function openOnce({ app, isPopup }) {
  const before = (page) =>
    page.evaluateOnNewDocument(timeFirstFrame, isPopup ? '[data-stat]' : BOARD).then(() => sleep(150));
  const page = await (isPopup ? app.openPopup({ before, motion: true }) : app.openTab('', { before, motion: true }));
  const ms = await page.evaluate(() => firstFrame);
  await sleep(250);
  await (await page.createCDPSession()).send('HeapProfiler.collectGarbage');
  const heap = (await page.metrics()).JSHeapUsedSize / 2 ** 20;
  await page.close();
  return { ms, heap };
}

/** Runs are interleaved, so that noise hits all alike. */
export const benchOpening = (runs) =>
  withScratch(async (folder) => {
    const subjects = [{ name: 'static board', app: await launchStaticBoard(folder) }];
    for (const profile of PROFILES) {
      const app = await launchProfile(profile);
      subjects.push({ name: `tab, ${profile}`, app });
      if (profile !== 'crowded') subjects.push({ name: `popup, ${profile}`, app, isPopup: true });
    }
    const samples = subjects.map(() => []);
    for (let run = -WARM_UPS; run < runs; run++) {
      for (const [index, subject] of subjects.entries()) samples[index].push(await openOnce(subject));
    }
    for (const app of new Set(subjects.map(({ app }) => app))) await app.close();

    const median = (index, figure) =>
      quantile(
        samples[index].slice(WARM_UPS).map((sample) => sample[figure]),
        0.5,
      );
    const row = (index) => ({
      ms: rounded(median(index, 'ms')),
      ratio: rounded(median(index, 'ms') / median(0, 'ms'), 2),
      heapMb: rounded(median(index, 'heap'), 2),
    });
    return Object.fromEntries(subjects.map(({ name }, index) => [name, row(index)]));
  });
