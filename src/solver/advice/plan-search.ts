import { RUNS_TO_WIN } from '../../engine/position.ts';
import { NO_CARD, TURNED, UNKNOWN, type Boards } from '../packed/boards.ts';
import { ALL_SPLITS, listShifts } from '../packed/list-shifts.ts';
import { countOf, DEAL, MOST_SHIFTS, sourceOf, targetOf, type PackedMove } from '../packed/moves.ts';
import { SeenHashes } from '../packed/seen-hashes.ts';
import { disorderChange } from './disorder.ts';
import { TurnTakingHeaps } from './heaps.ts';
import type { Judge } from './judge.ts';
import { Novelty } from './novelty.ts';
import { DEALING, WON, type Plan } from './plan.ts';
import { moveOf, stepOf, tableOf, TableTree, tollOf, type Step } from './table-tree.ts';

export interface Effort {
  /** How many tables to explore. */
  readonly tables: number;
  /** How many once the stock is empty, when a missed chance never comes back. */
  readonly lateTables: number;
  /** How many while no plan has been found. */
  readonly mostTables: number;
  /** How many plans to judge. */
  readonly plans: number;
  /** What a plan's merit loses for ending in a deal. */
  readonly dealPenalty?: number;
}

/** A step that is not novel waits as if it had this much more disorder. */
const STALE_DELAY = 2000;
/** What a plan's merit loses for each move, and for each unit of disorder. */
const MERIT_A_MOVE = 0.005;
const MERIT_A_DISORDER = 0.0003;
/** Judging a plan takes about as long as exploring this many tables. */
const WORK_A_PLAN = 3;

/**
 * Explores the tables that can be reached without seeing a new card, tidiest first, and judges the ways on from them.
 * While there is stock, tables with different numbers of empty columns take turns, so that some are ready for a deal.
 */
export class PlanSearch {
  /** Grows with each search, by the tables explored and the plans judged. */
  work = 0;
  private readonly tree: TableTree;
  private readonly frontier = new TurnTakingHeaps(10);
  /** Steps that turn a card or deal, by goal. */
  private readonly endings = new TurnTakingHeaps(DEALING + 1);
  private readonly novelty = new Novelty();
  private readonly seen: SeenHashes;
  private readonly shifts = new Uint16Array(MOST_SHIFTS);
  private readonly tops = new Uint8Array(10);

  /** Uses `effort.mostTables + 1` boards from `first` on. */
  constructor(
    private readonly boards: Boards,
    first: number,
    private readonly effort: Effort,
  ) {
    this.tree = new TableTree(boards, first, effort.mostTables);
    this.seen = new SeenHashes(effort.lateTables * 8);
  }

  /** Whether the last search ran out of tables to explore. */
  get isExhausted(): boolean {
    return this.frontier.size === 0;
  }

  /** The plans that were judged, in no order; only one if it wins. */
  findPlans(start: number, judge: Judge): Plan[] {
    const { boards, tree, frontier, endings, effort } = this;
    for (const memory of [frontier, endings, this.novelty, this.seen]) memory.clear();
    this.seen.add(boards.hash(start));
    tree.restart(start);
    this.expand(0);
    const enough = boards.dealsLeft(start) > 0 ? effort.tables : effort.lateTables;
    while (frontier.size > 0 && tree.size < (endings.size > 0 ? enough : effort.mostTables)) {
      const step = frontier.pop();
      const board = tree.boardOf(tree.size);
      const turns = tree.play(step, board) & TURNED;
      if (turns) endings.push(targetOf(moveOf(step)), tree.disorderAfter(step) + tree.tollAfter(step), step);
      else if (boards.runsDone(board) === RUNS_TO_WIN) return [this.planOf(step, WON)];
      else this.expand(tree.keep(step));
    }

    const plans: Plan[] = [];
    for (const board = tree.boardOf(tree.size); endings.size > 0 && plans.length < effort.plans;) {
      const step = endings.pop();
      tree.play(step, board);
      plans.push(this.planOf(step, judge.valueOf(board)));
    }
    this.work += WORK_A_PLAN * plans.length;
    return plans;
  }

  movesOf({ step }: Plan): PackedMove[] {
    return [...this.tree.movesTo(tableOf(step)), moveOf(step)];
  }

  /** Writes the table that a plan leads to on a board. A deal is left undealt. */
  copyOutcome({ step }: Plan, board: number): void {
    this.tree.play(step, board);
  }

  /** The way to the tidiest table explored: no moves if that is the start. */
  tidyingMoves(): PackedMove[] {
    return this.tree.movesTo(this.tree.tidiest());
  }

  private expand(table: number): void {
    const { boards, tree, shifts, tops } = this;
    const board = tree.boardOf(table);
    const hasStock = boards.dealsLeft(board) > 0;
    const inPlay = tree.columnsInPlay(table);
    const disorder = tree.disorder[table]!;
    const toll = tree.toll[table]!;
    let gaps = 0;
    let firstGap = -1;
    for (let column = 9; column >= 0; column--) {
      tops[column] = boards.top(board, column);
      if (tops[column] !== NO_CARD) continue;
      gaps++;
      firstGap = column;
    }
    this.work++;
    if (boards.canDeal(board)) this.endings.push(DEALING, disorder + toll, stepOf(table, DEAL));

    for (let i = 0, size = listShifts(boards, board, ALL_SPLITS, shifts); i < size; i++) {
      const move = shifts[i]!;
      const target = tops[targetOf(move)]!;
      const fills = target === NO_CARD;
      // While the stock is unseen, empty columns are alike.
      if (fills && targetOf(move) !== firstGap) continue;
      const from = sourceOf(move);
      const count = countOf(move);
      const card = tops[from]! + count - 1;
      const under = boards.top(board, from, count);
      if ((fills && under === NO_CARD) || !this.seen.add(boards.hashAfter(board, move))) continue;

      const after = disorder + disorderChange(boards, board, move, card, under, target);
      const priority = after + toll + tollOf(move, inPlay);
      if (under === UNKNOWN) {
        this.endings.push(from, priority, stepOf(table, move));
      } else {
        const gapsAfter = fills ? gaps - 1 : under === NO_CARD ? gaps + 1 : gaps;
        const delay = this.novelty.add(card, under, target, gapsAfter, after) ? 0 : STALE_DELAY;
        this.frontier.push(hasStock ? gapsAfter : 0, priority + delay, stepOf(table, move));
      }
    }
  }

  private planOf(step: Step, value: number): Plan {
    const length = this.tree.depth[tableOf(step)]! + 1;
    const goal = moveOf(step) === DEAL ? DEALING : sourceOf(moveOf(step));
    const penalty = goal === DEALING ? (this.effort.dealPenalty ?? 0) : 0;
    const merit = value - penalty - MERIT_A_MOVE * length - MERIT_A_DISORDER * this.tree.disorderAfter(step);
    return { step, goal, length, value, merit };
  }
}
