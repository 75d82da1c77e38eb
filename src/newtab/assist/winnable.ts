import { counted } from '../../game/counted.ts';
import type { Move } from '../../engine/position.ts';
import type { Game } from '../../game/game.ts';
import { goTo } from '../../game/play.ts';
import { momentOf } from '../../game/timeline.ts';
import { change, markAssisted } from '../play/commands.ts';
import { notify, type Notice } from '../play/messages.ts';
import { game } from '../table/state.ts';
import { withSolver, type Ask } from './solver-client.ts';
import { whileThisPosition, whileWatching } from './this-position.ts';

export const ANSWER_SECONDS = 3;
const PROBE_SECONDS = 0.5;

/** The one question or answer on screen. */
let current: AbortController | undefined;

/** Shows a notice in place of the last, until `controller` aborts. */
export function stand(controller: AbortController, notice: Notice): void {
  if (current !== controller) current?.abort();
  current = controller;
  notify('solver', notice);
  controller.signal.onabort = () => notify('solver');
}

/** Runs a task with a progress bar and a way to cancel it. */
export async function think<T>(text: string, task: (ask: Ask) => Promise<T>): Promise<T | undefined> {
  const question = whileWatching();
  const progress = Object.assign(document.createElement('progress'), { value: 0, ariaLabel: 'Progress' });
  stand(question, { text, progress, actions: { Cancel: () => question.abort() } });
  const onProgress = (fraction: number) => (progress.value = fraction);
  return withSolver(task, { signal: question.signal, onProgress }).finally(() => question.abort());
}

export function answer(text: string, actions: Notice['actions'] = {}): void {
  const shown = whileThisPosition();
  stand(shown, { text, actions: { ...actions, Close: () => shown.abort() } });
}

/** Once a line is lost it stays lost, so the search steps back ever further and then halves the gap. */
export async function lastWinnable(ask: Ask, from: Game): Promise<{ cursor: number; moves: Move[] } | undefined> {
  let found: { cursor: number; moves: Move[] } | undefined;
  let lost = from.cursor;
  for (let step = 1; found ? lost - found.cursor > 1 : lost > 0; step *= 4) {
    const cursor = found ? (found.cursor + lost) >> 1 : Math.max(0, lost - step);
    const solution = await ask(
      'solve',
      momentOf(from, cursor).position,
      cursor ? PROBE_SECONDS : ANSWER_SECONDS,
      false,
    );
    if (solution.result === 'won') found = { cursor, moves: solution.moves };
    else lost = cursor;
  }
  return found;
}

export async function canIStillWin(): Promise<void> {
  markAssisted();
  const asked = game.peek()!;
  const solution = await think('Thinking…', (ask) => ask('solve', momentOf(asked).position, ANSWER_SECONDS, false));
  if (!solution) return;
  if (solution.result === 'won') return answer('Yes, this game can still be won.');

  const verdict =
    solution.result === 'lost' ? 'No, it cannot be won from here.' : 'Not sure: no win was found from here.';
  const search = await think(`${verdict} Looking back…`, async (ask) => ({ last: await lastWinnable(ask, asked) }));
  if (!search) return;
  const cursor = search.last?.cursor;
  if (cursor === undefined) return answer(asked.cursor > 0 ? `${verdict} None was found from earlier on.` : verdict);
  answer(`${verdict} It could be won ${counted(asked.cursor - cursor, 'move')} ago.`, {
    Rewind: () => change((now) => goTo(now, cursor)),
  });
}
