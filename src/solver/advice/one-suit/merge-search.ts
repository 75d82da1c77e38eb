import { ACE } from '../../../engine/cards.ts';
import { RUNS_TO_WIN } from '../../../engine/position.ts';
import { NO_CARD, TURNED, UNKNOWN } from '../../packed/boards.ts';
import { packShift, sourceOf } from '../../packed/moves.ts';
import { FLOOR_PRICE } from '../disorder.ts';
import { MinHeap, TurnTakingHeaps } from '../heaps.ts';
import type { Judge } from '../judge.ts';
import { neededMoves } from '../needed-moves.ts';
import { bestOf, planOf, WON, type Plan } from '../plan.ts';
import { Search, WORK_A_PLAN } from '../search.ts';
import { moveOf, stepOf, tableOf, type Step } from '../table-tree.ts';
import { DealPlanner } from './deal-planner.ts';
import { finishingMoves, hashBarSwaps } from './runs.ts';

const NOWHERE = -1;

/**
 * The search for one suit. It leaves out swaps and splits, which change nothing that counts until a deal, and moves
 * only whole runs. So it mostly reaches every table.
 */
export class MergeSearch extends Search {
  private readonly frontier = new MinHeap();
  /** Steps that turn a card, by column, shortest first. */
  private readonly turns = new TurnTakingHeaps(10);
  /** Tables to deal from, tidiest first. */
  private readonly deals = new MinHeap();
  private readonly dealPlanner = new DealPlanner(this.boards, this.tree, this.polisher, this.effort);
  /** By face: the first column that has it on top. */
  private readonly columnWith = new Int8Array(64);
  private win: Step | undefined;

  get isExhausted(): boolean {
    return this.frontier.size === 0;
  }

  findPlans(start: number, judge: Judge): Plan[] {
    const { boards, tree, frontier, turns, deals } = this;
    for (const memory of [frontier, turns, deals, this.seen]) memory.clear();
    this.seen.add(hashBarSwaps(boards, start));
    this.win = undefined;
    tree.restart(start);
    frontier.push(0, 0);
    while (frontier.size > 0 && !this.hasExploredEnough(turns.size + deals.size > 0)) {
      this.expand(frontier.pop());
      if (this.win !== undefined) return [planOf(tree, this.win, WON)];
    }
    const plans = this.judgeTurns(judge);
    plans.push(...this.dealPlanner.plansFrom(deals, bestOf(plans), judge));
    this.work += WORK_A_PLAN * plans.length;
    return plans;
  }

  private expand(table: number): void {
    const { boards, tree, columnWith } = this;
    const board = tree.boardOf(table);
    let gaps = 0;
    columnWith.fill(NOWHERE);
    for (let column = 9; column >= 0; column--) {
      columnWith[boards.top(board, column)] = column;
      if (boards.height(board, column) === 0) gaps++;
    }
    this.work++;
    if (boards.dealsLeft(board) > 0) this.deals.push(tree.disorder[table]! + gaps * FLOOR_PRICE, table);

    for (let from = 0; from < 10; from++) {
      const count = boards.run(board, from);
      if (count === 0) continue;
      if (columnWith[ACE] !== NOWHERE) this.finishRun(table, from);
      const under = boards.top(board, from, count);
      // An empty column is no better than a taker: the run can still go on to one.
      const taker = columnWith[boards.top(board, from) + count]!;
      const to = taker === NOWHERE && under !== NO_CARD ? columnWith[NO_CARD]! : taker;
      if (to === NOWHERE) continue;
      const step = stepOf(table, packShift(from, to, count));
      if (under === UNKNOWN) this.turns.push(from, tree.depth[table]!, step);
      else this.follow(step);
    }
  }

  private finishRun(table: number, column: number): void {
    const moves = finishingMoves(this.boards, this.tree.boardOf(table), column);
    if (!moves) return;
    const last = moves.pop()!;
    const before = moves.reduce((reached, move) => this.tree.grow(reached, move), table);
    this.follow(stepOf(before, last));
  }

  private follow(step: Step): void {
    const { boards, tree } = this;
    const board = tree.boardOf(tree.size);
    if (tree.play(step, board) & TURNED) this.turns.push(sourceOf(moveOf(step)), tree.depth[tableOf(step)]!, step);
    else if (boards.runsDone(board) === RUNS_TO_WIN) this.win = step;
    else if (this.seen.add(hashBarSwaps(boards, board))) {
      const table = tree.keep(step);
      this.frontier.push(tree.disorder[table]! + tree.toll[table]!, table);
    }
  }

  /** A plan with a move that could wait is left out, since the same plan without it is there too. */
  private judgeTurns(judge: Judge): Plan[] {
    const { boards, tree, turns } = this;
    const plans: Plan[] = [];
    for (const board = tree.boardOf(tree.size); turns.size > 0 && plans.length < this.effort.plans;) {
      const step = turns.pop();
      const line = tree.lineTo(step);
      if (neededMoves(line).length < line.length && plans.length > 0) continue;
      tree.play(step, board);
      if (this.seen.add(hashBarSwaps(boards, board))) plans.push(planOf(tree, step, judge.valueOf(board)));
    }
    return plans;
  }
}
