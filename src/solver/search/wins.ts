import type { Move, Position } from '../../engine/position.ts';
import { isWon, replay } from '../../engine/rules.ts';

/** The engine's own word on a line that a search found. */
export function wins(position: Position, line: readonly Move[]): boolean {
  const end = replay(position, line);
  return end !== undefined && isWon(end);
}
