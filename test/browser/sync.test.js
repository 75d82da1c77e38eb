import { test as base } from 'vitest';
import { deal } from '../../src/engine/deal.ts';
import { legalMoves, play } from '../../src/engine/rules.ts';
import { undo } from '../../src/game/play.ts';
import { momentOf } from '../../src/game/timeline.ts';
import { arrange, winGame } from '../support/arrange.js';
import { eventually, expectStats, expectText } from '../support/expect.js';
import { chooseFromMenu, dragMove, playLine, press, textOf, waitForBoard } from '../support/play.js';
import { isBrandedChrome, syncedProfile } from '../support/real-sync.js';
import { longGame, setupOf } from '../support/sample-games.js';
import { withScratch } from '../support/scratch.js';

const test = base.extend({
  profiles: async ({ skip }, use) => {
    skip(
      isBrandedChrome(),
      'Branded Chrome ignores --load-extension, which its sync needs: set CHROME_PATH to Chromium',
    );
    await withScratch((folder) => use(['home', 'work'].map((name) => syncedProfile(folder, name))));
  },
});

const START = deal(4, 14_934);
const DEALT = play(START, 'deal');
const themeOf = (page) => page.evaluate(() => document.documentElement.dataset.theme);

async function giveUp(page) {
  await press(page, 'New game');
  await page.waitForSelector('[data-column="9"]');
  await dragMove(page, 'deal');
  await press(page, 'New game');
  await press(page, 'Give up');
  await page.waitForSelector('[data-column="9"][data-row="5"]', { hidden: true });
}

test('a long game, settings and streaks pass between profiles, one of which played before its first sync', async ({
  profiles: [home, work],
}) => {
  const long = longGame(setupOf({ suits: 4 }, 7), 3000);
  await work.withoutSync(async (app) => {
    const page = await app.openTab();
    await winGame(page, 1);
    await eventually(() => page.evaluate(() => chrome.storage.sync.get(null))).toHaveProperty('results:0');
  });
  await home.online(async (app) => {
    const page = await app.openTab();
    for (const number of [2, 3]) await winGame(page, number);
    await giveUp(page);
    await chooseFromMenu(page, 'Settings');
    await press(page, 'Dark');
    await press(page, 'Close');
    await arrange(page, long.deal, () => long, long);
  });
  await work.online(async (app) => {
    const page = await app.openTab();
    await eventually(() => themeOf(page)).toBe('dark');
    await press(page, '4');
    await waitForBoard(page, momentOf(long).position);
    await expectText(page, '#clock', '2:05:0');
    await press(page, 'Undo');
    await waitForBoard(page, momentOf(undo(long)).position);
    for (const number of [4, 5]) await winGame(page, number);
    await expectStats(app, '1', { played: '6', won: '5', streak: '2', 'best-streak': '3' });
  });
  await home.online(async (app) => {
    await expectStats(app, '1', { played: '6', won: '5', streak: '2', 'best-streak': '3' });
    const page = await app.openTab();
    await press(page, '4');
    await waitForBoard(page, momentOf(undo(long)).position);
    await expectText(await app.openPopup(), 'footer', 'Another device seen');
  });
});

test('two profiles apart each win a game and continue a shared one, and nothing is lost', async ({
  profiles: [home, work],
}) => {
  const [homeMove, workMove] = legalMoves(DEALT);
  const [atHome, atWork] = [play(DEALT, homeMove), play(DEALT, workMove)];
  async function winAndContinue(app, number, move) {
    const page = await app.openTab();
    await winGame(page, number);
    await press(page, '4');
    await waitForBoard(page, DEALT);
    await playLine(page, DEALT, [move]);
    return page;
  }

  await home.online(async (app) => playLine(await app.openTab('#4-14934'), START, ['deal']));
  // The first tab is open, with a deal of its own, before sync arrives.
  await work.offline(async (app, reconnect) => {
    const page = await app.openTab();
    await reconnect();
    await waitForBoard(page, DEALT);
  });
  await work.offline(async (app, reconnect) => {
    const page = await winAndContinue(app, 1, workMove);
    await home.online((other) => winAndContinue(other, 2, homeMove));
    await reconnect();
    await press(page, 'Choose');
    await eventually(() => page.$$eval('dialog[open] .mini-board', (boards) => boards.length)).toBe(2);
    await waitForBoard(page, atWork);
  });
  await home.online(async (app) => {
    await expectStats(app, '1', { played: '2', won: '2', streak: '2' });
    const page = await app.openTab();
    await waitForBoard(page, atHome);
    await press(page, 'Choose');
    await press(page, 'Continue this one');
    await waitForBoard(page, atWork);
  });
  await work.online(async (app) => {
    const page = await app.openTab();
    await waitForBoard(page, atWork);
    await eventually(() => textOf(page, 'body')).not.toMatch('different line');
    await expectStats(app, '1', { played: '2', won: '2' });
    await expectStats(app, '4', { played: '0' });
  });
});
