import { packShift, DEAL, type PackedMove } from '../packed/moves.ts';
import { SeenHashes } from '../packed/seen-hashes.ts';
import type { Nodes } from './nodes.ts';
import type { Trail } from './trail.ts';

const WORST = 0x3fffffff;

/** The best positions to deal from that one stage has met, judged with the next row on them. */
export class Seeds {
  /** The lowest score so far. */
  best = WORST;
  private size = 0;
  private room = 0;
  /** A heap with the worst seed first: its node and its score. */
  private readonly heap: Int32Array;
  private readonly scores: Int32Array;
  private readonly seen: SeenHashes;
  private readonly fills = new Uint16Array(10);
  private readonly nodes: Nodes;
  private readonly trail: Trail;
  private readonly scratch: number;

  /** Uses the nodes from `firstNode` to `firstNode + capacity`, both included. */
  constructor(nodes: Nodes, trail: Trail, firstNode: number, capacity: number) {
    this.nodes = nodes;
    this.trail = trail;
    this.scratch = firstNode;
    this.heap = new Int32Array(capacity);
    this.scores = new Int32Array(capacity);
    this.seen = new SeenHashes(capacity * 8);
  }

  clear(room: number): void {
    this.room = Math.min(room, this.heap.length);
    this.size = 0;
    this.best = WORST;
    this.seen.clear();
    this.scores.fill(WORST, 0, this.room);
    for (let i = 0; i < this.room; i++) this.heap[i] = this.scratch + 1 + i;
  }

  /** Considers filling a node's empty columns and dealing. */
  offer(node: number): void {
    const { nodes, scratch, fills } = this;
    const { boards, costs, outlook } = nodes;
    let score = nodes.overhead(node);
    let gaps = 0;
    for (let column = 0; column < 10; column++) {
      score += outlook.dealtColumn(column, nodes.load(node, column), boards.top(node, column));
      if (boards.height(node, column) === 0) gaps |= 1 << column;
    }
    if (boards.tableSize(node) < 10) gaps = 0;
    if (gaps === 0 && score >= this.scores[0]!) return;

    nodes.copy(node, scratch);
    let fillCount = 0;
    for (; gaps !== 0; gaps &= gaps - 1) {
      score += this.fill(31 - Math.clz32(gaps & -gaps), fillCount++) + costs.move;
    }
    if (score >= this.scores[0]! || !this.seen.add(boards.hash(scratch))) return;

    let step = nodes.step(node);
    for (let i = 0; i < fillCount; i++) step = this.trail.add(step, fills[i]!);
    nodes.setStep(scratch, step);
    nodes.copy(scratch, this.heap[0]!);
    this.replaceWorst(score);
  }

  /** Deals on each seed, best first, into the nodes from 0 up. Returns how many there are. */
  sow(): number {
    const { nodes, heap, scores, size } = this;
    const order = Array.from(heap.subarray(0, this.room).keys()).sort((a, b) => scores[a]! - scores[b]!);
    for (let node = 0; node < size; node++) {
      nodes.copy(heap[order[node]!]!, node);
      nodes.deal(node);
      nodes.setStep(node, this.trail.add(nodes.step(node), DEAL));
    }
    return size;
  }

  /** Makes the best shift into one empty column of the scratch node, and returns the change in score. */
  private fill(gap: number, index: number): number {
    const { nodes, scratch } = this;
    const { boards, costs, outlook } = nodes;
    const empty = boards.top(scratch, gap);
    let bestChange = WORST;
    let best: PackedMove = DEAL;
    for (let from = 0; from < 10; from++) {
      const count = Math.min(boards.run(scratch, from), boards.height(scratch, from) - 1);
      if (count <= 0) continue;
      const load = nodes.load(scratch, from);
      const top = boards.top(scratch, from);
      const change =
        outlook.dealtColumn(from, load - costs.relief(boards, scratch, from, count), boards.top(scratch, from, count)) -
        outlook.dealtColumn(from, load, top) +
        outlook.dealtColumn(gap, costs.link(top + count - 1, empty), top);
      if (change < bestChange) {
        bestChange = change;
        best = packShift(from, gap, count);
      }
    }
    this.fills[index] = best;
    nodes.shift(scratch, best, 0, nodes.familyAfter(scratch, best));
    return bestChange - outlook.dealtColumn(gap, 0, empty);
  }

  private replaceWorst(score: number): void {
    const { heap, scores, room } = this;
    const node = heap[0]!;
    let at = 0;
    for (let child = 1; child < room; at = child, child = 2 * at + 1) {
      if (child + 1 < room && scores[child + 1]! > scores[child]!) child++;
      if (scores[child]! <= score) break;
      heap[at] = heap[child]!;
      scores[at] = scores[child]!;
    }
    heap[at] = node;
    scores[at] = score;
    this.size = Math.min(this.size + 1, room);
    this.best = Math.min(this.best, score);
  }
}
