import { ACE, faceOf, KING } from '../../engine/cards.ts';
import { freshDeck } from '../../engine/deal.ts';
import type { View } from '../../engine/position.ts';

/** The cards that are face down or in the stock, which anyone can work out by counting. */
export class Unseen {
  readonly byFace = new Int8Array(64);
  readonly byRank = new Int8Array(16);
  total = 0;

  constructor({ suits, columns, done }: View) {
    for (const card of freshDeck(suits)) this.add(faceOf(card), 1);
    for (const { up } of columns) for (const card of up) this.add(faceOf(card), -1);
    for (const suit of done) for (let rank = 0; rank < 13; rank++) this.add(suit * 16 + rank, -1);
  }

  add(face: number, copies: number): void {
    this.byFace[face]! += copies;
    this.byRank[face & 15]! += copies;
    this.total += copies;
  }

  /** How far the ranks outnumber the ones below them, in all. */
  shortfall(): number {
    let sum = 0;
    for (let rank = ACE; rank < KING; rank++) sum += Math.max(this.byRank[rank + 1]! - this.byRank[rank]!, 0);
    return sum;
  }

  /** The fraction at which `draw` gives a face. */
  fractionAt(face: number): number {
    let before = 0;
    for (let rank = 0; rank < (face & 15); rank++) before += this.byRank[rank]!;
    for (let other = face & 15; other < face; other += 16) before += this.byFace[other]!;
    return (before + 0.5) / this.total;
  }

  /** Removes and returns the card that stands at a fraction, from 0 up to 1, of the unseen cards in order of rank. */
  draw(fraction: number): number {
    let skip = Math.floor(fraction * this.total);
    let rank = 0;
    while (skip >= this.byRank[rank]!) skip -= this.byRank[rank++]!;
    let face = rank;
    for (; skip >= this.byFace[face]!; face += 16) skip -= this.byFace[face]!;
    this.add(face, -1);
    return face;
  }
}
