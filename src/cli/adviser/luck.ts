// Luck is the glance at the cards that came, less the average glance over the cards that could have come. It is zero on
// average, so taking it out of a result leaves the result true and far less noisy.
import type { Judge } from '../../solver/advice/judge.ts';
import { chanceOf } from '../../solver/advice/network.ts';
import { averageOverRounds } from '../../solver/advice/sample.ts';
import type { Boards } from '../../solver/packed/boards.ts';

/** How many rounds of samples say what average cards would have brought. */
const ROUNDS = { turn: 1, deal: 4 };

/** The chance of a win after average new cards on `board`. It writes on `spare`; each `seed` takes other samples. */
export const averageGlance = (
  boards: Boards,
  board: number,
  spare: number,
  judge: Judge,
  isDeal: boolean,
  seed: number,
): number =>
  averageOverRounds(boards, board, spare, judge.unseen, seed * ROUNDS.deal, isDeal ? ROUNDS.deal : ROUNDS.turn, () =>
    chanceOf(judge.glanceAt(spare)),
  );
