import { FEATURE_COUNT } from './features/layout.ts';

export const UNITS = 32;
/** One output for each number of deals left, before a turn and before a deal. */
export const OUTPUTS = 12;
/** The weights are a row of `UNITS` for each feature, then a row for each output, then the outputs' biases. */
export const OUTPUT_ROWS = FEATURE_COUNT * UNITS;
export const OUTPUT_BIASES = OUTPUT_ROWS + OUTPUTS * UNITS;
export const WEIGHT_COUNT = OUTPUT_BIASES + OUTPUTS;
/** The slope of a unit below zero. */
export const LEAK = 0.125;

/** Adds a multiple of one row of `UNITS` numbers to another. */
export function addRow(target: Float64Array, to: number, source: Float64Array, from: number, times: number): void {
  for (let unit = 0; unit < UNITS; unit += 4) {
    target[to + unit]! += times * source[from + unit]!;
    target[to + unit + 1]! += times * source[from + unit + 1]!;
    target[to + unit + 2]! += times * source[from + unit + 2]!;
    target[to + unit + 3]! += times * source[from + unit + 3]!;
  }
}

/** The log of the odds of winning, from the sums that the features give the units. */
export function outputOf(weights: Float64Array, sums: Float64Array, output: number): number {
  let value = weights[OUTPUT_BIASES + output]!;
  for (let unit = 0, row = OUTPUT_ROWS + output * UNITS; unit < UNITS; unit++) {
    const sum = sums[unit]!;
    // The leaky ramp, written without a branch that the processor would often guess wrong.
    value += weights[row + unit]! * (((1 + LEAK) / 2) * sum + ((1 - LEAK) / 2) * Math.abs(sum));
  }
  return value;
}

export const chanceOf = (value: number): number => 1 / (1 + Math.exp(-value));
