import { fitsOn } from '../../engine/cards.ts';
import { RUNS_TO_WIN, type Move, type Position } from '../../engine/position.ts';
import { Boards, NO_CARD } from '../packed/boards.ts';
import { scramble } from '../packed/hash.ts';
import { ALL_SPLITS, listShifts } from '../packed/list-shifts.ts';
import { countOf, DEAL, MOST_SHIFTS, sourceOf, targetOf, unpackMove, type PackedMove } from '../packed/moves.ts';
import { SeenHashes } from '../packed/seen-hashes.ts';

// The boards.
const NOW = 0;
const OPENING = 1;
const TRIAL = 2;

const MOST_GREEDY_MOVES = 400;

/** How good a shift looks to a player who does not plan. Zero is pointless. */
function appeal(boards: Boards, board: number, move: PackedMove): number {
  const from = sourceOf(move);
  const count = countOf(move);
  const target = boards.top(board, targetOf(move));
  const isSplit = count < boards.run(board, from);
  // A gap must be filled before a deal, even by a split.
  if (isSplit) return target === NO_CARD && boards.dealsLeft(board) > 0 ? 1 : 0;
  const row = boards.height(board, from) - count;
  const card = boards.card(board, from, row);
  const uncovers = row === boards.hidden(board, from) ? 1 : 0;
  const isInSequence = !uncovers && fitsOn(card, boards.card(board, from, row - 1));
  if (target === NO_CARD) return row === 0 ? 0 : isInSequence ? 2 : 3 + uncovers;
  if (target === card + 1) return 7 + uncovers;
  return isInSequence ? 0 : 5 + uncovers;
}

/** Plays greedily or at random, from a seed. It spoils positions, and tells which ones need no plan. */
export class WeakPlayer {
  private readonly boards = new Boards(3);
  private readonly shifts = new Uint16Array(MOST_SHIFTS);
  private readonly seen = new SeenHashes(MOST_GREEDY_MOVES);
  private played: PackedMove[] = [];
  private seed: number;

  constructor(position: Position, seed: number) {
    this.seed = scramble(seed);
    this.boards.load(OPENING, position);
    this.restart();
  }

  /** The moves since the start. */
  get line(): Move[] {
    return this.played.map(unpackMove);
  }

  restart(): void {
    this.boards.copy(OPENING, NOW);
    this.played = [];
  }

  /** A whole number below `limit`. */
  roll(limit: number): number {
    return (scramble(this.seed++) >>> 1) % limit;
  }

  /** Makes up to `count` random shifts. */
  slip(count: number): void {
    for (let slip = 0; slip < count; slip++) {
      const shiftCount = listShifts(this.boards, NOW, ALL_SPLITS, this.shifts);
      if (shiftCount > 0) this.play(this.shifts[this.roll(shiftCount)]!);
    }
  }

  /** Fills the empty columns at random and deals, if there is stock. */
  deal(): void {
    const { boards, shifts } = this;
    if (boards.dealsLeft(NOW) === 0) return;
    while (!boards.canDeal(NOW)) {
      const move = shifts[this.roll(listShifts(boards, NOW, ALL_SPLITS, shifts))]!;
      if (boards.height(NOW, targetOf(move)) === 0) this.play(move);
    }
    this.play(DEAL);
  }

  /** Makes the best-looking move, `count` times or until none is left. */
  playGreedily(count = MOST_GREEDY_MOVES): void {
    this.seen.clear();
    for (let move, turn = 0; turn < count && (move = this.greedyMove(NOW)) !== undefined; turn++) this.play(move);
  }

  /** Whether greedy play from here wins any of `games`, which differ in how they break ties. It keeps its place. */
  canWinGreedily(games: number): boolean {
    const { boards } = this;
    for (let game = 0; game < games; game++) {
      boards.copy(NOW, TRIAL);
      this.seen.clear();
      for (let move, turn = 0; turn < MOST_GREEDY_MOVES && (move = this.greedyMove(TRIAL)) !== undefined; turn++) {
        boards.play(TRIAL, move);
      }
      if (boards.runsDone(TRIAL) === RUNS_TO_WIN) return true;
    }
    return false;
  }

  private greedyMove(board: number): PackedMove | undefined {
    const { boards, shifts, seen } = this;
    seen.add(boards.hash(board));
    let best = boards.canDeal(board) ? DEAL : undefined;
    let bestScore = 0;
    for (let i = listShifts(boards, board, ALL_SPLITS, shifts) - 1; i >= 0; i--) {
      const move = shifts[i]!;
      const looks = appeal(boards, board, move);
      const score = looks === 0 ? 0 : looks * 1024 + this.roll(1024);
      if (score <= bestScore || seen.has(boards.hashAfter(board, move))) continue;
      best = move;
      bestScore = score;
    }
    return best;
  }

  private play(move: PackedMove): void {
    this.boards.play(NOW, move);
    this.played.push(move);
  }
}
