import { ok } from 'node:assert';
import { launchApp } from '../support/browser.js';
import { heavyProfile } from '../support/heavy-profile.js';
import { textOf, waitForBoard } from '../support/play.js';
import { CROWDED, gameAt } from '../support/positions.js';
import { openGame, writeStorage } from '../support/seed.js';

/** A save that the page refuses gives a fresh deal, which must not be timed in its place. */
const heavy = (scale) => async (app) => {
  await writeStorage(app, heavyProfile({ scale }));
  const page = await app.openTab();
  ok(Number(await textOf(page, '#moves')) > 2900 * scale);
  await page.close();
};

/** Moves ten hidden cards to the stock. */
const withRowToDeal = ({ columns, ...rest }) => {
  const stock = columns.flatMap(({ down }) => down).slice(-10);
  return {
    ...rest,
    stock,
    columns: columns.map(({ down, up }) => ({ down: down.filter((card) => !stock.includes(card)), up })),
  };
};

const PREPARE = {
  new: async (app) => (await app.openTab('#4-7')).close(),
  async crowded(app) {
    const position = withRowToDeal(CROWDED);
    const page = await openGame(app, gameAt(position));
    await waitForBoard(page, position);
    await page.close();
  },
  heavy: heavy(1),
  'heavy x10': heavy(10),
};

export const PROFILES = Object.keys(PREPARE);

export async function launchProfile(name) {
  const app = await launchApp();
  await PREPARE[name](app);
  return app;
}
