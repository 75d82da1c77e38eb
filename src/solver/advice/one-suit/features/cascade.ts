// A run that moves uncovers a card that may take another, and so on. These rough odds follow that two steps deep.
import { ACE, KING } from '../../../../engine/cards.ts';
import type { Survey } from '../../features/survey.ts';
import { unknownIn } from './columns.ts';
import * as at from './layout.ts';
import type { Market } from './market.ts';

/** The outlooks: until the next deal, after a deal that is still some way off, and after a deal made now. */
export const THIS_ROUND = 0;
export const LATER_DEAL = 1;
export const THIS_DEAL = 2;
type Outlook = typeof THIS_ROUND | typeof LATER_DEAL | typeof THIS_DEAL;

/** By rank: the chance that a run finds a taker of it, the chance that none shows, and how many runs are after one. */
const taken = new Float64Array(14);
const absent = new Float64Array(14);
const rivals = new Float64Array(14);

function chanceOfMovingOn(odds: Float64Array): number {
  let chance = 0;
  for (let rank = ACE; rank < KING; rank++) chance += odds[rank]! * taken[rank + 1]!;
  return chance;
}

/** The odds that the card dealt onto a run fits it. */
const fitOn = (tail: number, odds: Float64Array) => (tail > ACE ? odds[tail - 1]! : 0);

/** The chance that a top run is not left under the card dealt onto it. */
function chanceOfStayingFree(outlook: Outlook, tail: number, odds: Float64Array, movesOn: number): number {
  if (outlook === THIS_ROUND) return 1;
  const fit = outlook === THIS_DEAL ? fitOn(tail, odds) : 0.07;
  return fit + (1 - fit) * movesOn;
}

/** Works out `taken`. `parks` is the chance that a run with no taker finds an empty column. */
function findTakers(survey: Survey, { onTop, odds }: Market, outlook: Outlook, parks: number): void {
  const { firstRun, head, tail } = survey;
  const isDealt = outlook !== THIS_ROUND;
  const newCards = isDealt ? 9 : 1.6 * survey.turnCount + 1.2 * survey.gaps;
  for (let rank = ACE; rank <= KING + 1; rank++) {
    const expected = newCards * odds[rank]!;
    absent[rank] = 1 / (1 + expected + (expected * expected) / 2);
    taken[rank] = 1 - absent[rank]! * (onTop[rank] === 0 ? 1 : isDealt ? 0.5 : 0.1);
    rivals[rank] = isDealt ? 5 * fitOn(rank, odds) : 0;
  }
  const movesOn = chanceOfMovingOn(odds);
  for (let column = 0; column < 10; column++) {
    const [first, end] = [firstRun[column]!, firstRun[column + 1]!];
    if (first === end) continue;
    for (let run = first, free = chanceOfStayingFree(outlook, tail[first]!, odds, movesOn); run < end; run++) {
      const taker = head[run]! + 1;
      absent[tail[run]!]! *= 1 - 0.9 * free;
      rivals[taker]! += free;
      free *= taken[taker]! + (1 - taken[taker]!) * parks;
    }
  }
  for (let rank = ACE; rank <= KING + 1; rank++)
    taken[rank] = (1 - absent[rank]!) / (1 + 0.3 * Math.max(rivals[rank]! - 0.7, 0));
}

export function describeCascade(survey: Survey, market: Market, outlook: Outlook, out: Float32Array): void {
  const { firstRun, head, tail } = survey;
  const { odds } = market;
  const parks = outlook === THIS_ROUND && survey.gaps > 0 ? 0.35 : 0.04;
  findTakers(survey, market, outlook, parks);
  const movesOn = chanceOfMovingOn(odds);
  let [noGap, likeliestGap, turns] = [1, 0, 0];
  for (let column = 0; column < 10; column++) {
    const [first, end] = [firstRun[column]!, firstRun[column + 1]!];
    const hidden = unknownIn(survey, column);
    let clears = 1;
    if (first < end) {
      const chances = at.CLEARING_CHANCES + (outlook * 6 + hidden) * 3;
      let shed = 0;
      clears = chanceOfStayingFree(outlook, tail[first]!, odds, movesOn);
      for (let run = first; run < end; run++) {
        clears *= taken[head[run]! + 1]! * (1 - parks) + parks;
        shed += clears;
      }
      out[chances]! += clears;
      out[chances + 1]! += 2 * clears * clears;
      out[chances + 2]! += shed / 2;
      if (outlook === THIS_DEAL)
        out[at.DEAL_FITS + hidden * 2 + (end - first > 1 ? 1 : 0)]! += 3 * fitOn(tail[first]!, odds);
    } else if (hidden === 0) continue;
    for (let card = 0; card < hidden; card++, clears *= movesOn) turns += clears;
    noGap *= 1 - clears;
    likeliestGap = Math.max(likeliestGap, clears);
  }
  const prospects = at.PROSPECTS + outlook * 5;
  out[prospects] = 2 * movesOn;
  out[prospects + 1] = 2 * (1 - noGap);
  out[prospects + 2] = 2 * likeliestGap;
  out[prospects + 3] = 0.3 * turns;
  out[prospects + 4] = Math.sqrt(1.0001 - noGap);
}
