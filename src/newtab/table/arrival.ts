// What happens when a player comes to a mode, by opening a tab or by choosing it.
import { isWon } from '../../engine/rules.ts';
import { dayOf } from '../../game/day.ts';
import type { Game } from '../../game/game.ts';
import { momentOf } from '../../game/timeline.ts';
import { store, table } from './state.ts';

/** Holds the date on which the player last opened a daily on purpose. */
export const DAILY_PICKED_KEY = 'daily-picked';
export const preparedQuickKey = (suits: number): string => `quick-${suits}`;

/** Whether a player who arrives would rather see a new deal than this game. */
export function isSpent(game: Game): boolean {
  const isOver = !!game.result && isWon(momentOf(game).position);
  if (game.kind === 'classic') return isOver;
  if (game.kind === 'quick') return isOver && preparedQuickKey(game.suits) in localStorage;
  const today = dayOf(new Date());
  return (
    game.day !== today && (!game.started || !!game.result) && localStorage.getItem(DAILY_PICKED_KEY) !== `${today}`
  );
}

export async function dealIfNeeded(): Promise<void> {
  const now = table.peek()!;
  if (now.game && !isSpent(now.game)) return;
  await store.offer(await (await import('./dealing.ts')).nextSetup(now));
}
