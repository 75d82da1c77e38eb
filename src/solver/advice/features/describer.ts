import type { Boards } from '../../packed/boards.ts';
import type { Unseen } from '../unseen.ts';

export interface FeatureSet {
  readonly count: number;
  /** Adds a board's features to `out`, and returns its `Survey.stage`. It may write on the `spare` board. */
  describe(boards: Boards, board: number, spare: number, unseen: Unseen, hasShown: boolean, out: Float32Array): number;
}

/** Turns boards into the network's input. Boards in a row are much alike, so it lists how each differs from the last. */
export class Describer {
  /** The first `count` entries are the features that changed, and by how much. */
  readonly changed: Uint16Array;
  readonly changes: Float32Array;
  count = 0;
  /** Which of the network's outputs judges the board. */
  output = 0;
  private readonly features: Float32Array;
  private readonly previous: Float32Array;
  /** Whole numbers compare faster. */
  private readonly featureBits: Int32Array;
  private readonly previousBits: Int32Array;

  constructor(
    private readonly set: FeatureSet,
    private readonly boards: Boards,
    private readonly spare: number,
  ) {
    this.changed = new Uint16Array(set.count);
    this.changes = new Float32Array(set.count);
    this.features = new Float32Array(set.count);
    this.previous = new Float32Array(set.count);
    this.featureBits = new Int32Array(this.features.buffer);
    this.previousBits = new Int32Array(this.previous.buffer);
  }

  /** Makes the next board differ from a blank. */
  forget(): void {
    this.previous.fill(0);
  }

  describe(board: number, unseen: Unseen, hasShown: boolean): void {
    this.output = this.set.describe(this.boards, board, this.spare, unseen, hasShown, this.features);
    this.listChanges();
    this.features.fill(0);
  }

  private listChanges(): void {
    const { features, previous, featureBits, previousBits, changed, changes } = this;
    let count = 0;
    for (let feature = 0; feature < featureBits.length; feature++) {
      if (featureBits[feature] === previousBits[feature]) continue;
      changed[count] = feature;
      changes[count++] = features[feature]! - previous[feature]!;
      previous[feature] = features[feature]!;
    }
    this.count = count;
  }
}
