// Every change that reads before it writes. Each holds the lock, and is one atomic write.
import type { Setup } from '../game/game.ts';
import { isOffered, mergeLines, type Line } from '../game/lines.ts';
import { modeKey, MODES, type Mode } from '../game/mode.ts';
import { isSame } from '../game/order.ts';
import type { Profile } from '../game/profile.ts';
import { isPractice } from '../game/results/figures.ts';
import { EMPTY_LEDGER, gamesKnown, tidy } from '../game/results/ledger.ts';
import { emptySlot, mergeSlots, modeOf, type Slot } from '../game/slot.ts';
import type { Host, Items } from './host.ts';
import { LEDGER_KEY, ledgerItems, readLedger, REPAIR_KEY, unrecorded, withFinishes } from './local-ledger.ts';
import { isNewer, readChoices, readSlot, slotKeys, versioned } from './save-format.ts';

/** Someone who moved this recently is still playing, and keeps their mode. */
const STILL_PLAYING_MS = 30_000;

/** The mode to switch to, if the latest play of all has just arrived from elsewhere. */
function modeToFollow(before: readonly Line[], after: readonly Line[], authors: readonly string[]) {
  const [latest] = after;
  const isPlayingHere = before.some(
    ({ by, at }) => authors.includes(by) && Math.abs(Date.now() - at) < STILL_PLAYING_MS,
  );
  return latest && latest.at > (before[0]?.at ?? 0) && !isPlayingHere ? modeOf(latest.by) : undefined;
}

/** Changes the whole profile, with every finished game recorded first. Returns what is now stored. */
export const updateProfile = (host: Host, change = (profile: Profile) => profile): Promise<Profile> =>
  host.lock(async () => {
    const items = await host.local.get([LEDGER_KEY, 'settings', ...MODES.flatMap(slotKeys)]);
    const writes: Items = {};
    const put = (key: string, value: object) => {
      if (!isSame(items[key], versioned(value))) writes[key] = versioned(value);
    };
    if (isNewer(items[LEDGER_KEY])) throw new Error('The statistics were saved by a newer version of Spider Tab.');
    const stored = readLedger(items);
    if (!stored)
      Object.assign(writes, { [`set-aside:${LEDGER_KEY}:${Date.now()}`]: items[LEDGER_KEY], [REPAIR_KEY]: Date.now() });

    const copies = MODES.map((mode) => ({ mode, ...readSlot(items, mode) }));
    const slots = copies.flatMap(({ slot }) => slot ?? []);
    const before: Profile = {
      lines: mergeLines(
        [],
        slots.flatMap(({ lines }) => lines.filter((line) => !isOffered(line))),
      ),
      ledger: withFinishes(stored ?? EMPTY_LEDGER, slots),
      choices: readChoices(items),
    };
    const changed = change(before);
    const after = { ...changed, ledger: tidy(changed.ledger) };

    for (const { mode, slot = emptySlot(mode, Math.random()), unread } of copies) {
      const lines = after.lines.filter(({ by }) => modeOf(by) === mode);
      // A page sets an unreadable save aside, since it can tell the player.
      if (unread.length > 0 || lines.length === 0) continue;
      const recordedAt = Math.max(slot.recordedAt, ...slot.finishes.map(({ at }) => at));
      // A browser profile brought back from a disk backup must not give out its game numbers twice.
      const begun = Math.max(slot.begun, gamesKnown(after.ledger, slot.author));
      put(slotKeys(mode)[1], mergeSlots(slot, { ...slot, begun, lines, recordedAt }));
    }
    if (!stored || !isSame(after.ledger, stored)) Object.assign(writes, ledgerItems(after.ledger));
    if (!isSame(after.choices, before.choices) && !isNewer(items.settings)) put('settings', { choices: after.choices });
    const followed = modeToFollow(
      before.lines,
      after.lines,
      slots.map(({ author }) => author),
    );
    if (followed) writes.mode = modeKey(followed);

    if (Object.keys(writes).length > 0) await host.local.set(writes);
    return after;
  });

/** Merges a page's copy of a mode with the stored ones. Only a move that ends a game touches the ledger. */
export async function mergeLatest(host: Host, mode: Mode, known: Slot): Promise<void> {
  const hasFinished = await host.lock(async () => {
    const { slot = known, unread } = readSlot(await host.local.get(slotKeys(mode)), mode, known);
    if (unread.length === 0) await host.local.set({ [slotKeys(mode)[1]]: versioned(slot) });
    return unrecorded(slot).length > 0;
  });
  if (hasFinished) await updateProfile(host);
}

export async function willBePractice(host: Host, setup: Setup, slot: Slot): Promise<boolean> {
  const ledger = readLedger(await host.local.get([LEDGER_KEY])) ?? EMPTY_LEDGER;
  return isPractice(withFinishes(ledger, [slot]), setup);
}
