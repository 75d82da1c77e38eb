import { launchApp } from '../support/browser.js';
import { heavyProfile } from '../support/heavy-profile.js';
import { CROWDED, gameAt } from '../support/positions.js';
import { openGame, writeStorage } from '../support/seed.js';

const heavy = (scale) => (app) => writeStorage(app, heavyProfile({ scale }));

/** Moves ten hidden cards to the stock. */
const withRowToDeal = ({ columns, ...rest }) => {
  const hidden = columns.flatMap(({ down }) => down.slice(1));
  const stock = hidden.slice(-10);
  return {
    ...rest,
    stock,
    columns: columns.map(({ down, up }) => ({ down: down.filter((card) => !stock.includes(card)), up })),
  };
};

const PREPARE = {
  new: async (app) => (await app.openTab('#4-7')).close(),
  crowded: async (app) => (await openGame(app, gameAt(withRowToDeal(CROWDED)))).close(),
  heavy: heavy(1),
  'heavy x10': heavy(10),
};

export const PROFILES = Object.keys(PREPARE);

export async function launchProfile(name) {
  const app = await launchApp();
  await PREPARE[name](app);
  return app;
}
