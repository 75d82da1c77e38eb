import { RUNS_TO_WIN } from '../../engine/position.ts';
import type { Boards } from '../packed/boards.ts';
import type { Judge } from './judge.ts';
import { chanceOf } from './network.ts';
import { boardsFor, PlanSearch, type Effort } from './plan-search.ts';
import { bestOf, DEALING, WON, type Plan } from './plan.ts';
import { averageOverCards, averageOverRounds } from './sample.ts';
import { shortlist } from './shortlist.ts';

const MOST_CANDIDATES = 12;
/** How much a closer look counts against the judge's own value. */
const TRUST = { turn: 0.8, deal: 0.7 };
/** Every candidate gets a brief search after each card that could turn, and the best a longer one. */
const BRIEF: Effort = { tables: 40, lateTables: 60, mostTables: 200, plans: 7, polish: 0 };
const LONGER: Effort = { tables: 130, lateTables: 250, mostTables: 500, plans: 16, polish: 12 };
const FINALISTS = 4;
/** The work, as `PlanSearch` counts it, that the searches may reach. */
const MOST_WORK = { brief: 13_000, all: 23_000 };
/** About how many times more work a longer search is. */
const LONGER_COST = 4;
/** Rounds of sampled rows for the candidates to deal. After each, the better half goes on. */
const DEAL_ROUNDS = [2, 5, 10];

/** How many boards a look-ahead uses. */
export const LOOK_AHEAD_BOARDS = 1 + MOST_CANDIDATES + boardsFor(LONGER);

interface Candidate {
  readonly plan: Plan;
  readonly board: number;
  /** The chance of winning, by the closest look so far. */
  chance: number;
}

function ranked(field: readonly Candidate[], trust: number): Candidate[] {
  const scoreOf = ({ plan, chance }: Candidate) =>
    plan.merit + trust * (Math.log((chance + 1e-4) / (1 - chance + 1e-4)) - plan.value);
  return field.toSorted((a, b) => scoreOf(b) - scoreOf(a));
}

/** Chooses among good plans by trying each against the same new cards. */
export class LookAhead {
  private readonly brief: PlanSearch;
  private readonly longer: PlanSearch;

  /** The new cards show on board `first`. */
  constructor(
    private readonly boards: Boards,
    private readonly first: number,
  ) {
    this.brief = new PlanSearch(boards, first + 1 + MOST_CANDIDATES, BRIEF);
    this.longer = new PlanSearch(boards, first + 1 + MOST_CANDIDATES, LONGER);
  }

  /** `source` is the search that found the plans. */
  choose(plans: readonly Plan[], source: PlanSearch, judge: Judge): Plan | undefined {
    const best = bestOf(plans);
    if (!best || best.value === WON) return best;
    const field: Candidate[] = [];
    for (const plan of shortlist(plans, best)) {
      const board = this.first + 1 + field.length;
      source.copyOutcome(plan, board);
      const isRepeat = field.some((other) => this.boards.hash(other.board) === this.boards.hash(board));
      if (!isRepeat && field.push({ plan, board, chance: 0 }) === MOST_CANDIDATES) break;
    }
    if (field.length === 1) return best;
    return (best.goal === DEALING ? this.bestDeal(field, judge) : this.bestTurn(field, judge)).plan;
  }

  /** Ten cards can fall in too many ways to search, so each sampled row gets a glance. */
  private bestDeal(candidates: Candidate[], judge: Judge): Candidate {
    const glance = () => chanceOf(judge.glanceAt(this.first));
    let field = candidates;
    let done = 0;
    for (const rounds of DEAL_ROUNDS) {
      for (const candidate of field) {
        const chance = averageOverRounds(this.boards, candidate.board, this.first, judge.unseen, done, rounds, glance);
        candidate.chance += ((chance - candidate.chance) * rounds) / (done + rounds);
      }
      done += rounds;
      field = ranked(field, TRUST.deal).slice(0, Math.ceil(field.length / 2));
      if (field.length === 1) break;
    }
    return field[0]!;
  }

  private bestTurn(candidates: Candidate[], judge: Judge): Candidate {
    const { brief, longer } = this;
    brief.work = 0;
    const field = this.rankBySearch(candidates, brief, MOST_WORK.brief, judge);
    const workEach = (LONGER_COST * brief.work) / field.length;
    if (brief.work + 2 * workEach > MOST_WORK.all) return field[0]!;
    longer.work = brief.work;
    return this.rankBySearch(field.slice(0, FINALISTS), longer, MOST_WORK.all - workEach, judge)[0]!;
  }

  /** Leaves out the candidates whose turn comes once the search has done `mostWork`. */
  private rankBySearch(candidates: Candidate[], search: PlanSearch, mostWork: number, judge: Judge): Candidate[] {
    const tried: Candidate[] = [];
    for (const candidate of candidates) {
      if (search.work > mostWork) break;
      candidate.chance = averageOverCards(this.boards, candidate.board, this.first, judge.unseen, () =>
        this.chanceBy(search, judge),
      );
      tried.push(candidate);
    }
    return ranked(tried, TRUST.turn);
  }

  private chanceBy(search: PlanSearch, judge: Judge): number {
    const next = bestOf(search.findPlans(this.first, judge));
    if (next) return chanceOf(next.value);
    if (this.boards.runsDone(this.first) === RUNS_TO_WIN) return 1;
    // A search that found no way on in the time it had proves little.
    return search.isExhausted ? 0 : chanceOf(judge.glanceAt(this.first));
  }
}
