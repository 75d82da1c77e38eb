import { scramble } from '../packed/hash.ts';
import tuned from './weights.json' with { type: 'json' };

/** Every weight of the beam search, with the step by which tuning tries it. A plain break in a column costs 40. */
const WEIGHT_STEPS = {
  /** A card on the next rank of another suit. It uses up a place to move to, so it may cost more than a break. */
  offSuit: 5,
  // Added to a break: in tenths for each rank of the upper and the lower card, then by the kind of pair.
  breakRank: 6,
  underRank: 6,
  inverted: 5,
  reversed: 6,
  reversedInSuit: 7,
  sameRank: 6,
  kingOnCard: 8,
  aceOnCard: 6,
  onAce: 6,
  // The deepest card of a column, plus tenths for each rank below king; or else a king.
  base: 6,
  baseRank: 8,
  baseKing: 8,
  hiddenCard: 4,
  // The curve over a column's load: before the deal, and just after it.
  inUse: 6,
  clutter: 25,
  clutterScale: 40,
  dealtClutter: 40,
  dealtClutterScale: 40,
  // Percent of the link that a dealt card makes, and how much less if it can move at once; a bonus if it fits.
  dealtLink: 15,
  freeLink: 15,
  dealtFits: 6,
  // Bonuses for what lies just under a dealt card: a place for another of the row, in suit or for one that has
  // none; a card that can join the row in suit; an empty column.
  takesSuited: 6,
  takesStuck: 6,
  joinsSuited: 6,
  gapRegained: 12,
  /** Percent of those bonuses, and of the curve, under a dealt card that cannot move at once. */
  stuckReach: 15,
  /** Percent of all this that counts before the deal. */
  foresight: 10,
  runOnTable: 20,
  move: 2.5,
  /** Moves without a new best position after which a stage ends. */
  patience: 2,
  /** How many of one family a layer may hold, in percent of the square root of its width. */
  familySize: 8,
};

export type WeightName = keyof typeof WEIGHT_STEPS;
export type StageWeights = Readonly<Record<WeightName, number>>;
/** Each weight with five deals left, with one, and with none. */
export type Weights = Readonly<Record<WeightName, readonly number[]>>;

const NAMES = Object.keys(WEIGHT_STEPS) as WeightName[];

/** One set to find a win soon, and one to find a short win. */
export const TUNED: Readonly<Record<'fast' | 'short', Weights>> = tuned;

export function stageWeights(weights: Weights, dealsLeft: number): StageWeights {
  const blend = ([first, late, last]: readonly number[]) =>
    dealsLeft === 0 ? last! : late! + ((first! - late!) * (dealsLeft - 1)) / 4;
  const entries = Object.entries(weights).map(([name, values]) => [name, blend(values)]);
  return Object.fromEntries(entries) as StageWeights;
}

export function mapWeights(
  weights: Weights,
  change: (value: number, name: WeightName, stage: number) => number,
): Weights {
  const changed = { ...weights };
  for (const name of NAMES) changed[name] = weights[name].map((value, stage) => change(value, name, stage));
  return changed;
}

/** Each weight moved by a seeded amount of up to `steps` times its step. A negative `steps` mirrors the change. */
export function varied(weights: Weights, seed: number, steps: number): Weights {
  const noise = (name: WeightName, salt: number) => Math.sign(scramble(seed * 256 + NAMES.indexOf(name) * 4 + salt));
  // Half of the change is common to the stages, which mostly want the same.
  return mapWeights(
    weights,
    (value, name, stage) => value + (steps * WEIGHT_STEPS[name] * (noise(name, stage) + noise(name, 3))) / 2,
  );
}
