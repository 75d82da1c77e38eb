import type { Board } from './board.ts';
import { elementsOf, type Grip } from './hit-test.ts';
import { rowTops } from './layout.ts';

/** Brings the name of a squeezed card to the front. Under a finger it shows above the finger. */
export function peek({ root, drawing }: Board, grip?: Grip, byTouch = false): void {
  root.querySelector('.peek')?.remove();
  if (!grip || !drawing) return;
  const column = drawing.position.columns[grip.column]!;
  const [top = 0, next = Infinity] = rowTops(column, drawing.geometry).slice(grip.row);
  if (grip.row < column.down.length || next - top > drawing.geometry.strip * 0.85) return;
  const card = elementsOf(drawing, grip)[0]!;
  const copy = root.appendChild(document.createElement('div'));
  copy.className = `${card.className.replace(' dim', '')} peek${byTouch ? ' raised' : ''}`;
  copy.style.transform = card.style.transform;
  copy.innerHTML = card.innerHTML;
}
