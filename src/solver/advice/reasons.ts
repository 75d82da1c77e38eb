import { COLLECTED, NO_CARD, TURNED, type Boards } from '../packed/boards.ts';
import { countOf, DEAL, sourceOf, targetOf, type PackedMove } from '../packed/moves.ts';

/** What a move does, as far as the visible cards show. `makes-room` only prepares a later move. */
export type Reason =
  'finishes-run' | 'turns-card' | 'frees-column' | 'joins-suit' | 'fills-gap' | 'makes-room' | 'deal';

/** Plays the moves on a board, and gives the reason for each. */
export const playWithReasons = (boards: Boards, board: number, moves: readonly PackedMove[]): Reason[] =>
  moves.map((move, index) => {
    if (move === DEAL) return 'deal';
    const from = sourceOf(move);
    const to = targetOf(move);
    const target = boards.top(board, to);
    const joins = target === boards.top(board, from) + countOf(move);
    const effects = boards.play(board, move);
    if (effects & COLLECTED) return 'finishes-run';
    if (effects & TURNED) return 'turns-card';
    if (boards.height(board, from) === 0) return 'frees-column';
    if (joins) return 'joins-suit';
    const staysForDeal = moves.at(-1) === DEAL && moves.slice(index + 1, -1).every((later) => sourceOf(later) !== to);
    return target === NO_CARD && staysForDeal ? 'fills-gap' : 'makes-room';
  });
