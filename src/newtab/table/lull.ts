// Work that the player cannot see waits for a lull, so that it never stands between an input and its frame.
import type { Host } from '../../storage/host.ts';

/** Long enough for the frame that shows a move, on a slow machine too. */
const LULL_MS = 60;

const waiting = new Set<() => void>();
let lastAsked = 0;

function runWaiting(): void {
  const tasks = [...waiting];
  waiting.clear();
  for (const task of tasks) task();
}

function awaitLull(): void {
  const left = lastAsked + LULL_MS - Date.now();
  if (left > 0 && left <= LULL_MS) setTimeout(awaitLull, left);
  else runWaiting();
}

/** A task that is asked for again while it waits runs once. A hidden page has nothing to wait for. */
export function inLull(task: () => void): void {
  if (document.hidden) return task();
  lastAsked = Date.now();
  if (waiting.size === 0) setTimeout(awaitLull, LULL_MS);
  waiting.add(task);
}

document.addEventListener('visibilitychange', runWaiting);

/** A move is still written at once, but the merging and rereading that follow it wait. */
export const mergingInLulls = (host: Host): Host => ({
  ...host,
  lock: (task) => new Promise<void>(inLull).then(() => host.lock(task)),
  local: {
    ...host.local,
    watch: (listener) => host.local.watch((keys) => inLull(() => listener(keys))),
  },
});
