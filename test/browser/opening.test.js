import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { deal } from '../../src/engine/deal.ts';
import { isProved } from '../../src/engine/proved-deals.ts';
import { play } from '../../src/engine/rules.ts';
import { eventually, expectStats, expectText, test } from '../support/expect.js';
import { columnsOf, playLine, press, readBoard, textOf, waitForBoard } from '../support/play.js';
import { CROWDED, gameAt } from '../support/positions.js';
import { openGame, writeStorage } from '../support/seed.js';

const hintIsKept = (page, title) => page.waitForFunction((text) => localStorage.scene?.includes(text), {}, title);

test('the first tab deals a proved one-suit game, and takes no focus', async ({ app }) => {
  const page = await app.openTab();
  const number = Number((await textOf(page, '#deal')).slice(1));
  expect(isProved(1, number)).toBe(true);
  await waitForBoard(page, deal(1, number));
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe('BODY');
});

/** The share of pixels that differ clearly between two screenshots. */
const shareChanged = (page, ...shots) =>
  page.evaluate(async (pictures) => {
    const [a, b] = await Promise.all(
      pictures.map(async (picture) => {
        const image = await createImageBitmap(new Blob([Uint8Array.from(atob(picture), (byte) => byte.charCodeAt(0))]));
        const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
        context.drawImage(image, 0, 0);
        return context.getImageData(0, 0, image.width, image.height).data;
      }),
    );
    return a.filter((value, index) => index % 4 === 1 && Math.abs(value - b[index]) > 90).length / (a.length / 4);
  }, shots);

test.for([
  { width: 1366, height: 768 },
  { width: 800, height: 500 },
])('at $width wide, a resting board looks as it does once each card has its own face', async (viewport, { app }) => {
  const page = await openGame(app, gameAt(CROWDED), { viewport });
  const blanks = () => page.$$eval('.card:not(.down):empty', (cards) => cards.length);
  const shot = () => page.screenshot({ encoding: 'base64', clip: { x: 0, y: 50, width: viewport.width, height: 350 } });
  expect(await blanks()).toBeGreaterThan(20);
  const resting = await shot();
  await page.mouse.move(5, viewport.height - 5);
  await eventually(blanks).toBe(0);
  expect(await page.$('#overlay')).toBeNull();
  expect(await shareChanged(page, resting, await shot())).toBeLessThan(0.0005);
});

test('each difficulty keeps its own game', async ({ app }) => {
  const page = await app.openTab('#4-11');
  const four = await playLine(page, deal(4, 11), ['deal']);
  await press(page, '2 suits');
  await eventually(async () => (await readBoard(page)).flat().length).toBe(54);
  await press(page, '4 suits');
  await waitForBoard(page, four);
  await expectStats(app, '4', { played: '0' });
});

test('a link is used once, resumes its own game, and asks before it replaces another', async ({ app }) => {
  const page = await app.openTab('#4-14934');
  const dealt = await playLine(page, deal(4, 14934), ['deal']);
  await page.reload();
  await waitForBoard(page, dealt);
  await waitForBoard(await app.openTab('#4-14934'), dealt);

  const other = await app.openTab('#4-5');
  await press(other, 'Keep playing');
  await waitForBoard(other, dealt);
  await other.evaluate(() => (location.hash = '#4-5'));
  await press(other, 'Give up');
  await waitForBoard(other, deal(4, 5));
  await expectStats(app, '4', { played: '1', won: '0' });
});

test('a bad link says so, and the game is there', async ({ app }) => {
  await expectText(await app.openTab('#3-<b>1'), '#toast', /suits: 1, 2 or 4/);
});

test('the number field takes what people type, and explains the rest', async ({ app }) => {
  const page = await app.openTab('#4-1');
  await page.click('#deal');
  await page.waitForSelector('dialog input');
  await page.keyboard.type('14,93\n');
  await expectText(page, '#deal-problem', /not one whole number/);
  await page.keyboard.type('4 \n');
  await waitForBoard(page, deal(4, 14934));
});

