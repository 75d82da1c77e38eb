import { ACE, KING } from '../../../engine/cards.ts';
import { AFTER_SHOWING, BEFORE_DEAL, OFF_SUIT, ON_BREAK, ON_FLOOR, type Survey } from './survey.ts';
import type { Unseen } from '../unseen.ts';
import * as at from './layout.ts';

/** The stage of the game, and which cards are yet to come. */
export function describeStage(survey: Survey, unseen: Unseen, out: Float32Array): void {
  out[at.DEALS_LEFT + survey.dealsLeft] = 1;
  if (survey.moment === BEFORE_DEAL) out[at.DEALING] = 1;
  if (survey.moment === AFTER_SHOWING) out[at.SHOWN] = 1;
  for (let gap = 0; gap < survey.gaps; gap++) out[at.GAPS + Math.min(gap, 3)]!++;
  out[at.RUNS_DONE] = survey.runsDone / 2;
  out[at.HIDDEN_CARDS] = (unseen.total - 10 * survey.dealsLeft) / 16;
  out[at.RANK_SHORTFALL] = unseen.shortfall() / 6;
  out[at.UNSEEN_KINGS] = unseen.byRank[KING]! / 4;
  out[at.UNSEEN_ACES] = unseen.byRank[ACE]! / 4;
}

/** How each column is built. */
export function describeColumns(survey: Survey, out: Float32Array): void {
  const { firstRun, head, tail, footing, depth } = survey;
  let openColumns = 0;
  for (let column = 0; column < 10; column++) {
    if (survey.hidden[column] === 0) out[at.OPEN_COLUMNS + Math.min(openColumns++, 5)]! += 0.5;
    const first = firstRun[column]!;
    const last = firstRun[column + 1]! - 1;
    if (last < first) continue;
    const hidden = Math.min(survey.hidden[column]!, 5);
    const breaks = depth[last]!;
    out[at.COLUMN_SHAPES + hidden * 6 + Math.min(breaks, 5)]! += 0.5;
    out[at.TOP_RANKS + (tail[first]! & 15)]! += 0.5;
    if (hidden === 0) {
      out[at.OPEN_RUNS + Math.min(last - first, 6)]! += 0.5;
      out[at.OPEN_BASES + (breaks > 0 ? 13 : 0) + (head[last]! & 15)]! += 0.5;
    }

    let isBlocked = false;
    let chainEnd = tail[first]! & 15;
    for (let run = first; run <= last; run++) {
      const rank = head[run]! & 15;
      const links = head[run]! - tail[run]!;
      const level = Math.min(depth[run]!, 3);
      const lies = footing[run]!;
      if (links > 0) {
        out[at.SUITED_LINKS + level]! += links / 8;
        out[at.RUN_LENGTHS + links]! += 0.5;
      }
      const kind = rank === KING ? Number(lies === ON_FLOOR) : rank - links === ACE ? 2 : -1;
      if (kind >= 0) out[at.END_RUNS + kind * 8 + (run > first ? 4 : 0) + Math.floor(links / 3)]! += 0.5;
      if (lies === ON_FLOOR) continue;
      out[at.FOOTING_RANKS + (lies - 1) * 13 + rank]! += 0.5;
      out[at.FOOTING_DEPTHS + (lies - 1) * 4 + level]! += lies === OFF_SUIT ? 0.25 : 0.2;
      if (rank === KING && !isBlocked) {
        isBlocked = true;
        out[at.KING_BLOCKED + hidden]! += 0.5;
        out[at.CHAINS_UNDER_KINGS]! += (breaks - depth[run]!) / 4;
      }
      if (lies === ON_BREAK) {
        const covered = tail[run + 1]! & 15;
        if (covered < rank) out[at.INVERSIONS]! += 0.2;
        if ((head[run + 1]! & 15) + 1 === chainEnd) out[at.INVERSIONS + 1]! += 0.5;
        chainEnd = covered;
      }
    }
  }
}
