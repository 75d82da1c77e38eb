import { translation, type Board } from './board.ts';
import { uncover } from './faces.ts';
import { clearFrames, frame, takeFrames } from './frames.ts';
import { columnLeft, type Point } from './geometry.ts';
import { dropLane, elementsOf, type Grip } from './hit-test.ts';
import { land, letGo } from './motion.ts';
import { hurry } from './put-off.ts';

const HELD_LAYER = 600;

export interface Drag {
  follow(pointer: Point): void;
  laneAt(pointer: Point): number | undefined;
  /** Puts the cards down. Returns the way to remove their shadow, and the outlines of their targets. */
  end(): () => void;
}

export function startDrag(board: Board, grip: Grip, start: Point, targets: readonly number[]): Drag {
  hurry();
  const drawing = board.drawing!;
  const { geometry } = drawing;
  const cards = elementsOf(drawing, grip).map((element, index) => ({
    element,
    home: element.style.transform,
    layer: grip.row + index + 1,
  }));
  let offset: Point = { x: 0, y: 0 };
  let pending = 0;

  const laneAt = ({ x }: Point) =>
    dropLane(geometry, columnLeft(geometry, grip.column) + geometry.cardWidth / 2 + x - start.x, x, grip, targets);

  function paint() {
    pending = 0;
    for (const { element, home } of cards) element.style.transform = `${home} ${translation(offset)}`;
    const over = String(laneAt({ x: start.x + offset.x, y: 0 }));
    for (const target of board.root.querySelectorAll<HTMLElement>('.frame.target')) {
      target.classList.toggle('over', target.dataset.at === over);
    }
  }

  for (const { element, layer } of cards) {
    land(element);
    element.classList.add('held');
    element.style.zIndex = `${layer + HELD_LAYER}`;
  }
  const { down, up } = drawing.position.columns[grip.column]!;
  const under = [...down, ...up][grip.row - 1];
  if (under !== undefined) uncover(drawing.elements.get(under)!, under, geometry);
  clearFrames(board);
  frame(
    board,
    'target',
    targets.map((column) => ({ column })),
  );

  return {
    laneAt,
    follow({ x, y }) {
      offset = { x: x - start.x, y: y - start.y };
      pending ||= requestAnimationFrame(paint);
    },
    end() {
      cancelAnimationFrame(pending);
      for (const { element, home, layer } of cards) {
        element.style.transform = home;
        element.style.zIndex = `${layer}`;
        letGo(element, `${home} ${translation(offset)}`);
      }
      const outlines = takeFrames('target');
      return () => {
        for (const { element } of cards) element.classList.remove('held');
        for (const outline of outlines) outline.remove();
      };
    },
  };
}
