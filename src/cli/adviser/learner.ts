import {
  addFeatures,
  chanceOf,
  LEAK,
  OUTPUT_BIASES,
  OUTPUT_ROWS,
  outputOf,
  UNITS,
  WEIGHT_COUNT,
} from '../../solver/advice/network.ts';
import { fractionOf } from '../../solver/advice/sample.ts';
import type { GameRecord } from './self-play.ts';

/** How far a table's target leans on what happened later, rather than on the next table's value. */
const LAMBDA = 0.7;
const MOMENTUM = 0.9;
const SCALE_MEMORY = 0.999;
/** Keeps rare features from taking large steps on little evidence. */
const LEAST_SCALE = 1e-4;
const WEIGHT_DECAY = 0.02;

/** Small seeded noise, with every output the same to begin with. */
export const untrainedWeights = (): Float64Array =>
  Float64Array.from({ length: WEIGHT_COUNT }, (_, i) => {
    if (i < OUTPUT_ROWS) return 0.2 * fractionOf(1, i) - 0.1;
    return i < OUTPUT_BIASES ? 0.2 * (-1) ** i : 0;
  });

/** Learns the chance of a win by temporal differences, with Adam on the cross-entropy. Changes the weights in place. */
export class Learner {
  private readonly gradient = new Float64Array(WEIGHT_COUNT);
  private readonly velocity = new Float64Array(WEIGHT_COUNT);
  private readonly scale = new Float64Array(WEIGHT_COUNT);
  private readonly sums = new Float64Array(UNITS);
  private readonly blame = new Float64Array(UNITS);
  private steps = 0;

  constructor(private readonly weights: Float64Array) {}

  /** Adds a game's gradient. It runs backwards, so that each target uses the present weights. */
  study({ outputs, starts, features, amounts, reward }: GameRecord): void {
    const { weights, gradient, sums, blame } = this;
    let target = reward;
    for (let table = outputs.length - 1; table >= 0; table--) {
      const output = outputs[table]!;
      const start = starts[table]!;
      const end = starts[table + 1]!;
      addFeatures(sums.fill(0), weights, features, amounts, start, end);
      const chance = chanceOf(outputOf(weights, sums, output));
      const error = chance - target;
      gradient[OUTPUT_BIASES + output]! += error;
      for (let unit = 0, row = OUTPUT_ROWS + output * UNITS; unit < UNITS; unit++) {
        const slope = sums[unit]! > 0 ? error : error * LEAK;
        gradient[row + unit]! += slope * sums[unit]!;
        blame[unit] = slope * weights[row + unit]!;
      }
      for (let i = start; i < end; i++) {
        const row = features[i]! * UNITS;
        const amount = amounts[i]!;
        for (let unit = 0; unit < UNITS; unit++) gradient[row + unit]! += amount * blame[unit]!;
      }
      target = chance - LAMBDA * error;
    }
  }

  /** Moves the weights against the gradient gathered since the last step. */
  step(rate: number): void {
    const { weights, gradient, velocity, scale } = this;
    const stride = rate * Math.sqrt(1 - SCALE_MEMORY ** ++this.steps);
    for (let i = 0; i < WEIGHT_COUNT; i++) {
      const slope = gradient[i]!;
      velocity[i] = MOMENTUM * velocity[i]! + (1 - MOMENTUM) * slope;
      scale[i] = SCALE_MEMORY * scale[i]! + (1 - SCALE_MEMORY) * slope * slope;
      weights[i]! -= (stride * velocity[i]!) / Math.sqrt(scale[i]! + LEAST_SCALE) + rate * WEIGHT_DECAY * weights[i]!;
    }
    gradient.fill(0);
  }
}
