import { ACE, KING } from '../../../engine/cards.ts';
import { AFTER_SHOWING, BEFORE_DEAL, OFF_SUIT, ON_BREAK, type Survey } from './survey.ts';
import type { Unseen } from '../unseen.ts';
import * as at from './layout.ts';

// The supply of a rank is how readily a card of that rank can take a chain, best first.
const TWO_ON_TOP = 0;
const ON_TOP = 1;
const UNDER_ONE_CHAIN = 2;
const INSIDE_TOP_CHAIN = 3;
const BURIED = 4;
// Its demand is the footing of the best top chain that it would take, or one of these.
const FROM_INSIDE_CHAIN = 3;
const FROM_SECOND_CHAIN = 4;
const NO_DEMAND = 5;

const supply = new Uint8Array(14);
const demand = new Uint8Array(14);

function findMarkets({ firstRun, head, tail, footing, depth }: Survey): void {
  for (let rank = ACE; rank <= KING + 1; rank++) {
    supply[rank] = BURIED;
    demand[rank] = NO_DEMAND;
  }
  for (let column = 0; column < 10; column++) {
    const first = firstRun[column]!;
    for (let run = first; run < firstRun[column + 1]! && depth[run]! < 2; run++) {
      const low = tail[run]! & 15;
      const taker = (head[run]! & 15) + 1;
      if (depth[run] === 1) {
        if (depth[run - 1] === 0) supply[low] = Math.min(supply[low]!, UNDER_ONE_CHAIN);
        if (footing[run] !== OFF_SUIT) demand[taker] = Math.min(demand[taker]!, FROM_SECOND_CHAIN);
        continue;
      }
      if (run === first) supply[low] = supply[low]! <= ON_TOP ? TWO_ON_TOP : ON_TOP;
      for (let rank = low; rank < taker; rank++) if (supply[rank] === BURIED) supply[rank] = INSIDE_TOP_CHAIN;
      demand[taker] = Math.min(demand[taker]!, footing[run] === OFF_SUIT ? FROM_INSIDE_CHAIN : footing[run]!);
    }
  }
}

function describeTopChains(survey: Survey, unseen: Unseen, out: Float32Array): void {
  const { firstRun, head, tail, footing, hidden } = survey;
  for (let column = 0; column < 10; column++) {
    const first = firstRun[column]!;
    if (first === firstRun[column + 1]) continue;
    let last = first;
    while (footing[last] === OFF_SUIT) last++;
    const lies = footing[last]!;
    const rank = head[last]! & 15;
    const hope = Math.min((unseen.byRank[rank + 1]! + 1) >> 1, 2);
    if (rank < KING) out[at.TOP_CHAIN_HOPES + (lies * 5 + supply[rank + 1]!) * 3 + hope]! += 0.5;
    out[at.TOP_CHAIN_HEADS + lies * 13 + rank]! += 0.5;
    if (lies === ON_BREAK) out[at.COVERED_RANKS + (tail[last + 1]! & 15)]! += 0.5;
    const base = lies === ON_BREAK ? 4 : Math.min(hidden[column]!, 3);
    out[at.TOP_CHAIN_RUNS + base * 3 + Math.min(last - first, 2)]! += 0.33;
  }
}

function describeDeal({ firstRun, tail, hidden }: Survey, { byRank, byFace, total }: Unseen, out: Float32Array): void {
  for (let column = 0; column < 10; column++) {
    const top = tail[firstRun[column]!]!;
    if (firstRun[column] === firstRun[column + 1] || (top & 15) === ACE) continue;
    const fits = at.DEAL_FITS + (hidden[column]! > 0 ? 2 : 0);
    out[fits]! += (2 * byRank[(top & 15) - 1]!) / total;
    out[fits + 1]! += (2 * byFace[top - 1]!) / total;
  }
  for (let rank = ACE; rank < KING; rank++)
    out[at.DEAL_FITS + 4]! += (16 * byRank[rank]! * byRank[rank + 1]!) / total ** 2;
}

/** Which ranks are on offer and which are wanted, and what a new card of each would do. */
export function describeRanks(survey: Survey, unseen: Unseen, out: Float32Array): void {
  const { moment } = survey;
  findMarkets(survey);
  describeTopChains(survey, unseen, out);
  if (moment === BEFORE_DEAL) describeDeal(survey, unseen, out);
  for (let rank = ACE; rank <= KING; rank++) {
    if (rank > ACE) out[at.RANK_MARKETS + supply[rank]! * 6 + demand[rank]!]! += 0.33;
    if (moment === AFTER_SHOWING) continue;
    const use = (moment * 6 + demand[rank]!) * 2 + (supply[rank]! <= ON_TOP ? 1 : 0);
    const way = supply[rank + 1]! <= ON_TOP ? 0 : supply[rank + 1] === UNDER_ONE_CHAIN ? 1 : 2;
    out[at.NEW_CARD_USES + use * 3 + way]! += (3 * unseen.byRank[rank]!) / unseen.total;
  }
}
