import { showClock } from '../paint/stage.ts';
import { game, outsideChanges, store } from '../table/state.ts';

const IDLE_MS = 60_000;

/** Set while the clock runs: time since `from` is not in the game yet. */
let run: { from: number; lastInput: number } | undefined;
let timer = 0;

// `Date.now` jumps when the system clock is set, and this does not. Sleep is cut off by the idle limit.
const now = () => performance.now();

const pendingMs = () => (run ? Math.max(0, Math.round(Math.min(now(), run.lastInput + IDLE_MS) - run.from)) : 0);

/** Hands over the time that the game has not been given yet. A running clock runs on. */
export function takeTime(): number {
  const ms = pendingMs();
  run &&= { from: now(), lastInput: now() };
  return ms;
}

export function stopClock(): void {
  run = undefined;
  clearTimeout(timer);
}

export function pauseClock(): void {
  const ms = takeTime();
  stopClock();
  const current = game.peek();
  if (ms > 0 && current) store.play({ ...current, playedMs: current.playedMs + ms });
}

function tick(): void {
  if (!run || now() - run.lastInput >= IDLE_MS) return pauseClock();
  const ms = (game.peek()?.playedMs ?? 0) + pendingMs();
  showClock(ms);
  timer = window.setTimeout(tick, 1000 - (ms % 1000));
}

export function startClock(): void {
  if (run || document.hidden) return;
  run = { from: now(), lastInput: now() };
  tick();
}

export function watchClock(): void {
  for (const type of ['pointerdown', 'pointermove', 'keydown']) {
    addEventListener(
      type,
      () => {
        if (run && now() - run.lastInput >= IDLE_MS) pauseClock();
        if (run) run.lastInput = now();
      },
      true,
    );
  }
  document.addEventListener('visibilitychange', () => document.hidden && pauseClock());
  // Whoever moved elsewhere was counting the time.
  outsideChanges.subscribe(stopClock);
}
