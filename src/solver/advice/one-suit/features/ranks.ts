import { ACE, KING } from '../../../../engine/cards.ts';
import { BEFORE_DEAL, type Survey } from '../../features/survey.ts';
import type { Unseen } from '../../unseen.ts';
import { unknownIn } from './columns.ts';
import * as at from './layout.ts';
import { MENDS_BREAK, type Market } from './market.ts';

/** Which ranks are on offer, wanted and yet to come. */
export function describeRanks(survey: Survey, market: Market, unseen: Unseen, out: Float32Array): void {
  const { onTop, nextUp, demand, odds } = market;
  const dealing = survey.moment === BEFORE_DEAL ? 1 : 0;
  let neighbours = 0;
  for (let rank = ACE; rank <= KING; rank++) {
    const supply = Math.min(onTop[rank]!, 2);
    const way = onTop[rank + 1]! > 0 ? 0 : 2 - nextUp[rank + 1]!;
    out[at.UNSEEN_RANKS + rank] = 0.15 * unseen.byRank[rank]!;
    if (supply > 0) out[at.TOP_TAILS + (dealing * 2 + supply - 1) * 13 + rank] = 0.5;
    if (rank > ACE) out[at.RANK_MARKETS + ((dealing * 3 + supply) * 2 + nextUp[rank]!) * 6 + demand[rank]!]! += 0.33;
    out[at.NEW_CARD_USES + ((dealing * 6 + demand[rank]!) * 2 + Math.min(supply, 1)) * 3 + way]! += 3 * odds[rank]!;
    neighbours += odds[rank]! * odds[rank + 1]!;
  }
  out[at.UNSEEN_NEIGHBOURS] = 16 * neighbours;
  out[at.RANK_SHORTFALL] = unseen.shortfall() / 6;
}

/** What it would take to dig down each column before the next deal. */
export function describeDigging(survey: Survey, { onTop, demand, odds }: Market, out: Float32Array): void {
  const { firstRun, head, tail, gaps } = survey;
  let topRanks = 0;
  for (let rank = ACE; rank <= KING; rank++) if (onTop[rank]! > 0) topRanks |= 1 << rank;
  for (let column = 0; column < 10; column++) {
    const [first, end] = [firstRun[column]!, firstRun[column + 1]!];
    if (first === end) continue;
    const hidden = unknownIn(survey, column);
    let gapsNeeded = 0;
    for (let run = first, takers = topRanks; run < end; run++) {
      const taker = 2 << head[run]!;
      if (run > first) takers |= 1 << tail[run]!;
      if (takers & taker) takers &= ~taker;
      else gapsNeeded++;
    }
    out[at.CLEARING_NEEDS + hidden * 4 + Math.max(0, Math.min(gapsNeeded - gaps, 3))]! += 0.33;
    if (end - first === 1) continue;
    const wanted = Math.max(0, Math.min(demand[tail[first + 1]!]! - MENDS_BREAK + 1, 3));
    const way = onTop[head[first + 1]! + 1] === 0 ? 0 : end - first > 2 ? 1 : hidden > 2 ? 2 : 3;
    out[at.KNOCK_ONS + wanted * 4 + way]! += 3 * odds[head[first]! + 1]!;
  }
}
