import { arrange, type Change } from '../../board/arrange.ts';
import { boardIn, setAttribute } from '../../board/board.ts';
import { drawStill, touchUpBoard } from '../../board/draw-cards.ts';
import { measureBoard, type Geometry } from '../../board/geometry.ts';
import { clockText } from '../../game/clock-text.ts';
import type { Mode } from '../../game/mode.ts';
import { isSame } from '../../game/order.ts';
import { applyTheme } from '../../ui/theme.ts';
import { byId, setText } from './dom.ts';
import type { Scene } from './scene.ts';

export const board = boardIn(byId('board'));

/**
 * Called before the cards change; `continues` means the same game in the same room.
 * What it returns draws the changes, and sees to `touchUp`.
 */
type RedrawHook = (continues: boolean) => (changes: readonly Change[]) => void;

let beforeRedraw: RedrawHook = () => (changes) => {
  drawStill(board, changes);
  touchUp();
};
/** Kept, because asking for it after a change to the page forces a layout. */
let viewport: { width: number; height: number; touch: boolean } | undefined;
let shown: { scene: Scene; room: string; geometry: Geometry } | undefined;

export const onRedraw = (hook: RedrawHook): void => void (beforeRedraw = hook);

export const likelyMode = (): Mode | undefined => shown?.scene.mode;

export const showClock = (ms: number): void => setText(byId('clock'), clockText(ms));

/** What no move changes. */
function showSetting({ mode, settings }: Scene, { layout }: Geometry): void {
  applyTheme(settings);
  board.root.classList.toggle('dimming', settings.dimming);
  for (const button of document.querySelectorAll<HTMLElement>('.choice button')) {
    const { kind, suits } = button.dataset;
    setAttribute(button, 'aria-pressed', `${kind === mode.kind || Number(suits) === mode.suits}`);
  }
  // A narrow bar has room for the score or for par.
  const hasScore = settings.showScore && (layout === 'desk' || mode.kind !== 'quick');
  setAttribute(byId('score').parentElement!, 'hidden', hasScore ? undefined : '');
  setAttribute(byId('clock').parentElement!, 'hidden', settings.showClock ? undefined : '');
}

/** Brings up to date all that changes with a move, but for the cards. */
export function touchUp(): void {
  const { play } = shown!.scene;
  touchUpBoard(board);
  setText(byId('deal'), play?.title ?? 'Dealing…');
  setText(byId('score'), `${play?.score ?? 500}`);
  setText(byId('moves'), play?.moves ?? '0');
  setAttribute(byId('undo'), 'aria-disabled', `${!play?.canUndo}`);
  setAttribute(byId('redo'), 'aria-disabled', `${!play?.canRedo}`);
}

function showMarks({ marks }: Scene): void {
  for (const marked of board.root.querySelectorAll('[data-mark]')) marked.removeAttribute('data-mark');
  for (const [name, card] of Object.entries(marks ?? {})) {
    if (board.drawing?.spots.get(card)?.pile !== 'done')
      board.drawing?.elements.get(card)?.setAttribute('data-mark', name);
  }
}

function geometryFor({ settings, shortcuts, mode }: Scene) {
  const { width, height, touch } = (viewport ??= {
    width: innerWidth,
    height: innerHeight,
    touch: matchMedia('(pointer: coarse)').matches,
  });
  const trackerRows = !settings.tracker ? 0 : mode.suits === 4 && width < 900 ? 2 : 1;
  const shelves = trackerRows + Number(shortcuts);
  const room = { width, height, touch, shelves, largePrint: settings.largePrint };
  const key = JSON.stringify(room);
  if (shown?.room === key) return shown;
  const geometry = measureBoard(room);
  byId('game').dataset.layout = geometry.layout;
  byId('game').style.cssText = `font-size:${geometry.em}px;--shelves:${shelves}`;
  return { room: key, geometry };
}

export function showScene(scene: Scene): void {
  const { play, settings, mode } = scene;
  const { room, geometry } = geometryFor(scene);
  const before = shown?.scene;
  const isSameGame =
    before?.play?.title === play?.title && before?.mode.suits === mode.suits && before.mode.kind === mode.kind;
  const isSameRoom = geometry === board.drawing?.geometry;
  if (before?.settings !== settings || before.mode !== mode || shown?.geometry !== geometry)
    showSetting(scene, geometry);
  shown = { scene, room, geometry };

  setAttribute(board.root, 'hidden', play ? undefined : '');
  // A running clock is ahead of the scene, so it is not set back for a resize.
  if (!isSameGame || before?.play?.playedMs !== play?.playedMs || !play) showClock(play?.playedMs ?? 0);
  if (!play || (isSameRoom && isSame(play.position, board.drawing?.position))) touchUp();
  else {
    const draw = beforeRedraw(isSameGame && isSameRoom);
    draw(arrange(board, play.position, geometry, !isSameGame));
  }
  if (scene.marks || before?.marks) showMarks(scene);
}

addEventListener('resize', () => {
  viewport = undefined;
  if (shown) showScene(shown.scene);
});
