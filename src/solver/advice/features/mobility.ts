import { KING } from '../../../engine/cards.ts';
import { BEFORE_DEAL, BEFORE_TURN, OFF_SUIT, ON_FLOOR, type Survey } from './survey.ts';
import type { Unseen } from '../unseen.ts';
import * as at from './layout.ts';

const OUT_OF_REACH = 3;
/** The chance of not getting at the end of a chain, by its depth. */
const MISS_NOW = [0.15, 0.7, 0.88, 0.96];
const MISS_AFTER_DEAL = [0.62, 0.85, 0.95, 0.98];

/** By rank: the depth of the nearest end of a chain, how many ends are on top, and the chance that none can be had. */
const nearestEnd = new Uint8Array(14);
const endsOnTop = new Uint8Array(14);
const miss = new Float64Array(14);
/** By face: the depth of the nearest end of a run. */
const nearestTail = new Uint8Array(64);

function findEnds(survey: Survey, unseen: Unseen): void {
  const { firstRun, tail, depth } = survey;
  const isDealing = survey.moment === BEFORE_DEAL;
  const missByDepth = isDealing ? MISS_AFTER_DEAL : MISS_NOW;
  const newCards = (isDealing ? 7 : 2) / Math.max(unseen.total, 1);
  nearestTail.fill(OUT_OF_REACH);
  for (let rank = 0; rank <= KING + 1; rank++) {
    nearestEnd[rank] = OUT_OF_REACH;
    endsOnTop[rank] = 0;
    const expected = unseen.byRank[rank]! * newCards;
    miss[rank] = 1 / (1 + expected + (expected * expected) / 2);
  }
  for (let column = 0; column < 10; column++) {
    for (let run = firstRun[column]!, above = -1; run < firstRun[column + 1]!; above = depth[run++]!) {
      const face = tail[run]!;
      const level = Math.min(depth[run]!, OUT_OF_REACH);
      if (level < nearestTail[face]!) nearestTail[face] = level;
      if (depth[run] === above) continue;
      const rank = face & 15;
      if (level < nearestEnd[rank]!) nearestEnd[rank] = level;
      if (level === 0) endsOnTop[rank]!++;
      miss[rank]! *= missByDepth[level]!;
    }
  }
}

/** Where chains could go, and how near each column is to being cleared. */
export function describeMobility(survey: Survey, unseen: Unseen, out: Float32Array): void {
  const { firstRun, head, tail, footing, depth, gaps } = survey;
  const dealing = survey.moment === BEFORE_DEAL ? 1 : 0;
  findEnds(survey, unseen);
  let topRanks = 0;
  for (let rank = 1; rank <= KING; rank++) {
    if (endsOnTop[rank] === 0) continue;
    topRanks |= 1 << rank;
    out[at.DISTINCT_TOPS + dealing]! += 0.25;
  }

  let leastOpen = 4;
  let leastClosed = 4;
  for (let column = 0; column < 10; column++) {
    const first = firstRun[column]!;
    const end = firstRun[column + 1]!;
    if (first === end) continue;
    const closed = survey.hidden[column]! > 0 ? 1 : 0;
    const chances = at.CLEARING_CHANCES + dealing * 6 + closed * 3;
    const ownTop = tail[first]! & 15;
    let takers = endsOnTop[ownTop] === 1 ? topRanks & ~(1 << ownTop) : topRanks;
    let gapsUsed = 0;
    let gapsNeeded = 0;
    let parked = 0;
    let chance = 1;
    let chainEnd = ownTop;
    for (let run = first; run < end; run++) {
      const taker = (head[run]! & 15) + 1;
      const lies = footing[run]!;
      const suitedDepth = nearestTail[head[run]! + 1]! + depth[run]!;
      if (suitedDepth < 3) out[at.SUITED_OUTLETS + (lies === OFF_SUIT ? 3 : 0) + suitedDepth]! += 0.33;
      const isTaken = (takers & (1 << taker)) !== 0;
      if (lies === OFF_SUIT) {
        parked = isTaken ? parked : parked + 1;
        chance *= gaps > 0 ? 0.9 : 1 - 0.55 * miss[taker]!;
        continue;
      }
      if (!isTaken) gapsUsed++;
      // Two empty columns move four runs, and three move eight.
      gapsNeeded = Math.max(gapsNeeded, gapsUsed + 32 - Math.clz32(parked));
      takers = (takers & ~(1 << taker)) | (1 << chainEnd);
      parked = 0;
      chainEnd = tail[run + 1]! & 15;
      chance *= 1 - miss[taker]! * (gaps > 0 && lies !== ON_FLOOR ? 0.6 : 0.95);
      out[chances + 2]! += chance / 2;
      if (depth[run]! < 3) out[at.CHAIN_OUTLETS + (lies * 3 + depth[run]!) * 4 + nearestEnd[taker]!]! += 0.33;
    }
    out[chances]! += chance;
    if (chance > out[chances + 1]!) out[chances + 1] = chance;
    // Clearing an open column gains nothing if it fills as many as it frees.
    const need = closed ? gapsNeeded - gaps + 1 : gapsNeeded > gaps ? gapsNeeded - gaps + 1 : Math.min(gapsUsed, 1);
    const level = Math.max(0, Math.min(need, 4));
    out[at.CLEARING_NEEDS + closed * 5 + level]! += 0.33;
    if (closed) leastClosed = Math.min(leastClosed, level);
    else leastOpen = Math.min(leastOpen, level);
  }
  for (let level = leastOpen; level < 4; level++) out[at.LEAST_NEEDS + level] = 0.5;
  for (let level = leastClosed; level < 4; level++) out[at.LEAST_NEEDS + 4 + level] = 0.5;
  if (survey.moment === BEFORE_TURN) describeTurn(survey, unseen, topRanks, out);
}

/** The odds that the card about to turn can move on, or takes a chain. */
function describeTurn(survey: Survey, unseen: Unseen, topRanks: number, out: Float32Array): void {
  const { firstRun, head, tail, footing } = survey;
  const beneath = survey.hidden[survey.turning]!;
  const share = 2 / unseen.total;
  out[at.HIDDEN_UNDER_TURN + Math.min(beneath, 4)] = 1;
  for (let rank = 0; rank < KING; rank++) {
    if (topRanks & (2 << rank)) out[at.TURN_MOVES_ON + (beneath > 0 ? 1 : 0)]! += unseen.byRank[rank]! * share;
  }
  for (let column = 0; column < 10; column++) {
    const run = firstRun[column]!;
    if (run === firstRun[column + 1]) continue;
    if ((tail[run]! & 15) > 0) out[at.TURN_MOVES_ON + 2]! += unseen.byFace[tail[run]! - 1]! * share;
    const taker = (head[run]! & 15) + 1;
    if (endsOnTop[taker] === 0) out[at.TURN_TAKES + footing[run]!]! += unseen.byRank[taker]! * share;
  }
}
