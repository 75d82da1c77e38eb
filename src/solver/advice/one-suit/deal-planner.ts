import type { Boards } from '../../packed/boards.ts';
import { DEAL } from '../../packed/moves.ts';
import type { MinHeap } from '../heaps.ts';
import type { Judge } from '../judge.ts';
import { bestOf, planOf, type Plan } from '../plan.ts';
import type { Polisher } from '../polisher.ts';
import type { Effort } from '../search.ts';
import { stepOf, type TableTree } from '../table-tree.ts';
import { splitsIntoGap } from './runs.ts';

/** How far a deal's value may trail a plan that turns a card, and still get company or polish. */
const MARGIN = { more: 0.5, polish: 0.15 };
/** The most tables that filling the empty columns takes. */
const MOST_FILLS = 10;

/** Gets tables ready for a deal, when splits and swaps count again: they choose what each new card lands on. */
export class DealPlanner {
  constructor(
    private readonly boards: Boards,
    private readonly tree: TableTree,
    private readonly polisher: Polisher,
    private readonly effort: Effort,
  ) {}

  /** `rival` is the best plan that turns a card. */
  plansFrom(tables: MinHeap, rival: Plan | undefined, judge: Judge): Plan[] {
    const bar = rival?.value ?? -Infinity;
    const plans: Plan[] = [];
    let roomy: { table: number; value: number } | undefined;
    while (tables.size > 0 && plans.length < this.effort.plans / 3) {
      const table = tables.pop();
      const plan = this.planFrom(table, judge);
      if (!plan) continue;
      plans.push(plan);
      if (plan.value < bar - MARGIN.more) break;
      const hasGap = !this.boards.canDeal(this.tree.boardOf(table));
      if (hasGap && plan.value > (roomy?.value ?? -Infinity)) roomy = { table, value: plan.value };
    }
    if (this.effort.polish === 0 || (bestOf(plans)?.value ?? -Infinity) <= bar - MARGIN.polish) return plans;
    if (roomy) this.fillWithCare(roomy.table, plans, judge);
    this.polisher.polish(plans, judge);
    return plans;
  }

  /** Fills any empty columns without thought. */
  private planFrom(start: number, judge: Judge): Plan | undefined {
    const { boards, tree } = this;
    if (!this.hasRoom()) return undefined;
    let table = start;
    while (!boards.canDeal(tree.boardOf(table))) {
      const splits = splitsIntoGap(boards, tree.boardOf(table));
      if (splits.length === 0) return undefined;
      table = tree.grow(table, splits[splits.length >> 1]!);
    }
    return planOf(tree, stepOf(table, DEAL), judge.valueOf(tree.boardOf(table)));
  }

  /** Tries every split for one empty column after another, and goes on from the best. */
  private fillWithCare(table: number, plans: Plan[], judge: Judge): void {
    let best: { table: number; value: number } | undefined;
    for (const split of splitsIntoGap(this.boards, this.tree.boardOf(table))) {
      if (!this.hasRoom()) return;
      const next = this.tree.grow(table, split);
      const plan = this.planFrom(next, judge);
      if (plan) plans.push(plan);
      if (plan && plan.value > (best?.value ?? -Infinity)) best = { table: next, value: plan.value };
    }
    if (best) this.fillWithCare(best.table, plans, judge);
  }

  private hasRoom(): boolean {
    return this.tree.size + MOST_FILLS + this.effort.polish < this.tree.capacity;
  }
}
