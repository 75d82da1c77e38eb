import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { startPublisher } from '../../../../src/storage/sync/publisher.ts';
import { CLASSIC, newDevice } from '../../../support/devices.js';
import { nearWin, setupOf, stepped, won } from '../../../support/sample-games.js';

beforeEach(() => void vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] }));
afterEach(() => void vi.useRealTimers());

/** A device whose background worker can be stopped, and is started again by its alarm. */
async function withWorker() {
  const device = newDevice();
  const alarm = {
    set: async (at) => void (alarm.at = at),
    clear: async () => void (alarm.at = undefined),
    listen: (listener) => (alarm.ring = listener),
  };
  const stops = [];
  const stoppable = (area) => ({ ...area, watch: (listener) => stops.push(area.watch(listener)) });
  const start = () => startPublisher({ ...device, local: stoppable(device.local) }, stoppable(device.sync), alarm);
  function stopWorker() {
    for (const stop of stops.splice(0)) stop();
    vi.clearAllTimers();
  }
  async function wait(ms) {
    for (let left = ms; left > 0; left -= 500) {
      await vi.advanceTimersByTimeAsync(Math.min(left, 500));
      if (!(alarm.at <= Date.now())) continue;
      alarm.at = undefined;
      if (stops.length === 0) start();
      alarm.ring();
    }
  }
  start();
  const tab = await device.openTab();
  const published = () => Object.values(device.sync.read(null)).find(({ lines }) => lines)?.lines[0].game;
  const move = () => tab.play((game) => stepped(game.started ? game : nearWin(game)));
  await tab.store.offer(setupOf(CLASSIC, 7));
  return { device, tab, alarm, wait, move, published, stopWorker };
}

test('opening a tab writes nothing to sync, and leaves no timer or alarm behind', async () => {
  const { device, alarm, wait } = await withWorker();
  await wait(60_000);
  expect([device.sync.writes(), vi.getTimerCount(), alarm.at]).toEqual([[], 0, undefined]);
});

test('200 moves in a minute are one write, within 5 s of the pause', async () => {
  const { device, tab, wait, move, published } = await withWorker();
  for (let count = 0; count < 200; count++) await move().then(() => wait(300));
  await wait(4700);
  expect(published()).toEqual(tab.game);
  expect(device.sync.writes()).toHaveLength(1);
});

test.each([
  ['hiding the tab', (tab) => tab.store.setVisible(false)],
  ['a win', (tab) => tab.play(won)],
])('%s publishes within a second', async (_, act) => {
  const { tab, wait, move, published } = await withWorker();
  await move();
  await act(tab);
  await wait(1000);
  expect(published()).toEqual(tab.game);
});

test('an hour with a pause after every move stays inside the throttle, and leaving still publishes', async () => {
  const { device, tab, wait, move, published } = await withWorker();
  for (let count = 0; count < 720; count++) await move().then(() => wait(5000));
  await move();
  tab.store.setVisible(false);
  await wait(1000);
  expect(published()).toEqual(tab.game);
  expectWithinThrottle(device);
});

test('so does an hour of leaving the tab after every move, and the last move follows within two minutes', async () => {
  const { device, tab, wait, move, published } = await withWorker();
  for (let count = 0; count < 360; count++) {
    tab.store.setVisible(true);
    await move();
    tab.store.setVisible(false);
    await wait(10_000);
  }
  await wait(120_000);
  expect(published()).toEqual(tab.game);
  expectWithinThrottle(device);
});

function expectWithinThrottle(device) {
  const writes = device.sync.writes();
  expect(writes.length).toBeGreaterThan(60);
  writes.forEach(({ at }, index) => expect(index).toBeLessThan(100 + (at - writes[0].at) / 100_000));
}

test('the alarm publishes what a stopped worker did not', async () => {
  const { tab, wait, move, published, stopWorker } = await withWorker();
  await move();
  stopWorker();
  await wait(31_000);
  expect(published()).toEqual(tab.game);
});

test.each(['get', 'set'])('while sync refuses to %s, it is retried', async (method) => {
  const { device, tab, wait, move, published } = await withWorker();
  device.sync.failing = [method];
  await move();
  await wait(600_000);
  expect(device.local.read(['sync']).sync.state).toBe('failing');
  device.sync.failing = [];
  await wait(61_000);
  expect(published()).toEqual(tab.game);
  expect(device.local.read(['sync']).sync.state).toBe('published');
});
