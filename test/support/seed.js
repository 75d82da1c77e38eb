import { openTable } from '../../src/storage/table-store.ts';

/** What the store itself writes for a game. */
async function itemsFor(game) {
  const items = {};
  const local = {
    get: async () => structuredClone(items),
    set: async (more) => void Object.assign(items, structuredClone(more)),
    remove: async (keys) => keys.forEach((key) => delete items[key]),
    watch: () => () => {},
  };
  const store = openTable({ local, lock: (task) => task() }, { onTable() {}, onTrouble() {} });
  const { kind, suits, deal, day, puzzle } = game;
  await store.start(JSON.parse(JSON.stringify({ kind, suits, deal, day, puzzle })));
  store.play(game);
  await store.peek(game);
  return items;
}

/** Writes to `storage.local` with no game page open. */
export async function writeStorage(app, items) {
  const page = await app.openPopup({ ready: 'body' });
  await page.evaluate((values) => chrome.storage.local.set(values), items);
  await page.close();
}

/** Opens a tab on a profile that has this game saved. */
export async function openGame(app, game, options) {
  await writeStorage(app, await itemsFor(game));
  return app.openTab('', options);
}
