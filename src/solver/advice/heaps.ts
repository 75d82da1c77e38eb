const ITEM_RANGE = 2 ** 28;

/** Items below 2^28, taken out in order of a whole-number priority. Each pair is packed into one double. */
export class MinHeap {
  size = 0;
  private keys = new Float64Array(256);

  push(priority: number, item: number): void {
    if (this.size === this.keys.length) this.grow();
    const { keys } = this;
    const key = priority * ITEM_RANGE + item;
    let at = this.size++;
    for (let parent = (at - 1) >> 1; at > 0 && keys[parent]! > key; parent = (at - 1) >> 1) {
      keys[at] = keys[parent]!;
      at = parent;
    }
    keys[at] = key;
  }

  pop(): number {
    const { keys } = this;
    const item = keys[0]! & (ITEM_RANGE - 1);
    const size = --this.size;
    const key = keys[size]!;
    let at = 0;
    for (let child = 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && keys[child + 1]! < keys[child]!) child++;
      if (keys[child]! >= key) break;
      keys[at] = keys[child]!;
      at = child;
    }
    keys[at] = key;
    return item;
  }

  clear(): void {
    this.size = 0;
  }

  private grow(): void {
    const keys = new Float64Array(this.size * 2);
    keys.set(this.keys);
    this.keys = keys;
  }
}

/** Heaps that take turns, so that no kind of item crowds out another. */
export class TurnTakingHeaps {
  size = 0;
  private readonly heaps: MinHeap[];
  private turn = 0;

  constructor(kinds: number) {
    this.heaps = Array.from({ length: kinds }, () => new MinHeap());
  }

  push(kind: number, priority: number, item: number): void {
    this.size++;
    this.heaps[kind]!.push(priority, item);
  }

  pop(): number {
    const { heaps } = this;
    do this.turn = this.turn + 1 === heaps.length ? 0 : this.turn + 1;
    while (heaps[this.turn]!.size === 0);
    this.size--;
    return heaps[this.turn]!.pop();
  }

  clear(): void {
    for (const heap of this.heaps) heap.clear();
    this.size = this.turn = 0;
  }
}
