// After a move, a short look at the visible cards: is the game over, one way or the other?
import { hiddenCount, viewOf } from '../../engine/position.ts';
import { isWon, legalMoves } from '../../engine/rules.ts';
import { momentOf } from '../../game/timeline.ts';
import { makeMoves } from '../play/commands.ts';
import { notify } from '../play/messages.ts';
import { announceDeadEnd } from '../play/news.ts';
import { game, isHolding, laggingCursor } from '../table/state.ts';
import { withSolver, type Ask } from './solver-client.ts';
import { whileWatching } from './this-position.ts';

/** A fast player's next move comes sooner than this, and saves starting a worker. */
const PAUSE_MS = 240;
const SEARCH_SECONDS = 0.25;

let looking: AbortController | undefined;

async function look(ask: Ask): Promise<void> {
  const current = game.peek()!;
  const { position } = momentOf(current);
  // With no card hidden, the solver sees no more than the player does.
  const solution = hiddenCount(position) === 0 ? await ask('solve', position, SEARCH_SECONDS, true) : undefined;
  if (solution?.result === 'won') {
    if (current.kind === 'quick' || current.result === 'shown') return;
    const finish = () => makeMoves(solution.moves);
    notify('outlook', { text: 'Every card is in sight, and the game can be won.', actions: { 'Auto-finish': finish } });
  } else if (solution?.result === 'lost' || (await ask('isDeadEnd', viewOf(position)))) {
    announceDeadEnd('Dead end: no move from here leads anywhere.');
  }
}

export function checkOutlook(): void {
  looking?.abort();
  const position = game.peek() && momentOf(game.peek()!).position;
  if (document.hidden || !position || position.stock.length > 0 || isWon(position) || legalMoves(position).length === 0)
    return;
  const question = (looking = whileWatching());
  const begin = () => {
    // The position is about to change, and a worker would only slow that move.
    if (laggingCursor.peek() !== undefined || isHolding.peek()) checkOutlook();
    else void withSolver(look, question).finally(() => question.abort());
  };
  const timer = setTimeout(begin, PAUSE_MS);
  question.signal.addEventListener('abort', () => clearTimeout(timer));
}
