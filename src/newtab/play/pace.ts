import { laggingCursor, table } from '../table/state.ts';

const FLIGHT_MS = { normal: 200, slow: 380, fast: 110, off: 0 };
const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

let timer = 0;

/** How long a card flies; 0 for no motion. */
export const flightMs = (): number => (reducedMotion.matches ? 0 : FLIGHT_MS[table.peek()!.settings.speed]);

/** Shows the true position at once. */
export function catchUp(): void {
  if (timer) clearTimeout(timer);
  timer = 0;
  laggingCursor.value = undefined;
}

/** Shows moves that are already in the game one by one, from `cursor` to `end`. */
export function showInTurn(cursor: number, end: number): void {
  if (cursor >= end || flightMs() === 0) return catchUp();
  laggingCursor.value = cursor;
  timer = window.setTimeout(() => laggingCursor.peek() === cursor && showInTurn(cursor + 1, end), flightMs() * 0.85);
}
