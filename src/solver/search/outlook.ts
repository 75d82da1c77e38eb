import { ACE, fitsOn, followsInSuit, makeCard, rankOf } from '../../engine/cards.ts';
import { NO_CARD } from '../packed/boards.ts';
import type { Costs } from './costs.ts';

/** Fixed-point one. */
const ONE = 128;

const countIn = (row: readonly number[], test: (card: number) => boolean) => row.filter(test).length;

/** From 0 to 1: the chance that a card of a row can move onto another as soon as the row is dealt. */
function mobility(row: readonly number[], card: number): number {
  if (row.some((under) => followsInSuit(card, under))) return 1;
  const places = countIn(row, (under) => fitsOn(card, under));
  return Math.min(1, places / countIn(row, (rival) => rankOf(rival) === rankOf(card)));
}

/** The cost of each column in one stage, in the light of the row that the next deal will lay on it. */
export class Outlook {
  costs!: Costs;
  /** By column and top card. */
  private readonly tops = new Int16Array(10 * 64);
  private readonly dealtTops = new Int16Array(10 * 64);
  private readonly clutterShares = new Int16Array(10);

  /** `row` is empty when no stock is left. */
  face(costs: Costs, row: readonly number[]): void {
    const { weights } = costs;
    this.costs = costs;
    this.tops.fill(0);
    const mobilities = row.map((card) => mobility(row, card));
    // What it is worth to have a card uncovered again just after the deal.
    const uses = new Float32Array(64);
    row.forEach((card, column) => {
      uses[card + 1]! += weights.takesSuited;
      for (let suit = 0; suit < 4; suit++)
        uses[makeCard(rankOf(card) + 1, suit)]! += weights.takesStuck * (1 - mobilities[column]!);
      if (rankOf(card) !== ACE) uses[card - 1]! += weights.joinsSuited;
    });
    uses[NO_CARD] = weights.gapRegained;

    row.forEach((next, column) => {
      const free = mobilities[column]!;
      const reach = free + ((1 - free) * weights.stuckReach) / 100;
      this.clutterShares[column] = ONE * reach;
      for (let top = 0; top <= NO_CARD; top++) {
        let cost = (costs.link(next, top) * (weights.dealtLink - free * weights.freeLink)) / 100 - reach * uses[top]!;
        if (fitsOn(next, top)) cost -= weights.dealtFits;
        this.dealtTops[column * 64 + top] = cost;
        this.tops[column * 64 + top] = (cost * weights.foresight) / 100;
      }
    });
  }

  /** The cost of a column with this load and top card. */
  column(column: number, load: number, top: number): number {
    return load + this.costs.clutter(load) + this.tops[column * 64 + top]!;
  }

  /** Its cost once the row is dealt. */
  dealtColumn(column: number, load: number, top: number): number {
    return (
      load + ((this.costs.dealtClutter(load) * this.clutterShares[column]!) >> 7) + this.dealtTops[column * 64 + top]!
    );
  }
}
