import type { SuitCount } from '../engine/cards.ts';
import { deal } from '../engine/deal.ts';
import type { Position } from '../engine/position.ts';
import { legalMoves, play } from '../engine/rules.ts';
import { greedyGame } from '../solver/search/greedy.ts';
import { scramble } from '../solver/packed/hash.ts';
import { solve, type SolveOptions } from '../solver/solve.ts';

const RANDOM_MOVES_A_DEAL = 15;

/** Every position of a game of random legal moves. */
function randomGame(start: Position, seed: number): Position[] {
  const game = [start];
  for (let turn = 1; turn < 6 * RANDOM_MOVES_A_DEAL; turn++) {
    const moves = legalMoves(game.at(-1)!);
    if (moves.length === 0) break;
    const mustDeal = turn % RANDOM_MOVES_A_DEAL === 0 && moves.includes('deal');
    const shifts = moves.filter((move) => move !== 'deal');
    game.push(
      play(game.at(-1)!, (!mustDeal && shifts[(scramble(seed * 128 + turn) >>> 0) % shifts.length]) || 'deal')!,
    );
  }
  return game;
}

const anyOf = (game: readonly Position[], seed: number) => game[(scramble(seed) >>> 0) % game.length]!;

/** Ways to get a position from a deal: as dealt, or from some point in a game of weak play. */
export const STARTS = {
  deal: (start: Position) => start,
  greedy: (start: Position, seed: number) => anyOf(greedyGame(start, seed), seed),
  random: (start: Position, seed: number) => anyOf(randomGame(start, seed), seed),
};

export interface Trial extends SolveOptions {
  readonly suits: SuitCount;
  readonly numbers: readonly number[];
  readonly start: keyof typeof STARTS;
}

export function quantile(values: readonly number[], share: number): number {
  const value = values.toSorted((a, b) => a - b)[Math.floor(values.length * share)] ?? NaN;
  return Math.round(value * 10) / 10;
}

export function measure(trial: Trial): object {
  // Start-up is not timed.
  solve(deal(4, 1), { seconds: 1 });
  const answers = trial.numbers.map((number) => {
    const position = STARTS[trial.start](deal(trial.suits, number), number);
    const began = performance.now();
    return { ...solve(position, trial), ms: performance.now() - began };
  });
  const wins = answers.filter((answer) => answer.result === 'won');
  const times = answers.map(({ ms }) => ms);
  return {
    of: answers.length,
    won: wins.length,
    wonInOneSecond: wins.filter(({ ms }) => ms <= 1000).length,
    lost: answers.filter(({ result }) => result === 'lost').length,
    medianMs: quantile(times, 0.5),
    p90Ms: quantile(times, 0.9),
    longestMs: Math.round(Math.max(...times)),
    medianMoves: quantile(
      wins.map(({ moves }) => moves.length),
      0.5,
    ),
    peakMegabytes: Math.round(process.resourceUsage().maxRSS / 1024),
  };
}
