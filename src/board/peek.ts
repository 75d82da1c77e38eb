import type { Board } from './board.ts';
import { elementsOf, type Grip } from './hit-test.ts';

/** Brings the name of a squeezed card to the front. Under a finger it shows above the finger. */
export function peek({ root, drawing }: Board, grip?: Grip, byTouch = false): void {
  root.querySelector('.peek')?.remove();
  if (!grip || !drawing) return;
  const card = elementsOf(drawing, grip)[0];
  if (!card?.dataset.fit) return;
  const copy = root.appendChild(document.createElement('div'));
  copy.className = `${card.className.replace(' dim', '')} peek${byTouch ? ' raised' : ''}`;
  copy.style.transform = card.style.transform;
  copy.innerHTML = card.innerHTML;
}
