import { RUNS_TO_WIN } from '../../engine/position.ts';
import { NO_CARD, TURNED, UNKNOWN, type Boards } from '../packed/boards.ts';
import { ALL_SPLITS, listShifts } from '../packed/list-shifts.ts';
import { countOf, DEAL, MOST_SHIFTS, sourceOf, targetOf, type PackedMove } from '../packed/moves.ts';
import { SeenHashes } from '../packed/seen-hashes.ts';
import { disorderChange, P } from './disorder.ts';
import { TurnTakingHeaps } from './heaps.ts';
import type { Judge } from './judge.ts';

export interface Effort {
  /** How many tables to explore. */
  readonly tables: number;
  /** How many to explore while no plan has been found. */
  readonly mostTables: number;
  /** How many plans to judge. */
  readonly plans: number;
}

/** A way to a turned card, a deal or the win. Valid until the next search. */
export interface Plan {
  /** The last move, and the table that it is made on. */
  readonly step: number;
  /** The column in which a card turns, or `DEALING`. */
  readonly goal: number;
  readonly length: number;
  /** The log of the odds of winning. */
  readonly value: number;
  /** The value, less a little for each move and for disorder. */
  readonly merit: number;
}

export const DEALING = 10;
export const WON = 20;

const stepOf = (table: number, move: PackedMove) => (table << 12) | move;
const columnsOf = (move: PackedMove) => (1 << sourceOf(move)) | (1 << targetOf(move));
const tableOf = (step: number) => step >> 12;
const moveOf = (step: number): PackedMove => step & 4095;

/**
 * Explores the tables that can be reached without seeing a new card, tidiest first, and judges the ways on from them.
 * Tables with different numbers of empty columns take turns, so it digs and fills as well as tidies.
 */
export class PlanSearch {
  private readonly frontier = new TurnTakingHeaps(10);
  private readonly endings = new TurnTakingHeaps(DEALING + 1);
  private readonly shifts = new Uint16Array(MOST_SHIFTS);
  private readonly seen: SeenHashes;
  private readonly stepTo: Int32Array;
  private readonly disorder: Int32Array;
  private readonly depth: Int32Array;
  private readonly toll: Int32Array;
  private readonly lowest: Int32Array;
  private readonly unsettled: Int32Array;
  private size = 0;

  /** Uses `effort.mostTables + 1` boards from `first` on. */
  constructor(
    private readonly boards: Boards,
    private readonly first: number,
    private readonly effort: Effort,
  ) {
    this.seen = new SeenHashes(Math.max(effort.tables * 16, effort.mostTables * 4));
    this.stepTo = new Int32Array(effort.mostTables);
    this.disorder = new Int32Array(effort.mostTables);
    this.depth = new Int32Array(effort.mostTables);
    this.toll = new Int32Array(effort.mostTables);
    this.lowest = new Int32Array(effort.mostTables);
    this.unsettled = new Int32Array(effort.mostTables);
  }

  /** Whether the last search saw every table that can be reached. */
  get isExhausted(): boolean {
    return this.frontier.size === 0;
  }

  /** The plans that were judged, in no order. */
  findPlans(start: number, judge: Judge): Plan[] {
    const { boards, first, frontier, endings, effort } = this;
    frontier.clear();
    endings.clear();
    this.seen.clear();
    this.seen.add(boards.hash(start));
    boards.copy(start, first);
    this.size = 1;
    this.expand(0);
    while (frontier.size > 0 && this.size < (endings.size > 0 ? effort.tables : effort.mostTables)) {
      const step = frontier.pop();
      const board = first + this.size;
      if (this.playStep(step, board) & TURNED) {
        endings.push(targetOf(moveOf(step)), this.priorityOf(step), step);
      } else if (boards.runsDone(board) === RUNS_TO_WIN) {
        return [this.planOf(step, WON)];
      } else {
        this.stepTo[this.size] = step;
        this.disorder[this.size] = this.disorderAfter(step);
        this.depth[this.size] = this.depth[tableOf(step)]! + 1;
        this.toll[this.size] = this.tollAfter(step);
        const settles = this.disorder[this.size]! < this.lowest[tableOf(step)]! - P.SET;
        this.lowest[this.size] = settles ? this.disorder[this.size]! : this.lowest[tableOf(step)]!;
        this.unsettled[this.size] = settles
          ? 0
          : (P.KEEP ? this.unsettled[tableOf(step)]! : 0) | columnsOf(moveOf(step));
        this.expand(this.size++);
      }
    }

    const plans: Plan[] = [];
    const board = first + this.size;
    while (endings.size > 0 && plans.length < effort.plans) {
      const step = endings.pop();
      if (moveOf(step) === DEAL) boards.copy(first + tableOf(step), board);
      else this.playStep(step, board);
      plans.push(this.planOf(step, judge.valueOf(board)));
    }
    return plans;
  }

