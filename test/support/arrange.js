// Short cuts for browser tests that are about what comes of games, not about playing them.
import { isDeepStrictEqual } from 'node:util';
import { momentOf } from '../../src/game/timeline.ts';
import { CLASSIC, newDevice } from './devices.js';
import { expectText } from './expect.js';
import { dragMove, waitForBoard } from './play.js';
import { nearWin } from './sample-games.js';

/** Deals a game in the page's own storage, keeping all else that is there, and takes it straight to `change(game)`. */
export async function arrange(page, number, change, mode = CLASSIC) {
  const before = await page.evaluate(() => chrome.storage.local.get(null));
  const device = newDevice(undefined, before);
  const tab = await device.openTab();
  await tab.start(number, mode);
  await tab.play((game) => ({ ...change(game), started: true }));
  const changed = Object.entries(device.local.read(null)).filter(
    ([key, value]) => !isDeepStrictEqual(value, before[key]),
  );
  await page.evaluate((items) => chrome.storage.local.set(items), Object.fromEntries(changed));
  await waitForBoard(page, momentOf(tab.game).position);
}

export const LAST_MOVE = [1, 0, 1];

/** Wins a Classic one-suit game, making its last move on the board. */
export async function winGame(page, number) {
  await page.bringToFront();
  await arrange(page, number, nearWin);
  await dragMove(page, LAST_MOVE);
  await expectText(page, '#ending', /You won/);
}
