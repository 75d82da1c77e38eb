import type { Move, Position } from '../../engine/position.ts';
import { replay } from '../../engine/rules.ts';
import { beamOfWidth } from './beam.ts';
import { MOST_WIDTH } from './find-win.ts';
import { mapWeights, TUNED, varied } from './weights.ts';

/** How many times the beam grows fourfold on its way to the most. */
const WIDENINGS = 3;
/** Rounds in a row with no gain after which more time is unlikely to help. */
const PATIENCE = 5;
/** A wider beam can afford to weigh moves more: by this much for each widening. */
const MOVE_WEIGHT_RISE = 0.2;

/** How many moves of a line lead to each of its stages. */
const stageStarts = (line: readonly Move[]): number[] => [
  0,
  ...line.flatMap((move, index) => (move === 'deal' ? [index + 1] : [])),
];

/** The shortest win that ever wider beams find, starting from one that is known. */
export function shortenWin(position: Position, line: Move[], isOver: () => boolean): Move[] {
  let best = line;
  for (let round = 0, idle = 0; idle < PATIENCE && !isOver(); round++, idle++) {
    const widenings = Math.min(round, WIDENINGS);
    const haste = 1 + MOVE_WEIGHT_RISE * widenings;
    const tuned = mapWeights(TUNED.short, (value, name) => (name === 'move' ? value * haste : value));
    const weights = round > WIDENINGS ? varied(tuned, round, 1) : tuned;
    const beam = beamOfWidth(MOST_WIDTH / 4 ** (WIDENINGS - widenings));

    // If a hard position defeats the hasty weights, keep more and more of the line that is known to win.
    for (const kept of stageStarts(best)) {
      const opening = best.slice(0, kept);
      const ending = beam.search(replay(position, opening)!, weights, isOver);
      if (ending && kept + ending.length < best.length) {
        best = [...opening, ...ending];
        idle = 0;
      }
      if (ending || isOver()) break;
    }
  }
  return best;
}
