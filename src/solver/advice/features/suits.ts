import { KING } from '../../../engine/cards.ts';
import type { Survey } from './survey.ts';
import * as at from './layout.ts';

const NO_RUN = 255;
/** By face: the handiest run that holds it, and what it costs to reach the ace through that run. */
const handiest = new Uint8Array(64);
const prices = new Uint8Array(64);

/** How near each suit is to a finished run. */
export function describeSuits(survey: Survey, out: Float32Array): void {
  const { firstRun, head, tail, depth } = survey;
  handiest.fill(NO_RUN);
  let suitsShown = 0;
  for (let run = 0; run < firstRun[10]!; run++) {
    const price = (tail[run]! & 15) + 2 * depth[run]!;
    suitsShown |= 1 << (tail[run]! >> 4);
    for (let face = tail[run]!; face <= head[run]!; face++) {
      if (handiest[face] !== NO_RUN && prices[face]! <= price) continue;
      handiest[face] = run;
      prices[face] = price;
    }
  }

  for (let suit = 0; suit < 4; suit++) {
    if (!(suitsShown & (1 << suit))) continue;
    let missing = 0;
    let pieces = 0;
    let burial = 0;
    for (let face = suit * 16 + KING; face >= suit * 16; face--) {
      const run = handiest[face]!;
      if (run === NO_RUN) {
        missing++;
      } else {
        pieces++;
        burial += depth[run]!;
        face = tail[run]!;
      }
    }
    if (missing > 3) continue;
    out[at.SUIT_WORK + missing * 8 + Math.min((pieces + burial - 1) >> 1, 7)]! += 0.5;
    if (missing === 0) out[at.SUIT_PIECES + Math.min(pieces - 2, 7)]! += 0.5;
  }
}
