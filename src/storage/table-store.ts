import { settingsOf, withChoices, type Choices } from '../game/choices.ts';
import { newGame, type Setup } from '../game/game.ts';
import { DEFAULT_MODE, modeKey, type Mode } from '../game/mode.ts';
import { isSame } from '../game/order.ts';
import { DEFAULT_DEVICE_SETTINGS } from '../game/settings.ts';
import { emptySlot, inSight, withDeal, withOffer, withOnly, withPlay, type Slot } from '../game/slot.ts';
import type { Host, Items } from './host.ts';
import { isNewer, readChoices, readDevice, readMode, readSlot, slotKeys, versioned } from './save-format.ts';
import type { Table, TableListener, TableStore } from './table.ts';
import { openWriter } from './writer.ts';

let profileStore: Promise<typeof import('./profile-store.ts')> | undefined;

/** A tab that is only looked at never needs it. Even a repeated `import` is slow, so only a failed one is repeated. */
export function loadProfileStore() {
  profileStore ??= import('./profile-store.ts');
  void profileStore.catch(() => (profileStore = undefined));
  return profileStore;
}

const keysOf = (mode: Mode) => ['mode', 'settings', 'device', ...slotKeys(mode)];

/** With the right `likelyMode` the first table takes one read; with a wrong one, two. */
export function openTable(host: Host, listener: TableListener, likelyMode = DEFAULT_MODE): TableStore {
  const slots = new Map<string, Slot>();
  /** Modes changed since they were last merged under the lock. */
  const unmerged = new Set<Mode>();
  /** Keys that hold a newer format, which this version must not overwrite. */
  const newerKeys = new Set<string>();
  let mode = likelyMode;
  let choices: Choices = {};
  let device = DEFAULT_DEVICE_SETTINGS;
  let table: Table | undefined;
  let isHeld = false;
  /** The stored mode changed during a drag. If the drag ends in a move, this page's mode stands. */
  let isModeInDoubt = false;
  let hasWaitingChange = false;
  let isBehind = false;
  let isFailing = false;
  let hasPlayed = false;
  let queue: Promise<unknown> = Promise.resolve();
  let stopWatching: (() => void) | undefined;

  const inTurn = <T>(task: () => Promise<T> | T) => (queue = queue.then(task, task)) as Promise<T>;
  const slotOf = (of: Mode) => slots.get(modeKey(of)) ?? emptySlot(of, Math.random());

  const writer = openWriter(host.local, (succeeded) => {
    if (succeeded === isFailing) listener.onTrouble(succeeded ? 'saved-again' : 'not-saved');
    isFailing = !succeeded;
    // If this fails nothing is lost: the key just written stays, and the next merge takes it in.
    for (const changed of succeeded ? unmerged : []) {
      unmerged.delete(changed);
      loadProfileStore()
        .then(({ mergeLatest }) => mergeLatest(host, changed, slotOf(changed)))
        .catch(() => unmerged.add(changed));
    }
  });

  function write(key: string, value: unknown) {
    if (!newerKeys.has(key)) writer.write({ [key]: value });
  }

  function show(own: boolean) {
    const [game, ...rivals] = inSight(slotOf(mode)).map((line) => line.game);
    const kept = <Part extends keyof Table>(part: Part, value: Table[Part]) =>
      table && isSame(table[part], value) ? table[part] : value;
    const next: Table = {
      mode: kept('mode', mode),
      game: own ? game : kept('game', game),
      rivals: kept('rivals', rivals),
      settings: kept('settings', settingsOf(choices)),
      device: kept('device', device),
    };
    if (table && Object.entries(table).every(([part, value]) => value === next[part as keyof Table])) return;
    listener.onTable((table = next), own);
  }

  function absorb(items: Items, of: Mode) {
    const { slot, unread } = readSlot(items, of, slots.get(modeKey(of)));
    if (slot) slots.set(modeKey(of), slot);
    for (const key of [...unread, 'settings']) {
      if (!isNewer(items[key]) || newerKeys.has(key)) continue;
      newerKeys.add(key);
      listener.onTrouble('newer-format');
    }
    for (const key of unread.filter((other) => !newerKeys.has(other))) {
      slots.set(modeKey(of), slotOf(of));
      writer.write({ [`set-aside:${key}:${Date.now()}`]: items[key], [key]: versioned(slotOf(of)) });
      listener.onTrouble('set-aside');
    }
  }

  const read = (of: Mode) => writer.read(keysOf(of)).catch(() => undefined);

  async function load(of: Mode) {
    const items = await read(of);
    if (items) absorb(items, of);
  }

  async function catchUp() {
    isBehind = false;
    let wanted = mode;
    let items = await read(wanted);
    while (items && !isSame(readMode(items), wanted)) items = await read((wanted = readMode(items)));
    isModeInDoubt = isHeld && !isSame(wanted, mode);
    hasWaitingChange = isHeld && !!table;
    if (hasWaitingChange) return;
    if (items) {
      mode = wanted;
      device = readDevice(items);
      if (!newerKeys.has('settings')) choices = readChoices(items);
      absorb(items, mode);
    }
    show(false);
  }

  function catchUpSoon() {
    if (!isBehind) void inTurn(catchUp);
    isBehind = true;
  }

  function commit(of: Mode, slot: Slot) {
    slots.set(modeKey(of), slot);
    unmerged.add(of);
    write(slotKeys(of)[0], versioned(slot));
  }

  const dealt = (setup: Setup) =>
    loadProfileStore()
      .then(({ willBePractice }) => willBePractice(host, setup, slotOf(setup)))
      .catch(() => false)
      .then((practice) => ({ ...newGame(setup), practice }));

  function switchTo(next: Mode) {
    mode = { kind: next.kind, suits: next.suits };
    write('mode', modeKey(mode));
    show(true);
  }

  /** A change made before the first read would be built on defaults. */
  const onceOpen = (change: () => void) => {
    const apply = () => {
      change();
      show(true);
    };
    if (table) apply();
    else void inTurn(apply);
  };

  const store: TableStore = {
    play: (game) =>
      onceOpen(() => {
        hasPlayed = true;
        if (modeKey(game) === modeKey(mode)) commit(mode, withPlay(slotOf(mode), game, Date.now()));
        if (isModeInDoubt) write('mode', modeKey(mode));
        // A hidden page may be stale, and must not build a second move on this one.
        if (!stopWatching) catchUpSoon();
      }),
    start: (setup) =>
      inTurn(async () => {
        await load(setup);
        const game = await dealt(setup);
        commit(setup, withDeal(slotOf(setup), game, Date.now()));
        switchTo(setup);
      }),
    offer: (setup) =>
      inTurn(async () => {
        await load(setup);
        // Any other deal is drawn at random, and is not worth loading the ledger for.
        const game = setup.kind === 'daily' ? await dealt(setup) : newGame(setup);
        const slot = slotOf(setup);
        const next = withOffer(slot, game, Date.now());
        if (next === slot) return show(false);
        commit(setup, next);
        unmerged.delete(setup);
        show(true);
      }),
    chooseMode: (next) => inTurn(() => load(next).then(() => switchTo(next))),
    peek: (of) =>
      inTurn(async () => {
        if (modeKey(of) !== modeKey(mode)) await load(of);
        return inSight(slotOf(of))[0]?.game;
      }),
    keepLine: async (game) => onceOpen(() => commit(mode, withOnly(slotOf(mode), game, Date.now()))),
    changeSettings: (change) =>
      onceOpen(() => write('settings', versioned({ choices: (choices = withChoices(choices, change, Date.now())) }))),
    changeDevice: (change) => onceOpen(() => write('device', (device = { ...device, ...change }))),
    hold(held) {
      isHeld = held;
      if (!held && hasWaitingChange) catchUpSoon();
    },
    setVisible(visible) {
      if (visible === Boolean(stopWatching)) return;
      stopWatching?.();
      stopWatching = undefined;
      if (visible) {
        catchUpSoon();
        stopWatching = host.local.watch((keys) => keys.some((key) => keysOf(mode).includes(key)) && catchUpSoon());
      } else if (hasPlayed) {
        // Tells the publisher that the player has gone, perhaps to another device.
        write('left', Date.now());
        hasPlayed = false;
      }
    },
  };
  store.setVisible(true);
  return store;
}
