import { standing } from '../table/state.ts';

/** Aborts when the game moves on, since an answer would then be about another position. */
export function whileThisPosition(): AbortController {
  const controller = new AbortController();
  const asked = standing.peek();
  // Without a reason, `abort` builds an exception and its stack in the frame of the move.
  const stop = standing.subscribe((now) => now !== asked && controller.abort('moved'));
  controller.signal.addEventListener('abort', stop);
  return controller;
}

/** The same, and also when the tab is hidden: a hidden tab keeps no worker or timer. */
export function whileWatching(): AbortController {
  const controller = whileThisPosition();
  document.addEventListener('visibilitychange', () => controller.abort(), { signal: controller.signal });
  return controller;
}
