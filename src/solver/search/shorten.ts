import type { Move, Position } from '../../engine/position.ts';
import { Beam } from './beam.ts';
import { MOST_WIDTH } from './find-win.ts';
import { TUNED } from './weights.ts';

/** The shortest win that ever wider beams find before time is up. */
export function shortenWin(position: Position, line: Move[], isOver: () => boolean): Move[] {
  let best = line;
  for (let width = 64; width <= MOST_WIDTH && !isOver(); width *= 2) {
    const moves = new Beam(width).search(position, TUNED.short, isOver);
    if (moves && moves.length < best.length) best = moves;
  }
  return best;
}
