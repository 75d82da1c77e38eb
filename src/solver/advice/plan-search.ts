import { RUNS_TO_WIN } from '../../engine/position.ts';
import { NO_CARD, TURNED, UNKNOWN } from '../packed/boards.ts';
import { ALL_SPLITS, listShifts } from '../packed/list-shifts.ts';
import { countOf, DEAL, MOST_SHIFTS, sourceOf, targetOf } from '../packed/moves.ts';
import { disorderChange } from './disorder.ts';
import { TurnTakingHeaps } from './heaps.ts';
import type { Judge } from './judge.ts';
import { Novelty } from './novelty.ts';
import { DEALING, planOf, WON, type Plan } from './plan.ts';
import { Search, WORK_A_PLAN } from './search.ts';
import { moveOf, stepOf, tollOf } from './table-tree.ts';

/** A step that is not novel waits as if it had this much more disorder. */
const STALE_DELAY = 2000;

/**
 * The search for two and four suits. It explores the tidiest tables first.
 * While there is stock, tables with different numbers of empty columns take turns, so that some are ready for a deal.
 */
export class PlanSearch extends Search {
  private readonly frontier = new TurnTakingHeaps(10);
  /** Steps that turn a card or deal, by goal. */
  private readonly endings = new TurnTakingHeaps(DEALING + 1);
  private readonly novelty = new Novelty();
  private readonly shifts = new Uint16Array(MOST_SHIFTS);
  private readonly tops = new Uint8Array(10);

  get isExhausted(): boolean {
    return this.frontier.size === 0;
  }

  findPlans(start: number, judge: Judge): Plan[] {
    const { boards, tree, frontier, endings, effort } = this;
    for (const memory of [frontier, endings, this.novelty, this.seen]) memory.clear();
    this.seen.add(boards.hash(start));
    tree.restart(start);
    this.expand(0);
    while (frontier.size > 0 && !this.hasExploredEnough(endings.size > 0)) {
      const step = frontier.pop();
      const board = tree.boardOf(tree.size);
      const turns = tree.play(step, board) & TURNED;
      if (turns) endings.push(targetOf(moveOf(step)), tree.disorderAfter(step) + tree.tollAfter(step), step);
      else if (boards.runsDone(board) === RUNS_TO_WIN) return [planOf(tree, step, WON)];
      else this.expand(tree.keep(step));
    }

    const plans: Plan[] = [];
    for (const board = tree.boardOf(tree.size); endings.size > 0 && plans.length < effort.plans;) {
      const step = endings.pop();
      tree.play(step, board);
      plans.push(planOf(tree, step, judge.valueOf(board)));
    }
    if (effort.polish > 0 && frontier.size + endings.size > 0) this.polisher.polish(plans, judge);
    this.work += WORK_A_PLAN * plans.length;
    return plans;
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
}
