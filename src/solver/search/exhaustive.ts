import type { Move, Position, View } from '../../engine/position.ts';
import { Boards } from '../packed/boards.ts';
import { ALL_SPLITS, listShifts } from '../packed/list-shifts.ts';
import { DEAL, MOST_SHIFTS } from '../packed/moves.ts';
import { ProofSet } from './proof-set.ts';
import { START, Trail } from './trail.ts';

/** Whether the board that a move has just made is what the search looks for. */
export type Goal = (boards: Boards, board: number, effects: number) => boolean;

/** The shortest line to the goal; proof that there is none; out of memory; or stopped and able to go on. */
export type Finding = Move[] | 'none' | 'too-big' | 'paused';

const MOST_DEPTH = 500;

/**
 * A breadth-first search over every legal move. Its queue is the trail itself: only the boards on the way
 * to the current position are kept, and neighbours in the queue share most of that way.
 */
export class ExhaustiveSearch {
  /** One for each depth. */
  private readonly boards = new Boards(MOST_DEPTH + 2);
  /** The step that each of those boards shows. */
  private readonly path = new Int32Array(MOST_DEPTH + 1);
  private readonly seen = new ProofSet();
  private readonly trail = new Trail();
  private readonly moves = new Uint16Array(MOST_SHIFTS + 1);
  private readonly goal: Goal;
  private readonly mostPositions: number;
  private step = START;
  private depth = 0;
  /** The first step of the next depth. */
  private deeper = 0;

  constructor(goal: Goal, mostPositions: number) {
    this.goal = goal;
    this.mostPositions = mostPositions;
  }

  /** Starts over from a position, in the memory that earlier searches took. */
  begin(start: Position | View): this {
    this.boards.load(0, start);
    this.seen.clear();
    this.seen.add(this.boards, 0);
    this.path.fill(START);
    this.step = START;
    this.depth = this.deeper = this.trail.size = 0;
    return this;
  }

  /** Tries every move from up to `positions` more positions. */
  advance(positions: number): Finding {
    const { boards, trail, moves } = this;
    for (const end = this.step + positions; this.step < trail.size; this.step++) {
      if (this.step >= end) return 'paused';
      if (this.step === this.deeper) {
        this.depth++;
        this.deeper = trail.size;
      }
      const { step, depth } = this;
      if (depth > MOST_DEPTH || trail.size > this.mostPositions) return 'too-big';
      this.rebuild(step, depth);
      let moveCount = listShifts(boards, depth, ALL_SPLITS, moves);
      if (boards.canDeal(depth)) moves[moveCount++] = DEAL;
      for (let i = 0, child = depth + 1; i < moveCount; i++) {
        const move = moves[i]!;
        boards.copy(depth, child);
        if (this.goal(boards, child, boards.play(child, move))) return trail.lineTo(trail.add(step, move));
        if (this.seen.add(boards, child)) trail.add(step, move);
      }
    }
    return 'none';
  }

  private rebuild(step: number, depth: number): void {
    if (this.path[depth] === step) return;
    this.rebuild(this.trail.parent(step), depth - 1);
    this.boards.copy(depth - 1, depth);
    this.boards.play(depth, this.trail.move(step));
    this.path[depth] = step;
  }
}
