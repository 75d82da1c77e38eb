import type { Boards } from '../packed/boards.ts';
import { DEAL, type PackedMove } from '../packed/moves.ts';
import { SeenHashes } from '../packed/seen-hashes.ts';
import type { Judge } from './judge.ts';
import { neededMoves } from './needed-moves.ts';
import { WON, type Plan } from './plan.ts';
import { Polisher } from './polisher.ts';
import { TableTree } from './table-tree.ts';

export interface Effort {
  /** How many tables to explore. */
  readonly tables: number;
  /** How many once the stock is empty, when a missed chance never comes back. */
  readonly lateTables: number;
  /** How many while no plan has been found. */
  readonly mostTables: number;
  /** How many plans to judge. */
  readonly plans: number;
  /** How many more to make from the best of those. */
  readonly polish: number;
}

/** For the tables that lie along a line of several moves made as one. */
const SPARE_BOARDS = 400;
/** Judging a plan takes about as long as exploring this many tables. */
export const WORK_A_PLAN = 7;

/** How many boards a search uses. */
export const boardsFor = ({ mostTables, polish }: Effort): number => mostTables + polish + SPARE_BOARDS;

/** Explores the tables that can be reached without seeing a new card, and judges the ways on from them. */
export abstract class Search {
  /** Grows with each search, by the tables explored and the plans judged. */
  work = 0;
  protected readonly tree: TableTree;
  protected readonly polisher: Polisher;
  protected readonly seen: SeenHashes;

  /** Uses the boards from `first` on. */
  constructor(
    protected readonly boards: Boards,
    first: number,
    protected readonly effort: Effort,
  ) {
    this.tree = new TableTree(boards, first, boardsFor(effort));
    this.polisher = new Polisher(boards, this.tree, effort.polish);
    this.seen = new SeenHashes(effort.lateTables * 8);
  }

  /** Whether the last search ran out of tables to explore. */
  abstract get isExhausted(): boolean;

  /** The plans that were judged, in no order; only one if it wins. */
  abstract findPlans(start: number, judge: Judge): Plan[];

  /** Without the moves that can wait until the card has turned. */
  movesOf({ step, value }: Plan): PackedMove[] {
    const line = this.tree.lineTo(step);
    return value === WON ? line : neededMoves(line);
  }

  /** Writes the table that a plan leads to on a board. A deal is left undealt. */
  copyOutcome(plan: Plan, board: number): void {
    this.boards.copy(this.tree.boardOf(0), board);
    for (const move of this.movesOf(plan)) if (move !== DEAL) this.boards.play(board, move);
  }

  /** The way to the tidiest table explored: no moves if that is the start. */
  tidyingMoves(): PackedMove[] {
    return this.tree.movesTo(this.tree.tidiest());
  }

  protected hasExploredEnough(hasEnding: boolean): boolean {
    const { tables, lateTables, mostTables } = this.effort;
    const hasStock = this.boards.dealsLeft(this.tree.boardOf(0)) > 0;
    return this.tree.size >= (!hasEnding ? mostTables : hasStock ? tables : lateTables);
  }
}
