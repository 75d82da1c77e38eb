import { fitsOn, RUN_LENGTH } from '../../engine/cards.ts';
import { COLUMNS, RUNS_TO_WIN, type Position } from '../../engine/position.ts';
import { Boards, COLLECTED, NO_CARD } from '../packed/boards.ts';
import { scramble } from '../packed/hash.ts';
import { countOf, DEAL, sourceOf, targetOf, type PackedMove } from '../packed/moves.ts';
import type { Costs } from './costs.ts';
import { Outlook } from './outlook.ts';

// A node's facts: ten column loads, then these.
const COST = 10;
const STEP = 11;
const LENGTH = 12;
const FAMILY = 13;
const FACTS = 14;

const FAMILY_KEYS = Int32Array.from(COLUMNS, (column) => scramble(column + 1));

/** Boards, each with what the beam search knows about it. */
export class Nodes {
  readonly boards: Boards;
  readonly outlook = new Outlook();
  private readonly facts: Int32Array;

  constructor(capacity: number) {
    this.boards = new Boards(capacity);
    this.facts = new Int32Array(capacity * FACTS);
  }

  get costs(): Costs {
    return this.outlook.costs;
  }

  start(node: number, position: Position, step: number): void {
    this.boards.load(node, position);
    this.facts.fill(0, node * FACTS, (node + 1) * FACTS);
    this.setStep(node, step);
  }

  /** Sets the costs and the next row for the stage that `node` is in. */
  enterStage(node: number, costs: Costs): void {
    const hasStock = this.boards.dealsLeft(node) > 0;
    this.outlook.face(costs, hasStock ? COLUMNS.map((column) => this.boards.nextCard(node, column)) : []);
  }

  load(node: number, column: number): number {
    return this.facts[node * FACTS + column]!;
  }

  cost(node: number): number {
    return this.facts[node * FACTS + COST]!;
  }

  /** The node's last step in the trail. */
  step(node: number): number {
    return this.facts[node * FACTS + STEP]!;
  }

  setStep(node: number, step: number): void {
    this.facts[node * FACTS + STEP] = step;
  }

  /** A hash of how many breaks have been undone in each column. Shuffling cards that fit does not change it. */
  family(node: number): number {
    return this.facts[node * FACTS + FAMILY]!;
  }

  /** Moves since the start. */
  length(node: number): number {
    return this.facts[node * FACTS + LENGTH]!;
  }

  copy(from: number, to: number): void {
    const { facts } = this;
    this.boards.copy(from, to);
    for (let i = 0, source = from * FACTS, target = to * FACTS; i < FACTS; i += 2) {
      facts[target + i] = facts[source + i]!;
      facts[target + i + 1] = facts[source + i + 1]!;
    }
  }

  /** The part of a node's cost that belongs to no column. */
  overhead(node: number): number {
    return (RUNS_TO_WIN - this.boards.runsDone(node)) * this.costs.runOnTable + this.length(node) * this.costs.move;
  }

  /** Works out a node's loads and cost afresh. */
  rescore(node: number): void {
    const { boards, costs, facts } = this;
    let cost = this.overhead(node);
    for (let column = 0; column < 10; column++) {
      const load = costs.loadOf(boards, node, column);
      facts[node * FACTS + column] = load;
      cost += this.outlook.column(column, load, boards.top(node, column));
    }
    facts[node * FACTS + COST] = cost;
  }

  /** How the cost changes when `count` cards leave a column. */
  liftChange(node: number, from: number, count: number): number {
    const { boards, costs, outlook } = this;
    const load = this.load(node, from);
    const after = outlook.column(from, load - costs.relief(boards, node, from, count), boards.top(node, from, count));
    return after - outlook.column(from, load, boards.top(node, from));
  }

  /** How the cost changes when `count` cards up to `top` land on a column. */
  landChange(node: number, to: number, top: number, count: number): number {
    const { boards, costs, outlook } = this;
    const load = this.load(node, to);
    const under = boards.top(node, to);
    const before = outlook.column(to, load, under);
    if (under !== top + count || count + boards.run(node, to) < RUN_LENGTH) {
      return outlook.column(to, load + costs.link(top + count - 1, under), top) - before;
    }
    const run = RUN_LENGTH - count;
    const after = outlook.column(to, load - costs.relief(boards, node, to, run), boards.top(node, to, run));
    return after - before - costs.runOnTable;
  }

  familyAfter(node: number, move: PackedMove): number {
    const { boards } = this;
    const from = sourceOf(move);
    const count = countOf(move);
    const card = boards.top(node, from, count - 1);
    const under = boards.top(node, from, count);
    const family = this.family(node);
    return under === NO_CARD || fitsOn(card, under) ? family : (family + FAMILY_KEYS[from]!) | 0;
  }

  /** Makes a shift whose cost and family are already worked out. */
  shift(node: number, move: PackedMove, cost: number, family: number): void {
    const { boards, costs, facts } = this;
    const at = node * FACTS;
    const from = sourceOf(move);
    const to = targetOf(move);
    const count = countOf(move);
    facts[at + from]! -= costs.relief(boards, node, from, count);
    facts[at + to]! += costs.link(boards.top(node, from, count - 1), boards.top(node, to));
    facts[at + COST] = cost;
    facts[at + FAMILY] = family;
    facts[at + LENGTH]!++;
    if (boards.play(node, move) & COLLECTED) facts[at + to] = costs.loadOf(boards, node, to);
  }

  deal(node: number): void {
    this.boards.play(node, DEAL);
    this.facts[node * FACTS + LENGTH]!++;
  }
}
