import browser, { type Events, type Permissions, type Storage } from 'webextension-polyfill';
import type { Area, Platform } from '../storage/host.ts';

const ALARM = 'publish';
const TOP_SITES = { permissions: ['topSites'] } satisfies Permissions.Permissions;

function listen<Listener extends (...values: never[]) => void>(events: Events.Event<Listener>[], listener: Listener) {
  for (const event of events) event.addListener(listener);
  return () => events.forEach((event) => event.removeListener(listener));
}

const areaOf = (area: Storage.StorageArea): Area => ({
  get: (keys) => area.get(keys),
  set: (items) => area.set(items),
  remove: (keys) => area.remove(keys),
  watch: (listener) => listen([area.onChanged], (changes) => listener(Object.keys(changes))),
});

export const platform: Platform = {
  local: areaOf(browser.storage.local),
  sync: areaOf(browser.storage.sync),
  lock: (task) => navigator.locks.request('store', task),
  openGame: (fragment) => browser.tabs.create({ url: browser.runtime.getURL(`index.html${fragment}`) }),
  alarm: {
    set: async (when) => browser.alarms.create(ALARM, { when }),
    clear: () => browser.alarms.clear(ALARM),
    listen: (listener) =>
      listen<() => void>([browser.alarms.onAlarm, browser.runtime.onStartup, browser.runtime.onInstalled], listener),
  },
  topSites: {
    request: () => browser.permissions.request(TOP_SITES),
    list: async () => ((await browser.permissions.contains(TOP_SITES)) ? browser.topSites.get() : undefined),
    watch: (listener) => listen([browser.permissions.onAdded, browser.permissions.onRemoved], listener),
  },
};
