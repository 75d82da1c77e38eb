import { RUNS_TO_WIN, type Move, type Position } from '../../engine/position.ts';
import { Beam } from './beam.ts';
import { ExhaustiveSearch, type Finding, type Goal } from './exhaustive.ts';
import { TUNED, varied, type Weights } from './weights.ts';

export type Verdict = { result: 'won'; moves: Move[] } | { result: 'lost' } | { result: 'unknown' };

const FIRST_WIDTH = 20;
const WIDTH_GROWTH = 1.6;
/** Memory sets these two. */
export const MOST_WIDTH = 3000;
const MOST_POSITIONS = 1_000_000;
/** Positions searched exhaustively for each that the beam has expanded. They cost several times as much. */
const PROOF_SHARE = 0.1;
const PROOF_SLICE = 256;

const isWin: Goal = (boards, board) => boards.runsDone(board) === RUNS_TO_WIN;

/** After the first few, each attempt has its own weights, so that it fails in its own way. */
export const weightsForAttempt = (attempt: number): Weights =>
  attempt < 3 ? TUNED.fast : varied(TUNED.fast, attempt, 1);

/** Takes turns between ever wider beams, which can find a win, and one exhaustive search, which can rule it out. */
export function findWin(position: Position, isOver: () => boolean): Verdict {
  let proof: ExhaustiveSearch | undefined;
  let finding: Finding = 'paused';
  for (let attempt = 0; !isOver(); attempt++) {
    const width = Math.min(MOST_WIDTH, Math.round(FIRST_WIDTH * WIDTH_GROWTH ** attempt));
    const beam = new Beam(width);
    const moves = beam.search(position, weightsForAttempt(attempt), isOver);
    if (moves) return { result: 'won', moves };

    for (
      let due = Math.max(beam.work * PROOF_SHARE, 1);
      due > 0 && finding === 'paused' && !isOver();
      due -= PROOF_SLICE
    ) {
      proof ??= new ExhaustiveSearch(position, isWin, MOST_POSITIONS);
      finding = proof.advance(PROOF_SLICE);
    }
    if (finding === 'none') return { result: 'lost' };
    if (Array.isArray(finding)) return { result: 'won', moves: finding };
  }
  return { result: 'unknown' };
}
