import { RUNS_TO_WIN } from '../../engine/position.ts';
import type { Boards } from '../packed/boards.ts';
import type { Judge } from './judge.ts';
import { chanceOf } from './network.ts';
import { PlanSearch, type Effort } from './plan-search.ts';
import { bestOf, DEALING, WON, type Plan } from './plan.ts';
import { fairFraction, ROUND, sampleNewCards } from './sample.ts';

const MOST_CANDIDATES = 6;
/** A plan whose merit is further than this below the best is not tried. */
const MARGIN = 0.3;
/** No candidate starts a round once this much work is done. */
const MOST_WORK = 10_000;
/** A row of ten cards needs more samples than one card, and even so its result is trusted less against the judge. */
const TURN = { rounds: 1, trust: 0.7 };
const DEAL = { rounds: 3, trust: 0.4 };
const EFFORT: Effort = { tables: 50, lateTables: 150, mostTables: 300, plans: 12 };

/** How many boards a look-ahead uses. */
export const LOOK_AHEAD_BOARDS = MOST_CANDIDATES + EFFORT.mostTables + 2;

interface Candidate {
  readonly plan: Plan;
  readonly board: number;
  /** The sum of the chances of winning over the cards tried. */
  chances: number;
}

/** Plans of the same kind as the best and near it in merit: the best for each goal, the shortest, then others. */
function shortlist(plans: readonly Plan[], best: Plan): Plan[] {
  const near = plans
    .filter(({ merit, goal }) => merit > best.merit - MARGIN && (goal === DEALING) === (best.goal === DEALING))
    .sort((a, b) => b.merit - a.merit);
  const leaders = near.filter(({ goal }, i) => near.findIndex((plan) => plan.goal === goal) === i);
  const shortest = near.reduce((least, plan) => (plan.length < least.length ? plan : least));
  // Plans of almost equal value mostly differ only in twins.
  const distinct = near.filter(({ value }, i) => i === 0 || Math.abs(value - near[i - 1]!.value) > 0.002);
  return [...new Set([...leaders.slice(0, 3), shortest, ...distinct])].slice(0, MOST_CANDIDATES);
}

/** Chooses among good plans by trying each against the same sample of new cards, and searching on from there. */
export class LookAhead {
  private readonly search: PlanSearch;

  constructor(
    private readonly boards: Boards,
    private readonly first: number,
  ) {
    this.search = new PlanSearch(boards, first + 1 + MOST_CANDIDATES, EFFORT);
  }

  /** `source` is the search that found the plans. */
  choose(plans: readonly Plan[], source: PlanSearch, judge: Judge): Plan | undefined {
    const best = bestOf(plans);
    if (!best || best.value === WON) return best;
    let field = shortlist(plans, best).map((plan, i): Candidate => ({ plan, board: this.first + 1 + i, chances: 0 }));
    for (const { plan, board } of field) source.copyOutcome(plan, board);
    const { rounds, trust } = best.goal === DEALING ? DEAL : TURN;

    this.search.work = 0;
    for (let round = 1; round <= rounds && field.length > 1; round++) {
      const tried = field.filter((candidate) => this.tryRound(candidate, round, judge));
      if (tried.length < 2) break;
      const scoreOf = ({ plan, chances }: Candidate) =>
        plan.merit + trust * (Math.log((chances + 0.01) / (round * ROUND - chances + 0.01)) - plan.value);
      field = tried.sort((a, b) => scoreOf(b) - scoreOf(a)).slice(0, Math.ceil(tried.length / 2));
    }
    return field[0]!.plan;
  }

  /** Tries one round of samples, unless the work allowed is spent. */
  private tryRound(candidate: Candidate, round: number, judge: Judge): boolean {
    const { boards, first, search } = this;
    if (search.work > MOST_WORK) return false;
    for (let trial = 0; trial < ROUND; trial++) {
      boards.copy(candidate.board, first);
      const faces = sampleNewCards(boards, first, judge.unseen, (index) => fairFraction(round, trial, index));
      const next = bestOf(search.findPlans(first, judge));
      for (const face of faces) judge.unseen.add(face, 1);
      if (next) candidate.chances += chanceOf(next.value);
      else if (boards.runsDone(first) === RUNS_TO_WIN) candidate.chances++;
      // A search that found no way on in the time it had proves little.
      else if (!search.isExhausted) candidate.chances += chanceOf(candidate.plan.value) / 2;
    }
    return true;
  }
}
