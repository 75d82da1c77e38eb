import { dayOf } from '../../game/day.ts';
import type { Setup } from '../../game/game.ts';
import { parseDeal } from '../../game/links.ts';
import type { Parsed } from '../../engine/parsed.ts';
import { dealIfNeeded } from '../table/arrival.ts';
import { say } from './messages.ts';
import { openDeal } from './new-game.ts';
import { table } from '../table/state.ts';
import './messages.css';

export function readDeal(text: string): Parsed<Setup> {
  const parsed = parseDeal(text, table.peek()!.mode.suits);
  // A friend across the date line may be a day ahead.
  return (parsed.value?.day ?? 0) > dayOf(new Date()) + 1 ? { error: 'That daily deal is still to come.' } : parsed;
}

/** Uses the address's fragment, once. Resolves when its game is on the table or the player is being asked. */
export async function openLink(): Promise<void> {
  const fragment = location.hash;
  history.replaceState(null, '', location.pathname + location.search);
  const { value: setup, error } = readDeal(fragment);
  if (setup) return new Promise((resolve) => void openDeal(setup, resolve).then(resolve));
  await dealIfNeeded();
  if (fragment === '#stats') void import('../dialogs/statistics.tsx').then(({ openStatistics }) => openStatistics());
  else if (fragment) say(`That link names no deal. ${error}`);
}
