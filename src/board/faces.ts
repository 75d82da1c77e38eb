// Most cards show only an edge, so the rest of a face or a back is drawn when it first comes into view.
import type { Card } from '../engine/cards.ts';
import { faceArt } from '../ui/art/face.ts';
import type { Geometry } from './geometry.ts';

/** Whole faces that were made ahead of need. They are in no document, so they give nothing away. */
let spares = { largePrint: false, faces: new Map<Card, Element>() };

function sparesFor({ largePrint }: Geometry): Map<Card, Element> {
  if (spares.largePrint !== largePrint) spares = { largePrint, faces: new Map() };
  return spares.faces;
}

export function prepareFaces(cards: readonly Card[], geometry: Geometry): void {
  const faces = sparesFor(geometry);
  const press = document.createElement('div');
  for (const card of cards.filter((other) => !faces.has(other))) {
    press.innerHTML = faceArt(card, geometry.largePrint);
    faces.set(card, press.firstElementChild!);
  }
}

/** Says whether a face must now be printed again. */
export function makeWhole({ classList }: HTMLElement): boolean {
  if (classList.contains('whole')) return false;
  classList.add('whole');
  return !classList.contains('down');
}

export function printFace(element: HTMLElement, card: Card, geometry: Geometry): void {
  const faces = sparesFor(geometry);
  const isWhole = element.classList.contains('whole');
  const spare = isWhole && faces.get(card);
  if (spare) {
    faces.delete(card);
    element.replaceChildren(spare);
  } else {
    element.innerHTML = faceArt(card, geometry.largePrint, !isWhole);
  }
}

export function uncover(element: HTMLElement, card: Card, geometry: Geometry): void {
  if (makeWhole(element)) printFace(element, card, geometry);
}