  movesOf({ step }: Plan): PackedMove[] {
    return [...this.movesTo(tableOf(step)), moveOf(step)];
  }

  /** The way to the tidiest table explored: no moves if that is the start. */
  tidyingMoves(): PackedMove[] {
    let best = 0;
    for (let table = 1; table < this.size; table++) if (this.disorder[table]! < this.disorder[best]!) best = table;
    return this.movesTo(best);
  }

  private movesTo(table: number): PackedMove[] {
    const moves: PackedMove[] = [];
    for (let at = table; at > 0; at = tableOf(this.stepTo[at]!)) moves.push(moveOf(this.stepTo[at]!));
    return moves.reverse();
  }

  private expand(table: number): void {
    const { boards, shifts } = this;
    const board = this.first + table;
    let gaps = 0;
    let firstGap = -1;
    for (let column = 9; column >= 0; column--) {
      if (boards.height(board, column) > 0) continue;
      gaps++;
      firstGap = column;
    }
    if (boards.canDeal(board)) this.endings.push(DEALING, this.priorityOf(stepOf(table, DEAL)), stepOf(table, DEAL));

    for (let i = 0, count = listShifts(boards, board, ALL_SPLITS, shifts); i < count; i++) {
      const move = shifts[i]!;
      const fills = boards.height(board, targetOf(move)) === 0;
      const uncovered = boards.top(board, sourceOf(move), countOf(move));
      // While the stock is unseen, empty columns are alike.
      if (fills && (targetOf(move) !== firstGap || uncovered === NO_CARD)) continue;
      if (!this.seen.add(boards.hashAfter(board, move))) continue;
      const step = stepOf(table, move);
      if (uncovered === UNKNOWN) this.endings.push(sourceOf(move), this.priorityOf(step), step);
      else this.frontier.push(fills ? gaps - 1 : uncovered === NO_CARD ? gaps + 1 : gaps, this.priorityOf(step), step);
    }
  }

  private playStep(step: number, board: number): number {
    this.boards.copy(this.first + tableOf(step), board);
    return this.boards.play(board, moveOf(step));
  }

  private disorderAfter(step: number): number {
    const table = tableOf(step);
    const move = moveOf(step);
    return this.disorder[table]! + (move === DEAL ? 0 : disorderChange(this.boards, this.first + table, move));
  }

  private priorityOf(step: number): number {
    return this.disorderAfter(step) + this.tollAfter(step);
  }

  private tollAfter(step: number): number {
    const table = tableOf(step);
    const move = moveOf(step);
    const unsettled = this.unsettled[table]!;
    const strays = move !== DEAL && unsettled !== 0 && (unsettled & columnsOf(move)) === 0;
    return this.toll[table]! + P.STEP + (strays ? P.STRAY : 0);
  }

  private planOf(step: number, value: number): Plan {
    const length = this.depth[tableOf(step)]! + 1;
    const goal = moveOf(step) === DEAL ? DEALING : sourceOf(moveOf(step));
    return { step, goal, length, value, merit: value - P.LEN * length - P.DIS * this.disorderAfter(step) };
  }
}

export const bestOf = (plans: readonly Plan[]): Plan | undefined =>
  plans.reduce<Plan | undefined>((best, plan) => (best && best.merit >= plan.merit ? best : plan), undefined);
