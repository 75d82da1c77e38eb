import type { Setup } from '../game/game.ts';
import type { Mode } from '../game/mode.ts';
import type { Slot } from '../game/slot.ts';
import type { Host } from './host.ts';
import { readSlot, slotKeys, versioned } from './save-format.ts';

/** Merges a page's copy of a mode with the stored ones. */
export const mergeLatest = (host: Host, mode: Mode, known: Slot): Promise<void> =>
  host.lock(async () => {
    const { slot = known, unread } = readSlot(await host.local.get(slotKeys(mode)), mode, known);
    if (unread.length === 0) await host.local.set({ [slotKeys(mode)[1]]: versioned(slot) });
  });

export const isPractice = async (_host: Host, setup: Setup, slot: Slot): Promise<boolean> =>
  slot.finishes.some(({ deal, outcome }) => deal === setup.deal && outcome !== 'lost');
