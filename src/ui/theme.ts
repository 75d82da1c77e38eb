import type { Settings } from '../game/settings.ts';

/** Puts the look settings where the style sheets find them. */
export function applyTheme({ theme, table, back, fourColour }: Settings): void {
  const root = document.documentElement;
  for (const [name, value] of Object.entries({ theme, table, back })) {
    if (root.dataset[name] !== value) root.dataset[name] = value;
  }
  root.classList.toggle('four-colour', fourColour);
}
