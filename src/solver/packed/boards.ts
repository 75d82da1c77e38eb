import { faceOf } from '../../engine/cards.ts';
import type { Position, View } from '../../engine/position.ts';
import { hiddenHash, runHash } from './hash.ts';
import type { PackedMove } from './moves.ts';

/** A card that a view does not show. It fits nowhere, takes nothing and cannot be lifted. */
export const UNKNOWN = 63;
/** The top of an empty column. */
export const NO_CARD = 62;
/** Bits of what a move caused. */
export const TURNED = 1;
export const COLLECTED = 2;

// Byte offsets in a board. The faces come first, column after column with no gaps.
const STARTS = 104;
const RUNS = 115;
const HIDDEN = 125;
const TOPS = 135;
const DEALS_LEFT = 145;
const RUNS_DONE = 146;
const HASH_WORD = 37;
const WORDS = 38;
const BYTES = 152;

/**
 * The rules again, for searches: numbered boards in one typed array, changed in place with no allocation.
 * Cards are faces, so positions that differ only in twins are equal. All boards share the stock last loaded.
 * Moves are not checked here; the engine replays whatever a search finds.
 */
export class Boards {
  private readonly bytes: Uint8Array;
  private readonly words: Int32Array;
  /** The next row is the last. */
  private readonly stock = new Uint8Array(104);

  constructor(capacity: number) {
    this.words = new Int32Array(capacity * WORDS);
    this.bytes = new Uint8Array(this.words.buffer);
  }

  load(board: number, source: Position | View): void {
    const { bytes } = this;
    const at = board * BYTES;
    const unknown = (length: number) => Array.from({ length }, () => UNKNOWN);
    const stock = 'stock' in source ? source.stock : unknown(source.stockSize);
    stock.forEach((card, i) => (this.stock[stock.length - 10 - i + 2 * (i % 10)] = faceOf(card)));
    bytes.fill(0, at, at + BYTES);
    bytes[at + DEALS_LEFT] = stock.length / 10;
    bytes[at + RUNS_DONE] = source.done.length;
    source.columns.forEach((pile, column) => {
      const down = 'down' in pile ? pile.down : unknown(pile.hidden);
      const faces = [...down, ...pile.up].map(faceOf);
      const start = bytes[at + STARTS + column]!;
      bytes.set(faces, at + start);
      bytes[at + STARTS + column + 1] = start + faces.length;
      bytes[at + HIDDEN + column] = down.length;
      faces.forEach((face, row) => this.addHash(board, runHash(column, row, face, 1)));
      this.addHash(board, Math.imul(hiddenHash(column), down.length));
      this.uncover(board, column);
    });
  }

  copy(from: number, to: number): void {
    this.words.copyWithin(to * WORDS, from * WORDS, (from + 1) * WORDS);
  }

  /** Cards in a column, face down or up. */
  height(board: number, column: number): number {
    const at = board * BYTES + STARTS + column;
    return this.bytes[at + 1]! - this.bytes[at]!;
  }

  hidden(board: number, column: number): number {
    return this.bytes[board * BYTES + HIDDEN + column]!;
  }

  /** How many cards can be lifted from a column. */
  run(board: number, column: number): number {
    return this.bytes[board * BYTES + RUNS + column]!;
  }

  /** Row 0 is the deepest. */
  card(board: number, column: number, row: number): number {
    const at = board * BYTES;
    return this.bytes[at + this.bytes[at + STARTS + column]! + row]!;
  }

  /** The card with `above` cards on it, or `NO_CARD` if the column is not that deep. */
  top(board: number, column: number, above = 0): number {
    const at = board * BYTES;
    if (above === 0) return this.bytes[at + TOPS + column]!;
    const index = this.bytes[at + STARTS + column + 1]! - 1 - above;
    return index < this.bytes[at + STARTS + column]! ? NO_CARD : this.bytes[at + index]!;
  }

  dealsLeft(board: number): number {
    return this.bytes[board * BYTES + DEALS_LEFT]!;
  }

  /** The card that the next deal puts on a column. */
  nextCard(board: number, column: number): number {
    return this.stock[(this.dealsLeft(board) - 1) * 10 + column]!;
  }

  runsDone(board: number): number {
    return this.bytes[board * BYTES + RUNS_DONE]!;
  }

  tableSize(board: number): number {
    return this.bytes[board * BYTES + STARTS + 10]!;
  }

  /** 32 bits that stand for the table: enough to skip repeats, too few for a proof. */
  hash(board: number): number {
    return this.words[board * WORDS + HASH_WORD]!;
  }

  /** The hash after a shift, but for any card turned or run collected. */
  hashAfter(board: number, move: PackedMove): number {
    const from = (move >> 4) & 15;
    const to = move & 15;
    const count = move >> 8;
    const row = this.height(board, from) - count;
    const face = this.card(board, from, row);
    return (this.hash(board) - runHash(from, row, face, count) + runHash(to, this.height(board, to), face, count)) | 0;
  }

