import { opensCovered, rememberCover, wasToOpenCovered } from '../../ui/cover-hint.ts';
import { rememberScene } from '../paint/scene.ts';
import { isSpent } from './arrival.ts';
import { game, isReturning, marks, scene, table } from './state.ts';

/** Leaves what the next tab needs for its first paint. Without a board, that tab waits for the saved game. */
export function prepareNextTab(): void {
  // After site data is cleared, a scene must not come back without the cover that hides it.
  const { device } = table.peek()!;
  if (opensCovered(device) && !wasToOpenCovered()) rememberCover(device);

  // Every open tab is told of a write, so the board is not written for each move, but when the player turns away.
  const isInPlay = !isReturning.peek() && document.hasFocus();
  const [now, current] = [scene.peek()!, game.peek()];
  rememberScene(
    isInPlay || !current || isSpent(current) ? { ...now, play: undefined } : { ...now, marks: marks.peek() },
  );
}
