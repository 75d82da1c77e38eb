import { byId } from './dom.ts';

const BLANK_ICON =
  'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><circle cx="8" cy="8" r="6" fill="none" stroke="gray" stroke-width="2"/></svg>';

let cover: AbortController | undefined;

export const isCovered = (): boolean => cover !== undefined;

function showCover(signal: AbortSignal): void {
  const screen = Object.assign(document.createElement('button'), { id: 'cover-screen' });
  const landmark = document.createElement('main');
  const icon = Object.assign(document.createElement('link'), { rel: 'icon', href: BLANK_ICON });
  let timer = 0;
  function tick() {
    clearTimeout(timer);
    screen.textContent = new Date().toLocaleTimeString([], { timeStyle: 'short' });
    if (!document.hidden) timer = window.setTimeout(tick, 60_000 - (Date.now() % 60_000));
  }
  tick();
  document.addEventListener('visibilitychange', tick, { signal });
  screen.setAttribute('aria-description', 'Press to show the page');
  landmark.append(screen);
  document.body.append(landmark);
  document.head.append(icon);
  signal.onabort = () => {
    clearTimeout(timer);
    landmark.remove();
    icon.remove();
  };
}

/** Swaps the game for a plain clock with a neutral title and icon, or back. */
export function setCovered(covered: boolean): void {
  byId('game').hidden = covered;
  document.title = covered ? 'New Tab' : 'Spider Tab';
  if (covered === isCovered()) return;
  cover?.abort();
  cover = covered ? new AbortController() : undefined;
  if (!cover) return;
  document.querySelector<HTMLDialogElement>('dialog[open]')?.close();
  showCover(cover.signal);
}
