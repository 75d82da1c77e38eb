// Most tabs are only glanced at. Until a card can move, one picture over the board holds the strips of the covered
// cards, which costs far less than a picture on each.
import { suitOf, type Card } from '../engine/cards.ts';
import { cardPicture, drawStrips, type PlacedCard } from '../ui/art/strip.ts';
import { printFace } from './faces.ts';
import type { Geometry } from './geometry.ts';
import type { Spot } from './layout.ts';

let overlay: { element: Element; blanks: Map<HTMLElement, Card>; geometry: Geometry } | undefined;

/** Takes out of `unprinted` the cards that it stands in for. */
export function layOverlay(
  root: HTMLElement,
  unprinted: Map<HTMLElement, Card>,
  spots: ReadonlyMap<Card, Spot>,
  geometry: Geometry,
): void {
  const { cardWidth, largePrint } = geometry;
  const blanks = new Map<HTMLElement, Card>();
  const bySuit: PlacedCard[][] = [[], [], [], []];
  unprinted.forEach((card, element) => {
    const { x, y, covered, fit } = spots.get(card)!;
    if (!covered || fit) return;
    unprinted.delete(element);
    blanks.set(element, card);
    bySuit[suitOf(card)]!.push([card, x / cardWidth, y / cardWidth]);
  });
  if (blanks.size === 0) return;
  const art = bySuit.map((cards, suit) => `<g class="suit-${suit}">${drawStrips(cards, largePrint)}</g>`);
  const innerHTML = cardPicture(art.join(''), largePrint);
  const element = root.appendChild(Object.assign(document.createElement('div'), { id: 'overlay', innerHTML }));
  overlay = { element, blanks, geometry };
}

/** Gives each card its own strip. */
export function liftOverlay(): void {
  if (!overlay) return;
  overlay.element.remove();
  for (const [blank, card] of overlay.blanks) printFace(blank, card, overlay.geometry);
  overlay = undefined;
}
