// Kills the whole browser in the middle of play, again and again on one profile.
import { deepStrictEqual, ok } from 'node:assert';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { isWon, play } from '../../src/engine/rules.ts';
import { DEFAULT_MODE } from '../../src/game/mode.ts';
import { solve } from '../../src/solver/solve.ts';
import { launchApp } from './browser.js';
import { newDevice } from './devices.js';
import { keyMove, textOf, wake } from './play.js';
import { seededRandom } from './random-play.js';
import { settledTable } from './saved-table.js';

async function winsIn(app) {
  const popup = await app.openPopup();
  const items = await popup.evaluate(() => chrome.storage.local.get(null));
  await popup.close();
  return (await newDevice(undefined, items).figures()).won;
}

export async function playThroughKills(userDataDir, { seed, kills }) {
  const random = seededRandom(seed);
  /** What the page had been seen to save, and the most that it can have saved. */
  let saved = { deal: undefined, cursor: 0, wins: 0 };
  let mayHaveWon = false;
  let moves = 0;

  for (let round = 0; ; round++) {
    const app = await launchApp({ userDataDir });
    const wins = await winsIn(app);
    ok(wins === saved.wins || (mayHaveWon && wins === saved.wins + 1), `${wins} wins after ${saved.wins} were saved`);
    const page = await app.openTab();
    let now = await settledTable(page, DEFAULT_MODE, ({ game }) => ok(!game.result));
    if (saved.deal && wins === saved.wins) {
      deepStrictEqual(now.game.deal, saved.deal);
      ok([0, 1].includes(now.game.cursor - saved.cursor), `move ${now.game.cursor} after ${saved.cursor} were saved`);
    }
    deepStrictEqual([app.errors, await textOf(page, '#notice')], [[], '']);
    if (round === kills) return app.close().then(() => ({ kills, moves, wins }));

    saved = { deal: now.game.deal, cursor: now.game.cursor, wins };
    await wake(page);
    const line = solve(now.position, { seconds: 30 }).moves;
    const last = Math.min(line.length - 1, Math.floor(random() * 60));
    for (const move of line.slice(0, last)) {
      await keyMove(page, move, now.position);
      now = await settledTable(page, now.mode, ({ game }) => deepStrictEqual(game.cursor, saved.cursor + 1));
      saved.cursor++;
      moves++;
    }
    mayHaveWon = isWon(play(now.position, line[last]));
    const making = keyMove(page, line[last], now.position).catch(() => {});
    // Half the kills race the move; the others come the moment that it is seen to be saved.
    if (random() < 0.5) await sleep(random() * 60);
    else {
      await settledTable(page, now.mode, ({ game }) => deepStrictEqual(game.cursor, saved.cursor + 1));
      saved.cursor++;
      if (mayHaveWon) saved = { wins: wins + 1 };
      mayHaveWon = false;
    }
    const browser = app.browser.process();
    process.kill(-browser.pid, 'SIGKILL');
    await Promise.all([once(browser, 'exit'), making]);
  }
}
