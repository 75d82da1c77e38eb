import type { PackedMove } from '../packed/moves.ts';

const BUCKETS = 1024;
export const NONE = -1;

/** The moves on offer at one depth of the beam, handed back cheapest first by a bucket sort. */
export class Candidates {
  readonly parents: Int32Array;
  readonly moves: Uint16Array;
  readonly costs: Int32Array;
  private readonly nextInBucket: Int32Array;
  private readonly buckets = new Int32Array(BUCKETS);
  private size = 0;
  private floor = 0;
  private bucket = 0;

  constructor(capacity: number) {
    this.parents = new Int32Array(capacity);
    this.moves = new Uint16Array(capacity);
    this.costs = new Int32Array(capacity);
    this.nextInBucket = new Int32Array(capacity);
  }

  /** Starts over, expecting costs around `usualCost`. */
  clear(usualCost: number): void {
    this.buckets.fill(NONE);
    this.size = 0;
    this.floor = usualCost - BUCKETS / 4;
    this.bucket = BUCKETS;
  }

  /** When full it drops the offer: parents come best first, so little is lost. */
  add(parent: number, move: PackedMove, cost: number): void {
    if (this.size === this.parents.length) return;
    const index = this.size++;
    const bucket = Math.max(0, Math.min(BUCKETS - 1, cost - this.floor));
    this.parents[index] = parent;
    this.moves[index] = move;
    this.costs[index] = cost;
    this.nextInBucket[index] = this.buckets[bucket]!;
    this.buckets[bucket] = index;
    if (bucket < this.bucket) this.bucket = bucket;
  }

  /** Removes the cheapest and returns its index, or `NONE`. */
  take(): number {
    const { buckets } = this;
    let { bucket } = this;
    while (bucket < BUCKETS && buckets[bucket] === NONE) bucket++;
    this.bucket = bucket;
    if (bucket === BUCKETS) return NONE;
    const index = buckets[bucket]!;
    buckets[bucket] = this.nextInBucket[index]!;
    return index;
  }
}
