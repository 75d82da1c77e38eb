import { deal } from '../../engine/deal.ts';
import type { Position } from '../../engine/position.ts';
import { Beam } from '../../solver/search/beam.ts';
import { mapWeights, TUNED, varied, type Weights } from '../../solver/search/weights.ts';

export type Aim = keyof typeof TUNED;

export interface TuningPlan {
  readonly aim: Aim;
  readonly width: number;
  readonly rounds: number;
  readonly rate: number;
  readonly firstDeal: number;
}

const DEALS_A_ROUND = 2;
const PROBE_STEPS = 1.4;
const REPORTS = 8;
/** A miss counts as a line this long. */
const LONGEST_LINE = 185;

interface Scoring {
  readonly reward: (lineLength: number | undefined) => number;
  /** The reward that 2.7 times the work would buy through a wider beam. */
  readonly workPrice: number;
}

const SCORINGS: Record<Aim, Scoring> = {
  fast: { reward: (length) => (length === undefined ? 0 : 1), workPrice: 0.3 },
  short: { reward: (length = LONGEST_LINE) => -Math.min(length, LONGEST_LINE) / 30, workPrice: 0.25 },
};

/** Four-suit deals that teach something: hard ones for finding a win, and ones within reach for shortening it. */
function* lessons({ aim, width, firstDeal }: TuningPlan): Generator<Position, never> {
  const narrowBeam = new Beam(Math.ceil(width / 3));
  for (let number = firstDeal; ; number++) {
    const position = deal(4, number);
    const isEasy = narrowBeam.search(position, TUNED.fast) !== undefined;
    if (isEasy === (aim === 'short')) yield position;
  }
}

/**
 * Simultaneous perturbation: each round plays the same deals with all the weights nudged one way, then the
 * opposite way, and moves towards the better side. Returns the average over the second half of the rounds.
 */
export function tune(plan: TuningPlan, report: (text: string) => void): Weights {
  const { reward, workPrice } = SCORINGS[plan.aim];
  const beam = new Beam(plan.width);
  const deals = lessons(plan);
  let weights = TUNED[plan.aim];
  let average = weights;
  let tally = { games: 0, wins: 0, moves: 0, work: 0 };

  const merit = (trial: Weights, positions: readonly Position[]) => {
    let rewards = 0;
    let work = 0;
    for (const position of positions) {
      const length = beam.search(position, trial)?.length;
      rewards += reward(length);
      work += beam.work;
      tally.games++;
      if (length !== undefined) tally.wins++;
      tally.moves += length ?? 0;
    }
    tally.work += work;
    return rewards / positions.length - workPrice * Math.log(work);
  };

  for (let round = 1; round <= plan.rounds; round++) {
    const seed = plan.firstDeal + round;
    const positions = Array.from({ length: DEALS_A_ROUND }, () => deals.next().value);
    const lead =
      merit(varied(weights, seed, PROBE_STEPS), positions) - merit(varied(weights, seed, -PROBE_STEPS), positions);
    const next = (weights = varied(weights, seed, lead * plan.rate));
    const share = 1 / Math.max(1, round - plan.rounds / 2);
    average = mapWeights(average, (value, name, stage) => value + (next[name][stage]! - value) * share);

    if (round % Math.ceil(plan.rounds / REPORTS) === 0) {
      const { games, wins, moves, work } = tally;
      const figures = `${((100 * wins) / games).toFixed(1)}% won, ${(moves / wins).toFixed(1)} moves, work ${Math.round(work / games)}`;
      report(`round ${round}: ${figures}`);
      tally = { games: 0, wins: 0, moves: 0, work: 0 };
    }
  }
  return mapWeights(average, (value) => Math.round(value * 10) / 10);
}
