import type { Board } from './board.ts';
import { startDrag, type Drag } from './drag.ts';
import type { Point } from './geometry.ts';
import type { BoardHandlers } from './handlers.ts';
import { gripAt, type Grip } from './hit-test.ts';
import { returnDropped } from './motion.ts';
import { peek } from './peek.ts';
import { putOff } from './put-off.ts';

const DRAG_FROM_PX = 5;
/** A press that wanders no further than this is still a click. */
const CLICK_SLOP_PX = 12;
const DOUBLE_CLICK_MS = 280;
/** A finger held this long is peeking, not tapping. */
const LONG_PRESS_MS = 600;

interface Press {
  readonly down: PointerEvent;
  readonly grip: Grip;
  /** `null` once the cards have refused to be lifted. */
  drag?: Drag | null;
  wandered: number;
}

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** One path for mouse, pen and touch. Returns a function that puts any dragged cards back. */
export function attachPointer(board: Board, handlers: BoardHandlers): () => void {
  let press: Press | undefined;
  let lastClick: PointerEvent | undefined;

  function release(act?: () => void) {
    const held = press;
    press = undefined;
    peek(board);
    if (!held) return;
    const tidyUp = held.drag?.end();
    act?.();
    const duration = handlers.duration();
    returnDropped(duration);
    if (tidyUp && duration) putOff(tidyUp);
    else tidyUp?.();
    handlers.hold(false);
  }
  const cancel = () => release();

  function click({ grip, down }: Press, up: PointerEvent) {
    if (up.pointerType === 'touch' && up.timeStamp - down.timeStamp > LONG_PRESS_MS) return;
    // The second half of a double click would otherwise move the card that the first half uncovered.
    const isEcho = lastClick && down.timeStamp - lastClick.timeStamp < DOUBLE_CLICK_MS && distance(down, lastClick) < 2;
    lastClick = isEcho ? undefined : up;
    if (!isEcho) handlers.send(grip);
  }

  board.root.addEventListener('pointerdown', (down) => {
    if (down.button !== 0 || !down.isPrimary) return;
    cancel();
    handlers.settle();
    const grip = board.drawing && gripAt(board.drawing, down);
    if (!grip) return;
    press = { down, grip, wandered: 0 };
    handlers.hold(true);
    peek(board, grip, down.pointerType === 'touch');
  });

  addEventListener('pointermove', (event) => {
    if (!press) {
      const isOverBoard = board.drawing && event.target instanceof Node && board.root.contains(event.target);
      return peek(board, isOverBoard ? gripAt(board.drawing!, event) : undefined);
    }
    if (event.pointerId !== press.down.pointerId) return;
    const current = press;
    current.wandered = Math.max(current.wandered, distance(event, current.down));
    if (current.drag === undefined && current.wandered > DRAG_FROM_PX) {
      peek(board);
      const targets = handlers.lift(current.grip);
      current.drag = targets ? startDrag(board, current.grip, current.down, targets) : null;
    }
    current.drag?.follow(event);
  });

  addEventListener('pointerup', (up) => {
    const held = press;
    if (up.pointerId !== held?.down.pointerId) return;
    const lane = held.drag?.laneAt(up);
    release(() => {
      if (held.wandered <= CLICK_SLOP_PX && held.drag !== null) click(held, up);
      else if (lane !== undefined && lane !== held.grip.column) handlers.drop(held.grip, lane);
    });
  });

  // Otherwise a quick drag counts as a fling, and the browser swallows the next tap as the one that stops it.
  board.root.addEventListener('touchmove', (event) => press && event.cancelable && event.preventDefault(), {
    passive: false,
  });
  for (const type of ['pointercancel', 'blur']) addEventListener(type, cancel);
  addEventListener('keydown', ({ key }) => key === 'Escape' && cancel());
  board.root.addEventListener('contextmenu', (event) =>
    press?.down.pointerType === 'touch' ? event.preventDefault() : cancel(),
  );
  return cancel;
}
