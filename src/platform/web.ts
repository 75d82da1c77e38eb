// IndexedDB, not localStorage: a killed browser loses the last writes to localStorage.
import type { Area, Items, Platform } from '../storage/host.ts';

const NAME = 'spider-tab';
const STORE = 'items';

const database = new Promise<IDBDatabase>((resolve, reject) => {
  const request = indexedDB.open(NAME);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

async function transact(mode: IDBTransactionMode, work: (store: IDBObjectStore) => void): Promise<void> {
  const transaction = (await database).transaction(STORE, mode);
  work(transaction.objectStore(STORE));
  // Committing now lets a write finish even if the tab closes first.
  if (mode === 'readwrite') transaction.commit();
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

// A channel does not hear itself, so watchers open their own.
const changes = new BroadcastChannel(NAME);

const local: Area = {
  async get(keys) {
    const items: Items = {};
    await transact('readonly', (store) => {
      const read = (key: string) => {
        const request = store.get(key);
        request.onsuccess = () => request.result !== undefined && (items[key] = request.result);
      };
      if (keys) return keys.forEach(read);
      const request = store.getAllKeys();
      request.onsuccess = () => (request.result as string[]).forEach(read);
    });
    return items;
  },
  async set(items) {
    await transact('readwrite', (store) => Object.entries(items).forEach(([key, value]) => store.put(value, key)));
    changes.postMessage(Object.keys(items));
  },
  async remove(keys) {
    await transact('readwrite', (store) => keys.forEach((key) => store.delete(key)));
    changes.postMessage(keys);
  },
  watch(listener) {
    const channel = new BroadcastChannel(NAME);
    channel.onmessage = (event: MessageEvent<string[]>) => listener(event.data);
    return () => channel.close();
  },
};

export const platform: Platform = {
  local,
  lock: (task) => navigator.locks.request(NAME, task),
  openGame: async (fragment) => location.assign(`./${fragment}`),
};
