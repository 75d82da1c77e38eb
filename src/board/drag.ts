import { translation, type Board } from './board.ts';
import { uncover } from './faces.ts';
import { clearFrames, frame } from './frames.ts';
import { columnLeft, type Point } from './geometry.ts';
import { dropLane, elementsOf, type Grip } from './hit-test.ts';
import { land, letGo } from './motion.ts';
import { hurry } from './put-off.ts';

export interface Drag {
  follow(pointer: Point): void;
  laneAt(pointer: Point): number | undefined;
  end(): void;
}

export function startDrag(board: Board, grip: Grip, start: Point, targets: readonly number[]): Drag {
  hurry();
  const drawing = board.drawing!;
  const { geometry } = drawing;
  const cards = elementsOf(drawing, grip).map((element) => ({ element, home: element.style.transform }));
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

  const lower = (element: HTMLElement) => Number(element.dataset.row) + 1;
  for (const { element } of cards) {
    land(element);
    element.classList.add('held');
    element.style.zIndex = String(lower(element) + 600);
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
      clearFrames(board);
      for (const { element, home } of cards) {
        element.classList.remove('held');
        element.style.transform = home;
        element.style.zIndex = String(lower(element));
        letGo(element, `${home} ${translation(offset)}`);
      }
    },
  };
}
