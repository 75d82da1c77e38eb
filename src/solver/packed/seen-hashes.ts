/** A set of 32-bit hashes that forgets rather than grows: a new entry may push an old one out. */
export class SeenHashes {
  private readonly slots: Int32Array;
  private readonly shift: number;

  /** Room for at least `size` entries. */
  constructor(size: number) {
    this.shift = Math.clz32(size);
    this.slots = new Int32Array(2 ** (32 - this.shift));
  }

  has(hash: number): boolean {
    const slot = this.slotOf(hash);
    // Entries are odd, since zero marks a free slot.
    return this.slots[slot] === (hash | 1) || this.slots[slot ^ 1] === (hash | 1);
  }

  /** Adds a hash, and says whether it is new. */
  add(hash: number): boolean {
    if (this.has(hash)) return false;
    const { slots } = this;
    const slot = this.slotOf(hash);
    if (slots[slot] !== 0) slots[slot ^ 1] = slots[slot]!;
    slots[slot] = hash | 1;
    return true;
  }

  clear(): void {
    this.slots.fill(0);
  }

  private slotOf(hash: number): number {
    return Math.imul(hash, 0x9e3779b1) >>> this.shift;
  }
}
