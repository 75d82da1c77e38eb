import type { SuitCount } from '../../engine/cards.ts';
import { deal } from '../../engine/deal.ts';
import { RUNS_TO_WIN, viewOf } from '../../engine/position.ts';
import { Judge } from '../../solver/advice/judge.ts';
import { PlanSearch, type Effort } from '../../solver/advice/plan-search.ts';
import { bestOf } from '../../solver/advice/plan.ts';
import { fractionOf, sampleNewCards } from '../../solver/advice/sample.ts';
import { Unseen } from '../../solver/advice/unseen.ts';
import { Boards } from '../../solver/packed/boards.ts';

/** The network's view of each table that a plan led to, with only the features that are not zero. */
export interface GameRecord {
  readonly outputs: readonly number[];
  /** Where each table's features start, and one more entry for the end. */
  readonly starts: readonly number[];
  readonly features: Uint16Array;
  readonly amounts: Float32Array;
  /** 1 for a win. */
  readonly reward: number;
}

/** The most that a loss earns, for the cards that it turned, so that hopeless games are still played with sense. */
const CONSOLATION = 0.05;
const HIDDEN_AT_START = 44;
/** Far less than the adviser spends: many quick games teach more than a few careful ones. */
const EFFORT: Effort = { tables: 150, lateTables: 500, mostTables: 2000, plans: 24 };
const BOARD = 0;

const boards = new Boards(BOARD + EFFORT.mostTables + 2);
const search = new PlanSearch(boards, BOARD + 1, EFFORT);
const features = new Uint16Array(2 ** 15);
const amounts = new Float32Array(2 ** 15);

/** Plays a game from the opening table of a deal, drawing each new card at random as it shows. */
export function playGame(suits: SuitCount, number: number, weights: Float64Array): GameRecord {
  const view = viewOf(deal(suits, number));
  const unseen = new Unseen(view);
  const judge = new Judge(boards, weights, unseen);
  const isWon = () => boards.runsDone(BOARD) === RUNS_TO_WIN;
  const outputs: number[] = [];
  const starts = [0];
  let size = 0;
  boards.load(BOARD, view);
  while (!isWon()) {
    const plan = bestOf(search.findPlans(BOARD, judge));
    if (!plan) {
      const moves = search.tidyingMoves();
      if (moves.length === 0) break;
      for (const move of moves) boards.play(BOARD, move);
      continue;
    }
    search.copyOutcome(plan, BOARD);
    if (isWon()) break;

    judge.valueOf(BOARD);
    judge.features.forEach((amount, feature) => {
      if (amount === 0) return;
      features[size] = feature;
      amounts[size++] = amount;
    });
    starts.push(size);
    outputs.push(judge.output);
    sampleNewCards(boards, BOARD, unseen, () => fractionOf(number, unseen.total));
  }
  const reward = isWon() ? 1 : CONSOLATION * (1 - unseen.total / HIDDEN_AT_START) ** 2;
  return { outputs, starts, features: features.slice(0, size), amounts: amounts.slice(0, size), reward };
}
