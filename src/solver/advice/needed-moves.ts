import { DEAL, sourceOf, targetOf, type PackedMove } from '../packed/moves.ts';

/** A bit for each column that a shift changes. */
export const columnsOf = (move: PackedMove): number => (1 << sourceOf(move)) | (1 << targetOf(move));

/**
 * The moves of a line that its last move depends on. The rest touch other columns, so they can still be made once the
 * new card has shown, or something better.
 */
export function neededMoves(line: readonly PackedMove[]): PackedMove[] {
  if (line.at(-1) === DEAL) return [...line];
  const needed: PackedMove[] = [];
  let columns = columnsOf(line.at(-1)!);
  for (const move of line.toReversed()) {
    if (!(columns & columnsOf(move))) continue;
    columns |= columnsOf(move);
    needed.push(move);
  }
  return needed.reverse();
}
