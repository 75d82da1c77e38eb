// The page wakes in three steps, so that each costs nothing until it is needed:
// this file paints the board, `table/app.ts` reads the saved game after that frame, and `play/controls.ts` plays it.
import { afterFrame } from '../ui/after-frame.ts';
import { wasToOpenCovered } from '../ui/cover-hint.ts';
import { applyTheme } from '../ui/theme.ts';
import { setCovered } from './paint/cover.ts';
import { byId } from './paint/dom.ts';
import { recordInput } from './paint/early-input.ts';
import { recallScene } from './paint/scene.ts';
import { showScene } from './paint/stage.ts';

const loadApp = () => import('./table/app.ts');

/** Says whether there was a board to paint. */
function paintFromHint(): boolean {
  const scene = recallScene();
  if (!scene) return false;
  applyTheme(scene.settings);
  if (wasToOpenCovered()) setCovered(true);
  else if (scene.play && !location.hash) {
    showScene(scene);
    byId('game').hidden = false;
    return true;
  }
  return false;
}

let isPainted = false;
try {
  isPainted = paintFromHint();
} catch {
  // A damaged hint costs only time: the saved game is on its way.
}
recordInput(() => void loadApp().then((app) => app.wakeControls()));
if (isPainted) afterFrame(loadApp);
else void loadApp();
