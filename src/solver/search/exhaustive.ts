import type { Move, Position, View } from '../../engine/position.ts';
import { Boards } from '../packed/boards.ts';
import { ALL_SPLITS, listShifts } from '../packed/list-shifts.ts';
import { DEAL, MOST_SHIFTS, type PackedMove } from '../packed/moves.ts';
import { ProofSet } from './proof-set.ts';
import { START, Trail } from './trail.ts';

/** Whether the board that a move has just made is what the search looks for. */
export type Goal = (boards: Boards, board: number, move: PackedMove, effects: number) => boolean;

/** The shortest line to the goal; proof that there is none; out of memory; or stopped and able to go on. */
export type Finding = Move[] | 'none' | 'too-big' | 'paused';

/** The share of all positions that may wait their turn at once. */
const QUEUE_SHARE = 1 / 8;

/** A breadth-first search over every legal move. */
export class ExhaustiveSearch {
  private readonly boards: Boards;
  private readonly seen = new ProofSet();
  private readonly trail = new Trail();
  private readonly moves = new Uint16Array(MOST_SHIFTS + 1);
  private readonly goal: Goal;
  private readonly mostPositions: number;
  private readonly queueLength: number;
  /** Positions are numbered as found, which is the order of the trail and of the ring of boards. */
  private step = START;

  constructor(start: Position | View, goal: Goal, mostPositions: number) {
    this.goal = goal;
    this.mostPositions = mostPositions;
    this.queueLength = Math.ceil(mostPositions * QUEUE_SHARE) + 2 * MOST_SHIFTS;
    this.boards = new Boards(this.queueLength);
    this.boards.load(this.boardOf(START), start);
    this.seen.add(this.boards, this.boardOf(START));
  }

  /** Tries every move from up to `positions` more positions. */
  advance(positions: number): Finding {
    const { boards, trail, moves } = this;
    for (const end = this.step + positions; this.step < trail.size; this.step++) {
      if (this.step >= end) return 'paused';
      const isQueueFull = trail.size - this.step + MOST_SHIFTS + 2 > this.queueLength;
      if (isQueueFull || trail.size > this.mostPositions) return 'too-big';
      const parent = this.boardOf(this.step);
      let moveCount = listShifts(boards, parent, ALL_SPLITS, moves);
      if (boards.canDeal(parent)) moves[moveCount++] = DEAL;
      for (let i = 0; i < moveCount; i++) {
        const move = moves[i]!;
        const child = this.boardOf(trail.size);
        boards.copy(parent, child);
        if (this.goal(boards, child, move, boards.play(child, move))) return trail.lineTo(trail.add(this.step, move));
        if (this.seen.add(boards, child)) trail.add(this.step, move);
      }
    }
    return 'none';
  }

  private boardOf(step: number): number {
    return (step - START) % this.queueLength;
  }
}
