import type { SuitCount } from '../../engine/cards.ts';
import { deal } from '../../engine/deal.ts';
import { Beam } from '../../solver/search/beam.ts';
import { weightsForAttempt } from '../../solver/search/find-win.ts';
import { wins } from '../../solver/search/wins.ts';

/** The deals of one suit count that are not yet proved: `failed` in this pass, or still `waiting` for it. */
export interface Progress {
  readonly pass: number;
  readonly failed: readonly number[];
  readonly waiting: readonly number[];
}

export const freshProgress = (lastDeal: number): Progress => ({
  pass: 0,
  failed: [],
  waiting: Array.from({ length: lastDeal }, (_, i) => i + 1),
});

export const unprovedIn = ({ failed, waiting }: Progress): number[] => [...failed, ...waiting];

/** Each pass doubles the beam up to `mostWidth`, and varies the weights. */
export const widthOfPass = (suits: SuitCount, pass: number, mostWidth: number): number =>
  Math.min(mostWidth, 4 * suits * 2 ** pass);

/** Tries the waiting deals until `isOver`, and at least one. A deal is proved once the engine has replayed its win. */
export function proveSome(suits: SuitCount, progress: Progress, mostWidth: number, isOver: () => boolean): Progress {
  const { pass, waiting } = progress;
  const beam = new Beam(widthOfPass(suits, pass, mostWidth));
  const weights = weightsForAttempt(pass);
  const failed = [...progress.failed];
  for (const [index, number] of waiting.entries()) {
    if (index > 0 && isOver()) return { pass, failed, waiting: waiting.slice(index) };
    const position = deal(suits, number);
    const line = beam.search(position, weights);
    if (!line || !wins(position, line)) failed.push(number);
  }
  return { pass: pass + 1, failed: [], waiting: failed };
}
