import { scramble } from '../packed/hash.ts';
import tuned from './weights.json' with { type: 'json' };

/** What the beam search weighs in one stage. A plain break in a column costs `BREAK`. */
export interface StageWeights {
  /** A card on the next rank of another suit. */
  readonly offSuit: number;
  /** Added to a break for each rank of the upper card above seven. */
  readonly breakRank: number;
  /** Added to a break whose upper card is the higher. */
  readonly inverted: number;
  /** Added to a break whose lower card could go straight onto the upper, and more if in suit. */
  readonly reversed: number;
  readonly reversedInSuit: number;
  readonly sameRank: number;
  readonly kingOnCard: number;
  readonly onAce: number;
  /** The deepest card of a column, plus so much for each rank below king, or else a king. */
  readonly base: number;
  readonly baseRank: number;
  readonly baseKing: number;
  readonly hiddenCard: number;
  /** A column in use costs this, and up to `clutter` more the harder it is to clear. */
  readonly inUse: number;
  readonly clutter: number;
  /** The sum of a column's links at which half of `clutter` is due. */
  readonly clutterScale: number;
  /** The same two for judging the table just after a deal. */
  readonly dealtClutter: number;
  readonly dealtClutterScale: number;
  /** Percent of the link that the next deal will make on each column. */
  readonly foresight: number;
  /** Percent of that link when the deal is made. */
  readonly dealtLink: number;
  readonly offSuitRank: number;
  readonly underRank: number;
  readonly oneApart: number;
  readonly aceOnCard: number;
  readonly onKing: number;
  readonly takesSuited: number;
  readonly takesStuck: number;
  readonly joinsSuited: number;
  readonly gapRegained: number;
  readonly stuckReach: number;
  readonly freeLink: number;
  readonly dealtFits: number;
  readonly dealtGap: number;
  readonly seeds: number;
  readonly runOnTable: number;
  readonly move: number;
  /** Moves without a new best position after which the stage ends, in tenths. */
  readonly patience: number;
  /** Percent of the attempt's width that this stage uses. */
  readonly width: number;
  /** Percent of the beam that positions of one family may fill. */
  readonly familyShare: number;
}

/** Each weight with five deals left, with one, and with none. */
export type Weights = { readonly [Name in keyof StageWeights]: readonly number[] };

export const BREAK = 40;

/** One set to find a win soon, and one to find a short win. */
export const TUNED: Readonly<Record<'fast' | 'short', Weights>> = tuned;

export function stageWeights(weights: Weights, dealsLeft: number): StageWeights {
  const blend = ([first, late, last]: readonly number[]) =>
    dealsLeft === 0 ? last! : late! + ((first! - late!) * (dealsLeft - 1)) / 4;
  const entries = Object.entries(weights).map(([name, values]) => [name, blend(values)]);
  return Object.fromEntries(entries) as StageWeights;
}

/** Each weight moved by up to a fifth, so that repeated attempts fail in different ways. */
export function varied(weights: Weights, seed: number): Weights {
  const entries = Object.entries(weights).map(([name, values], i) => [
    name,
    values.map((value, stage) => value * (1 + scramble(seed * 1024 + i * 4 + stage) / 2 ** 31 / 5)),
  ]);
  return Object.fromEntries(entries) as Weights;
}
