import type { SuitCount } from '../../engine/cards.ts';
import { deal } from '../../engine/deal.ts';
import type { Position } from '../../engine/position.ts';
import { replay } from '../../engine/rules.ts';
import { WeakPlayer } from '../../solver/search/weak-player.ts';
import { solve, type SolveOptions } from '../../solver/solve.ts';
import { quantile, rounded } from '../figures.ts';

const SLIPS_A_DEAL = 15;

/** The position at a random point of a game that `playOut` plays. */
const midGame = (playOut: (player: WeakPlayer) => void) => (start: Position, seed: number) => {
  const player = new WeakPlayer(start, seed);
  playOut(player);
  const { line } = player;
  return replay(start, line.slice(0, player.roll(line.length)))!;
};

/** Ways to get a position from a deal: as dealt, or from the middle of weak play. */
export const STARTS = {
  deal: (start: Position) => start,
  greedy: midGame((player) => player.playGreedily()),
  random: midGame((player) => {
    for (let stage = 0; stage < 6; stage++) {
      player.slip(SLIPS_A_DEAL);
      player.deal();
    }
  }),
};

export interface Trial extends SolveOptions {
  readonly suits: SuitCount;
  readonly numbers: readonly number[];
  readonly start: keyof typeof STARTS;
}

export function measure(trial: Trial): object {
  // Start-up is not timed.
  solve(deal(4, 1), { seconds: 1 });
  const answers = trial.numbers.map((number) => {
    const position = STARTS[trial.start](deal(trial.suits, number), number);
    const began = performance.now();
    const verdict = solve(position, trial);
    const length = verdict.result === 'won' ? verdict.moves.length : 0;
    return { result: verdict.result, length, ms: performance.now() - began };
  });
  const wins = answers.filter((answer) => answer.result === 'won');
  const times = answers.map(({ ms }) => ms);
  return {
    of: answers.length,
    won: wins.length,
    wonInOneSecond: wins.filter(({ ms }) => ms <= 1000).length,
    lost: answers.filter(({ result }) => result === 'lost').length,
    medianMs: rounded(quantile(times, 0.5)),
    p90Ms: rounded(quantile(times, 0.9)),
    longestMs: Math.round(Math.max(...times)),
    medianMoves: quantile(
      wins.map(({ length }) => length),
      0.5,
    ),
    peakMegabytes: Math.round(process.resourceUsage().maxRSS / 1024),
  };
}
