import type { Describer } from './features/describer.ts';
import { addChanges, outputOf, UNITS } from './network.ts';
import type { Unseen } from './unseen.ts';

/** Gives the log of the odds of winning from a board. */
export class Judge {
  private readonly sums = new Float64Array(UNITS);

  /** Takes over the describer. */
  constructor(
    private readonly describer: Describer,
    private readonly weights: Float64Array,
    readonly unseen: Unseen,
  ) {
    describer.forget();
  }

  /** For a board on which a card has just turned unseen, or the stock is about to be dealt. */
  valueOf(board: number): number {
    return this.judge(board, false);
  }

  /** For a board whose new cards have just shown. It is a guess at what a search would find. */
  glanceAt(board: number): number {
    return this.judge(board, true);
  }

  private judge(board: number, hasShown: boolean): number {
    const { describer, sums, weights } = this;
    describer.describe(board, this.unseen, hasShown);
    addChanges(sums, weights, describer);
    return outputOf(weights, sums, describer.output);
  }
}
