import { RUNS_TO_WIN, type Move, type Position } from '../../engine/position.ts';
import { listShifts } from '../packed/list-shifts.ts';
import { countOf, MOST_SHIFTS, sourceOf, targetOf } from '../packed/moves.ts';
import { SeenHashes } from '../packed/seen-hashes.ts';
import { Candidates, NONE } from './candidates.ts';
import { costsFor } from './costs.ts';
import { Nodes } from './nodes.ts';
import { Seeds } from './seeds.ts';
import { START, Trail } from './trail.ts';
import type { Weights } from './weights.ts';

export const X = { splits: 0, sparse: 3, seeds: 1, work: 0, log: 0 };

export class Beam {
  private readonly nodes: Nodes;
  private readonly trail = new Trail();
  private readonly seeds: Seeds;
  private readonly candidates: Candidates;
  private readonly seen: SeenHashes;
  private readonly familySizes: Uint16Array;
  private readonly shifts = new Uint16Array(MOST_SHIFTS);
  private readonly capacity: number;
  private readonly width: number;
  private readonly weights: Weights;
  private first = 0;
  private size = 0;
  private winner = NONE;
  lowest = 0;
  work = 0;

  constructor(width: number, weights: Weights) {
    this.width = width;
    this.weights = weights;
    const capacity = (this.capacity = width * 3);
    this.nodes = new Nodes(capacity * 3 + 1, costsFor(weights, 0));
    this.seeds = new Seeds(this.nodes, this.trail, capacity * 2, capacity);
    this.candidates = new Candidates(width * 48 + 256);
    this.seen = new SeenHashes(width * 64);
    this.familySizes = new Uint16Array(2 ** (33 - Math.clz32(width)));
  }

  search(position: Position, isOver: () => boolean): Move[] | undefined {
    const { nodes } = this;
    nodes.boards.load(0, position);
    nodes.setStep(0, START);
    this.size = 1;
    for (let dealsLeft = nodes.boards.dealsLeft(0); ; dealsLeft--) {
      this.searchStage(dealsLeft, isOver);
      if (this.winner !== NONE) return this.trail.lineTo(nodes.step(this.winner));
      if (dealsLeft === 0 || isOver()) return undefined;
      this.size = this.seeds.sow();
    }
  }

  broken(): number {
    const { boards } = this.nodes;
    const node = this.capacity * 3;
    let count = 0;
    for (let column = 0; column < 10; column++)
      for (let i = 0; i < boards.height(node, column); i++)
        if (boards.top(node, column, i + 1) !== boards.top(node, column, i) + 1) count++;
    return count;
  }

  private stageWidth(dealsLeft: number): number {
    const width = Math.round((this.width * costsFor(this.weights, dealsLeft).weights.width) / 100);
    return Math.max(1, Math.min(this.capacity, width));
  }

  private searchStage(dealsLeft: number, isOver: () => boolean): void {
    const { nodes, seeds } = this;
    const costs = costsFor(this.weights, dealsLeft);
    const width = this.stageWidth(dealsLeft);
    const familyLimit = Math.max(1, Math.round((Math.sqrt(width * 32) * costs.weights.familyShare) / 100));
    nodes.enterStage(0, costs);
    this.first = 0;
    this.seen.clear();
    if (dealsLeft > 0) seeds.clear(Math.ceil((width * costs.weights.seeds) / 100));
    for (let node = 0; node < this.size; node++) {
      nodes.rescore(node);
      this.seen.add(nodes.boards.hash(node));
      if (nodes.boards.runsDone(node) === RUNS_TO_WIN) this.winner = node;
    }
    let best = Infinity;
    let depth = 0;
    for (
      let idle = 0;
      idle * 10 < costs.weights.patience && this.size > 0 && this.winner === NONE && !isOver();
      idle++
    ) {
      if (dealsLeft > 0) for (let i = 0; i < this.size; i++) seeds.offer(this.first + i);
      const score = dealsLeft > 0 ? seeds.best : nodes.cost(this.first) - nodes.overhead(this.first);
      if (score < best) {
        best = score;
        if (dealsLeft === 0) nodes.copy(this.first, this.capacity * 3);
        idle = 0;
      }
      this.expand(this.size * 2 < width ? X.sparse : X.splits);
      this.select(width, familyLimit);
      depth++;
    }
    if (X.log) console.log(dealsLeft, 'depth', depth, 'best', best, 'size', this.size);
    this.lowest = best;
  }

  private expand(splits: number): void {
    const { nodes, candidates, shifts, first, size } = this;
    const { boards } = nodes;
    this.work += size;
    candidates.clear(nodes.cost(first));
    for (let node = first; node < first + size; node++) {
      const cost = nodes.cost(node) + nodes.costs.move;
      const shiftCount = listShifts(boards, node, splits, shifts);
      for (let i = 0, lift = NONE, lifted = 0, top = 0; i < shiftCount; i++) {
        const move = shifts[i]!;
        if (move >> 4 !== lift) {
          lift = move >> 4;
          lifted = cost + nodes.liftChange(node, sourceOf(move), countOf(move));
          top = boards.top(node, sourceOf(move));
        }
        candidates.add(node, move, lifted + nodes.landChange(node, targetOf(move), top, countOf(move)));
      }
    }
  }

  private select(width: number, familyLimit: number): void {
    const { nodes, candidates, familySizes } = this;
    const first = this.capacity - this.first;
    let size = 0;
    familySizes.fill(0);
    for (let index = candidates.take(); index !== NONE && size < width; index = candidates.take()) {
      const parent = candidates.parents[index]!;
      const move = candidates.moves[index]!;
      const family = nodes.familyAfter(parent, move);
      const familySlot = family & (familySizes.length - 1);
      if (familySizes[familySlot]! >= familyLimit || !this.seen.add(nodes.boards.hashAfter(parent, move))) continue;
      familySizes[familySlot]!++;
      const node = first + size++;
      nodes.copy(parent, node);
      nodes.shift(node, move, candidates.costs[index]!, family);
      this.seen.add(nodes.boards.hash(node));
      nodes.setStep(node, this.trail.add(nodes.step(parent), move));
      if (nodes.boards.runsDone(node) === RUNS_TO_WIN) this.winner = node;
    }
    this.first = first;
    this.size = size;
  }
}
