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

/** All in one go, since starting the parser costs more than a card's strip does. */
function parse(arts: readonly string[]): Element[] {
  if (arts.length === 0) return [];
  const sheet = document.createElement('div');
  sheet.innerHTML = arts.join('');
  return [...sheet.children];
}

export function prepareFaces(cards: readonly Card[], geometry: Geometry): void {
  const faces = sparesFor(geometry);
  const missing = cards.filter((card) => !faces.has(card));
  parse(missing.map((card) => faceArt(card, geometry.largePrint))).forEach((face, i) => faces.set(missing[i]!, face));
}

/** Says whether a face must now be printed again. */
export function makeWhole({ classList }: HTMLElement): boolean {
  if (classList.contains('whole')) return false;
  classList.add('whole');
  return !classList.contains('down');
}

export function printFaces(cards: ReadonlyMap<HTMLElement, Card>, geometry: Geometry): void {
  const faces = sparesFor(geometry);
  const blanks: HTMLElement[] = [];
  const arts: string[] = [];
  cards.forEach((card, element) => {
    const isWhole = element.classList.contains('whole');
    const spare = isWhole && faces.get(card);
    if (spare) {
      faces.delete(card);
      element.replaceChildren(spare);
    } else {
      blanks.push(element);
      arts.push(faceArt(card, geometry.largePrint, !isWhole));
    }
  });
  parse(arts).forEach((face, i) => blanks[i]!.replaceChildren(face));
}

export function uncover(element: HTMLElement, card: Card, geometry: Geometry): void {
  if (makeWhole(element)) printFaces(new Map([[element, card]]), geometry);
}
