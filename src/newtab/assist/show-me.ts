import { counted } from '../../game/counted.ts';
import type { Move } from '../../engine/position.ts';
import { withSolution, redo } from '../../game/play.ts';
import { lineLength, momentOf } from '../../game/timeline.ts';
import { change, markAssisted } from '../play/commands.ts';
import { confirmShowing } from '../dialogs/give-up.tsx';
import { flightMs } from '../play/pace.ts';
import { game } from '../table/state.ts';
import type { Ask } from './solver-client.ts';
import { whileThisPosition } from './this-position.ts';
import { answer, ANSWER_SECONDS, lastWinnable, stand, think } from './winnable.ts';

const SHORTEN_SECONDS = 2;

/** The solution lies ahead in the game's own line, so playing it is a redo after redo. */
function playBack(): void {
  const controls = new AbortController();
  let position: AbortController | undefined;
  let timer = 0;

  function step() {
    position?.signal.removeEventListener('abort', leave);
    position?.abort();
    change(redo);
    if (game.peek()!.cursor === lineLength(game.peek()!)) return controls.abort();
    watchForPlayer();
  }
  const leave = () => controls.abort();
  function watchForPlayer() {
    position = whileThisPosition();
    position.signal.addEventListener('abort', leave);
  }
  function run() {
    timer = window.setTimeout(
      () => {
        run();
        step();
      },
      200 + flightMs() * 1.6,
    );
  }
  function setPlaying(isPlaying: boolean) {
    clearTimeout(timer);
    if (isPlaying) run();
    const pause = () => setPlaying(false);
    const Step = () => {
      if (isPlaying) pause();
      step();
    };
    const actions = { [isPlaying ? 'Pause' : 'Play']: () => setPlaying(!isPlaying), Step, Stop: leave };
    stand(controls, { text: 'Showing a way to win.', actions });
  }

  controls.signal.addEventListener('abort', () => {
    clearTimeout(timer);
    position?.abort();
  });
  document.addEventListener('visibilitychange', () => setPlaying(false), { signal: controls.signal });
  watchForPlayer();
  setPlaying(true);
}

async function findLine(ask: Ask): Promise<{ cursor?: number; moves: readonly Move[] }> {
  const asked = game.peek()!;
  const here = await ask('solve', momentOf(asked).position, ANSWER_SECONDS, false);
  const start = here.result === 'won' ? { cursor: asked.cursor, moves: here.moves } : await lastWinnable(ask, asked);
  if (!start) return { moves: [] };
  const shorter = await ask('solve', momentOf(asked, start.cursor).position, SHORTEN_SECONDS, true);
  return shorter.result === 'won' && shorter.moves.length < start.moves.length
    ? { ...start, moves: shorter.moves }
    : start;
}

export async function showMe(): Promise<void> {
  if (!(await confirmShowing(game.peek()!))) return;
  markAssisted();
  const line = await think('Looking for a short way to win…', findLine);
  if (!line) return;
  const { cursor, moves } = line;
  if (cursor === undefined) return answer('No win was found, so the game is not given up.');
  const show = () => {
    change((now) => withSolution(now, cursor, moves));
    playBack();
  };
  const back = game.peek()!.cursor - cursor;
  if (back === 0) show();
  else answer(`No win was found from here, but there is one from ${counted(back, 'move')} ago.`, { 'Show that': show });
}
