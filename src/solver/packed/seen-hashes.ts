/** A set of 32-bit hashes that forgets rather than grows: a new entry may push an old one out. */
export class SeenHashes {
  private readonly slots: Int32Array;
  private readonly shift: number;

  /** Room for at least `size` entries. */
  constructor(size: number) {
    this.shift = Math.clz32(size);
    this.slots = new Int32Array(2 ** (32 - this.shift));
  }

  /** Adds a hash, and says whether it is new. */
  add(hash: number): boolean {
    const { slots } = this;
    const slot = Math.imul(hash, 0x9e3779b1) >>> this.shift;
    // Zero marks a free slot.
    const entry = hash | 1;
    if (slots[slot] === entry || slots[slot ^ 1] === entry) return false;
    if (slots[slot] !== 0) slots[slot ^ 1] = slots[slot]!;
    slots[slot] = entry;
    return true;
  }

  clear(): void {
    this.slots.fill(0);
  }
}
