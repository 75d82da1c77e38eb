// Most cards show only an edge, so the rest of a face or a back is drawn when it first comes into view.
import type { Card } from '../engine/cards.ts';
import { faceArt } from '../ui/art/face.ts';
import type { Geometry } from './geometry.ts';

/** Says whether a face must now be printed again. */
export function makeWhole({ classList }: HTMLElement): boolean {
  if (classList.contains('whole')) return false;
  classList.add('whole');
  return !classList.contains('down');
}

/** All in one go, since starting the parser costs more than a card's strip does. */
export function printFaces(cards: ReadonlyMap<HTMLElement, Card>, { largePrint }: Geometry): void {
  const sheet = document.createElement('div');
  sheet.innerHTML = [...cards]
    .map(([{ classList }, card]) => faceArt(card, largePrint, !classList.contains('whole')))
    .join('');
  for (const element of cards.keys()) element.replaceChildren(sheet.firstChild!);
}

export function uncover(element: HTMLElement, card: Card, geometry: Geometry): void {
  if (makeWhole(element)) printFaces(new Map([[element, card]]), geometry);
}
