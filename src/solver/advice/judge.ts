import type { Boards } from '../packed/boards.ts';
import { FEATURE_COUNT } from './features/layout.ts';
import { describeMobility } from './features/mobility.ts';
import { describeColumns, describeStage } from './features/shape.ts';
import { describeSuits } from './features/suits.ts';
import { addFeatures, outputOf, UNITS } from './network.ts';
import { Survey } from './survey.ts';
import type { Unseen } from './unseen.ts';

const changed = new Uint16Array(FEATURE_COUNT);
const changes = new Float32Array(FEATURE_COUNT);

/** Values boards on which a card has just turned unseen, or the stock is about to be dealt. */
export class Judge {
  /** The features of the last board judged, and the output that it used. */
  features = new Float32Array(FEATURE_COUNT);
  output = 0;
  private previous = new Float32Array(FEATURE_COUNT);
  private readonly sums = new Float64Array(UNITS);
  private readonly survey = new Survey();

  constructor(
    private readonly boards: Boards,
    private readonly weights: Float64Array,
    readonly unseen: Unseen,
  ) {}

  /** The log of the odds of winning. */
  valueOf(board: number): number {
    const { survey, unseen, sums, weights, features: previous, previous: features } = this;
    this.features = features.fill(0);
    this.previous = previous;
    survey.read(this.boards, board);
    describeStage(survey, unseen, features);
    describeColumns(survey, features);
    describeMobility(survey, unseen, features);
    describeSuits(survey, features);
    this.output = survey.dealsLeft * 2 + (survey.turning < 0 ? 1 : 0);

    // Boards judged in a row are much alike, so only the differences are weighed.
    let count = 0;
    for (let feature = 0; feature < FEATURE_COUNT; feature++) {
      const change = features[feature]! - previous[feature]!;
      changed[count] = feature;
      changes[count] = change;
      count += Number(change !== 0);
    }
    addFeatures(sums, weights, changed, changes, 0, count);
    return outputOf(weights, sums, this.output);
  }
}