test('open tabs show one game, and a stale one does not roll it back', async ({ app }) => {
  const first = await app.openTab('#1-9');
  const once = await playLine(first, deal(1, 9), ['deal']);
  const second = await app.openTab();
  await waitForBoard(second, once);
  const twice = await playLine(second, once, ['deal']);
  await first.bringToFront();
  await waitForBoard(first, twice);
  await first.click('[data-stock]');
  await waitForBoard(first, play(twice, 'deal'));
  await second.bringToFront();
  await waitForBoard(second, play(twice, 'deal'));
  expect(await textOf(second, '#notice')).toBe('');
});

test.for([
  ['stays open', () => {}],
  ['is closed', (page) => page.close()],
])('when a tab that was played in %s, the next paints its board without storage', async ([, leave], { app }) => {
  const first = await app.openTab('#4-9');
  const position = await playLine(first, deal(4, 9), ['deal', 'deal']);
  await first.waitForFunction(() => localStorage.scene?.includes('#9') === false);
  await leave(first);
  const before = (page) => page.evaluateOnNewDocument(() => (chrome.storage.local.get = () => new Promise(() => {})));
  expect(await readBoard(await app.openTab('', { before }))).toEqual(columnsOf(position));
});

test.for(['{', '{"settings":{},"mode":{},"play":{"position":7}}', '5'])(
  'the damaged paint hint %s costs nothing',
  async (hint, { app }) => {
    const page = await app.openTab('#1-9');
    await hintIsKept(page, '#9');
    await page.evaluate((text) => (localStorage.scene = text), hint);
    await playLine(await app.openTab(), deal(1, 9), ['deal']);
  },
);

test('a save that does not replay is set aside, and the player is told', async ({ app }) => {
  const page = await app.openTab('#1-9');
  await playLine(page, deal(1, 9), ['deal']);
  await page.close();
  const popup = await app.openPopup();
  const saved = await popup.evaluate(() => chrome.storage.local.get(null));
  await writeStorage(app, JSON.parse(JSON.stringify(saved).replaceAll('"moves":"AA"', '"moves":"Zz"')));
  const next = await app.openTab();
  await expectText(next, '#notice', /set aside/);
  expect(JSON.stringify(await next.evaluate(() => chrome.storage.local.get(null)))).toContain('Zz');
  const cardCount = async () => (await readBoard(next)).flat().length;
  const before = await cardCount();
  await next.click('[data-stock]');
  await eventually(cardCount).toBe(before + 10);
});

test('in the dark theme on a slow CPU, no frame is white', async ({ app }) => {
  const watchFrames = () => {
    window.grounds = new Set();
    const note = () => {
      grounds.add(getComputedStyle(document.documentElement).backgroundColor);
      requestAnimationFrame(note);
    };
    requestAnimationFrame(note);
  };
  const before = async (page) => {
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);
    await page.emulateCPUThrottling(6);
    await page.evaluateOnNewDocument(watchFrames);
  };
  for (let visit = 0; visit < 2; visit++) {
    const page = await app.openTab('', { before });
    await hintIsKept(page, '#');
    expect(await page.evaluate(() => [...grounds])).toEqual(['rgb(15, 44, 33)']);
  }
});

test('a tab left alone loads at most 73 KB, and then keeps no timer, frame, worker or write', async ({ app }) => {
  await hintIsKept(await app.openTab(), '#');
  const sizes = [];
  const before = (page) => {
    page.on('response', (response) => sizes.push(response.content().then(({ length }) => length)));
    return page.evaluateOnNewDocument(() => {
      window.calls = [];
      const spy = (owner, name) =>
        (owner[name] = new Proxy(owner[name], { apply: (...all) => calls.push(name) && Reflect.apply(...all) }));
      for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame']) spy(window, name);
      spy(Storage.prototype, 'setItem');
      chrome.storage.onChanged.addListener(() => calls.push('write'));
    });
  };
  const page = await app.openTab('', { before });
  await eventually(() => page.evaluate(() => calls.filter((name) => name === 'setTimeout').length)).toBe(2);
  await sleep(1500);
  expect(await page.evaluate(() => calls.toSorted())).toEqual(['requestAnimationFrame', 'setTimeout', 'setTimeout']);
  expect(page.workers()).toEqual([]);
  const total = (await Promise.all(sizes)).reduce((sum, size) => sum + size);
  expect(total).toBeGreaterThan(30_000);
  expect(total).toBeLessThanOrEqual(73_000);
});
