import { dayOf } from '../../game/day.ts';
import { isInProgress, type Game, type Setup } from '../../game/game.ts';
import type { Mode } from '../../game/mode.ts';
import { DAILY_PICKED_KEY, dealIfNeeded } from './arrival.ts';
import { pauseClock } from '../play/clock.ts';
import { nextSetup } from './dealing.ts';
import { speak } from '../play/messages.ts';
import { game, isReturning, store, table } from './state.ts';

const mayReplace = async (old: Game | undefined) =>
  !old || !isInProgress(old) || (await import('../dialogs/give-up.tsx')).confirmReplacing(old);

/** The clock belongs to the game that is leaving the table. */
async function leaveGame(go: () => Promise<void>): Promise<void> {
  pauseClock();
  isReturning.value = true;
  await go();
}

export async function chooseMode(change: Partial<Mode>): Promise<void> {
  await leaveGame(() => store.chooseMode({ ...table.peek()!.mode, ...change }));
  if (game.peek()) await dealIfNeeded();
}

export async function newGame(): Promise<void> {
  const now = table.peek()!;
  if (now.mode.kind === 'daily') return (await import('../dialogs/daily.tsx')).openDailies();
  if (!(await mayReplace(now.game))) return;
  const setup = await nextSetup(now);
  await leaveGame(() => store.start(setup));
  speak('New game dealt.');
}

const isSameDeal = (old: Game, setup: Setup) => old.deal === setup.deal && old.day === setup.day;

/** Opens a chosen deal. `onAsk` is called if the player must first agree to give up another. */
export async function openDeal(setup: Setup, onAsk?: () => void): Promise<void> {
  const old = await store.peek(setup);
  const isResumed = old && !old.result && isSameDeal(old, setup);
  if (!isResumed && old && isInProgress(old)) onAsk?.();
  if (!isResumed && !(await mayReplace(old))) return;
  if (setup.kind === 'daily') localStorage.setItem(DAILY_PICKED_KEY, `${dayOf(new Date())}`);
  if (isResumed) return leaveGame(() => store.chooseMode({ kind: setup.kind, suits: setup.suits }));
  const whole =
    setup.kind === 'quick' && !setup.puzzle ? await (await import('./quick-deals.ts')).quickSetupOf(setup) : setup;
  if (whole) await leaveGame(() => store.start(whole));
}
