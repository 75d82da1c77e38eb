import type { Card } from '../../engine/cards.ts';
import type { Position } from '../../engine/position.ts';
import type { Mode } from '../../game/mode.ts';
import type { Settings } from '../../game/settings.ts';

/** All that the page shows, as plain data. */
export interface Scene {
  readonly mode: Mode;
  readonly settings: Settings;
  readonly shortcuts: boolean;
  /** Absent while a game is being dealt. */
  readonly play?: {
    /** Names the deal. While it stays the same, cards keep their identity. */
    readonly title: string;
    readonly position: Position;
    readonly score: number;
    readonly moves: string;
    readonly playedMs: number;
    readonly canUndo: boolean;
    readonly canRedo: boolean;
  };
  readonly marks?: { readonly moved?: Card; readonly turned?: Card };
}

// `localStorage` answers at once, so the last scene kept there serves the first paint. It is only a hint:
// the saved moves replace it a moment later.
const KEY = 'scene';

export const recallScene = (): Scene | undefined => JSON.parse(localStorage.getItem(KEY) ?? 'null') ?? undefined;

export function rememberScene(scene: Scene): void {
  const text = JSON.stringify(scene);
  if (localStorage.getItem(KEY) !== text) localStorage.setItem(KEY, text);
}
