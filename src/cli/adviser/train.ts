import type { SuitCount } from '../../engine/cards.ts';
import { fractionOf } from '../../solver/advice/sample.ts';
import { Learner } from './learner.ts';
import { playGame, type GameRecord } from './self-play.ts';

export interface Course {
  readonly suits: SuitCount;
  readonly first: number;
  readonly count: number;
  /** The first step size. It falls evenly to a tenth, since the noise of large steps costs games. */
  readonly rate: number;
}

const REMEMBERED_GAMES = 30_000;
/** Playing costs far more than studying, so each new game is studied with this many old ones. */
const REVISIONS = 4;
const GAMES_A_REPORT = 1000;

/** Improves the weights in place by self-play, and reports the share of recent games won. */
export function train(
  weights: Float64Array,
  { suits, first, count, rate }: Course,
  report: (played: number, wonShare: number) => void,
): void {
  const learner = new Learner(weights);
  const games: GameRecord[] = [];
  let recent: number[] = [];
  for (let played = 0; played < count;) {
    const game = playGame(suits, first + played, weights);
    games[played % REMEMBERED_GAMES] = game;
    learner.study(game);
    for (let i = 0; i < REVISIONS; i++) learner.study(games[Math.floor(games.length * fractionOf(played, i))]!);
    learner.step(rate * (1 - (0.9 * played) / count));
    recent.push(game.reward);
    if (++played % GAMES_A_REPORT > 0 && played < count) continue;
    report(played, recent.filter((reward) => reward === 1).length / recent.length);
    recent = [];
  }
}
