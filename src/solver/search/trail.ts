import type { Move } from '../../engine/position.ts';
import { unpackMove, type PackedMove } from '../packed/moves.ts';

/** The step that stands for the position a search began with. */
export const START = -1;

const BLOCK_BITS = 14;
const BLOCK_SIZE = 1 << BLOCK_BITS;

/** The tree of moves that a search has made. It grows by blocks, so nothing is ever copied. */
export class Trail {
  private readonly parents: Int32Array[] = [];
  private readonly moves: Uint16Array[] = [];
  size = 0;

  /** Records a move made after the step `parent`, and returns the new step. */
  add(parent: number, move: PackedMove): number {
    const block = this.size >> BLOCK_BITS;
    if (block === this.parents.length) {
      this.parents.push(new Int32Array(BLOCK_SIZE));
      this.moves.push(new Uint16Array(BLOCK_SIZE));
    }
    this.parents[block]![this.size & (BLOCK_SIZE - 1)] = parent;
    this.moves[block]![this.size & (BLOCK_SIZE - 1)] = move;
    return this.size++;
  }

  parent(step: number): number {
    return this.parents[step >> BLOCK_BITS]![step & (BLOCK_SIZE - 1)]!;
  }

  move(step: number): PackedMove {
    return this.moves[step >> BLOCK_BITS]![step & (BLOCK_SIZE - 1)]!;
  }

  lineTo(last: number): Move[] {
    const line: Move[] = [];
    for (let step = last; step !== START; step = this.parent(step)) line.push(unpackMove(this.move(step)));
    return line.reverse();
  }
}
