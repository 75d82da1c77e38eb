import type { Host } from '../../storage/host.ts';

/** Long enough for the frame that shows a move, on a slow machine too. */
const DELAY_MS = 60;

export const afterNextFrame = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, DELAY_MS));

/** A move is still written at once, but the merging and rereading that follow it wait until it is on screen. */
export const frameFirst = (host: Host): Host => ({
  ...host,
  lock: (task) => afterNextFrame().then(() => host.lock(task)),
  local: {
    ...host.local,
    watch: (listener) => host.local.watch((keys) => void afterNextFrame().then(() => listener(keys))),
  },
});
