import { ACE, KING } from '../../../../engine/cards.ts';
import { ON_BREAK, type Survey } from '../../features/survey.ts';
import type { Unseen } from '../../unseen.ts';

// The demand for a rank is the best that a card of it would do by taking a run.
const NONE = 0;
const FROM_SECOND_RUN = 1;
export const MENDS_BREAK = 2;
const TURNS_DEEP = 3;
const TURNS_SHALLOW = 4;
const FREES_COLUMN = 5;

/** By rank, up to the one above the king, which takes kings and never comes. */
export class Market {
  readonly onTop = new Uint8Array(14);
  /** 1 if it ends a second run. */
  readonly nextUp = new Uint8Array(14);
  readonly demand = new Uint8Array(14);
  /** The chance that a new card has the rank. */
  readonly odds = new Float64Array(14);

  read({ firstRun, head, tail, footing, hidden }: Survey, { byRank, total }: Unseen): void {
    const { onTop, nextUp, demand, odds } = this;
    const share = 1 / Math.max(total, 1);
    for (let rank = ACE; rank <= KING + 1; rank++) {
      onTop[rank] = nextUp[rank] = 0;
      demand[rank] = NONE;
      odds[rank] = byRank[rank]! * share;
    }
    for (let column = 0; column < 10; column++) {
      const run = firstRun[column]!;
      if (run === firstRun[column + 1]) continue;
      const below = hidden[column]!;
      const isCovering = footing[run] === ON_BREAK;
      const want = isCovering ? MENDS_BREAK : below > 2 ? TURNS_DEEP : below > 0 ? TURNS_SHALLOW : FREES_COLUMN;
      onTop[tail[run]!]!++;
      if (want > demand[head[run]! + 1]!) demand[head[run]! + 1] = want;
      if (!isCovering) continue;
      nextUp[tail[run + 1]!] = 1;
      demand[head[run + 1]! + 1] ||= FROM_SECOND_RUN;
    }
  }
}