  canDeal(board: number): boolean {
    if (this.dealsLeft(board) === 0) return false;
    for (let column = 0; column < 10; column++) if (this.height(board, column) === 0) return this.tableSize(board) < 10;
    return true;
  }

  /** Makes a legal move, and returns the bits `TURNED` and `COLLECTED`. */
  play(board: number, move: PackedMove): number {
    return move === 0 ? this.deal(board) : this.shift(board, move);
  }

  /** Gives a face to the `UNKNOWN` card on top of a column, and returns the bits `TURNED` and `COLLECTED`. */
  identify(board: number, column: number, face: number): number {
    const row = this.height(board, column) - 1;
    const at = board * BYTES;
    this.bytes[at + this.bytes[at + STARTS + column]! + row] = face;
    this.addHash(board, runHash(column, row, face, 1) - runHash(column, row, UNKNOWN, 1));
    this.uncover(board, column);
    return this.run(board, column) === 13 ? this.collect(board, column) : 0;
  }

  private shift(board: number, move: PackedMove): number {
    const { bytes } = this;
    const from = (move >> 4) & 15;
    const to = move & 15;
    const count = move >> 8;
    const at = board * BYTES;
    const starts = at + STARTS;
    this.words[board * WORDS + HASH_WORD] = this.hashAfter(board, move);

    const source = at + bytes[starts + from + 1]! - count;
    let target = at + bytes[starts + to + 1]!;
    const face = bytes[source]!;
    const joins = bytes[at + TOPS + to] === face + 1;
    if (from < to) {
      target -= count;
      for (let i = source; i < target; i++) bytes[i] = bytes[i + count]!;
      for (let column = from + 1; column <= to; column++) bytes[starts + column]! -= count;
    } else {
      for (let i = source - 1; i >= target; i--) bytes[i + count] = bytes[i]!;
      for (let column = to + 1; column <= from; column++) bytes[starts + column]! += count;
    }
    for (let i = 0; i < count; i++) bytes[target + i] = face - i;
    bytes[at + TOPS + to] = face - count + 1;
    return this.uncover(board, from) | this.land(board, to, count, joins);
  }

  private deal(board: number): number {
    const { bytes } = this;
    const at = board * BYTES;
    let joined = 0;
    for (let column = 9; column >= 0; column--) {
      const face = this.nextCard(board, column);
      const start = at + bytes[at + STARTS + column]!;
      const end = at + bytes[at + STARTS + column + 1]!;
      if (end > start && bytes[end - 1] === face + 1) joined |= 1 << column;
      for (let i = end - 1; i >= start; i--) bytes[i + column] = bytes[i]!;
      bytes[end + column] = bytes[at + TOPS + column] = face;
      bytes[at + STARTS + column + 1]! += column + 1;
      this.addHash(board, runHash(column, end - start, face, 1));
    }
    bytes[at + DEALS_LEFT]!--;
    let effects = 0;
    for (let column = 0; column < 10; column++) {
      const count = this.top(board, column) === UNKNOWN ? 0 : 1;
      effects |= this.land(board, column, count, (joined & (1 << column)) !== 0);
    }
    return effects;
  }

  /** Notes the run that `count` new cards make, and collects it if it is whole. */
  private land(board: number, column: number, count: number, joins: boolean): number {
    const at = board * BYTES + RUNS + column;
    const run = joins ? this.bytes[at]! + count : count;
    this.bytes[at] = run;
    return run === 13 ? this.collect(board, column) : 0;
  }

  private collect(board: number, column: number): number {
    const { bytes } = this;
    const at = board * BYTES;
    const end = at + bytes[at + STARTS + column + 1]!;
    this.addHash(board, -runHash(column, this.height(board, column) - 13, bytes[end - 13]!, 13));
    bytes.copyWithin(end - 13, end, at + STARTS);
    for (let later = column + 1; later <= 10; later++) bytes[at + STARTS + later]! -= 13;
    bytes[at + RUNS_DONE]!++;
    return COLLECTED | this.uncover(board, column);
  }

  /** Turns a column's top card if it is face down, and measures the run that is now on top. */
  private uncover(board: number, column: number): number {
    const { bytes } = this;
    const at = board * BYTES;
    const start = at + bytes[at + STARTS + column]!;
    const end = at + bytes[at + STARTS + column + 1]!;
    const firstUp = start + bytes[at + HIDDEN + column]!;
    bytes[at + TOPS + column] = end > start ? bytes[end - 1]! : NO_CARD;
    if (end > start && firstUp === end) {
      bytes[at + HIDDEN + column]!--;
      bytes[at + RUNS + column] = bytes[end - 1] === UNKNOWN ? 0 : 1;
      this.addHash(board, -hiddenHash(column));
      return TURNED;
    }
    let deepest = end > start && bytes[end - 1] !== UNKNOWN ? end - 1 : end;
    while (deepest > firstUp && deepest < end && bytes[deepest - 1] === bytes[deepest]! + 1) deepest--;
    bytes[at + RUNS + column] = end - deepest;
    return 0;
  }

  private addHash(board: number, share: number): void {
    this.words[board * WORDS + HASH_WORD]! += share;
  }
}
