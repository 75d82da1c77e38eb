// Most tabs are only glanced at. Until a card can move, one picture over the board holds the strips of the covered
// cards, which costs far less than a picture on each.
import { suitOf } from '../engine/cards.ts';
import { cardPicture, drawStrips, type PlacedCard } from '../ui/art/strip.ts';
import type { Change } from './arrange.ts';
import type { Board } from './board.ts';
import { printFace } from './faces.ts';
import type { Geometry } from './geometry.ts';
import { TIGHTEST_FIT } from './layout.ts';

let overlay: { element: Element; blanks: Change[]; geometry: Geometry } | undefined;

/** Prints the cards: on the overlay where it can stand in for them, and else on themselves. */
export function layOverlay({ root, drawing }: Board, unprinted: readonly Change[]): void {
  const { geometry } = drawing!;
  const { cardWidth, largePrint } = geometry;
  const blanks: Change[] = [];
  const byLook: Record<string, PlacedCard[]> = {};
  for (const change of unprinted) {
    const { card, x, y, covered, fit } = change.spot;
    // The tightest strips may be cut off by the next card, which the overlay would draw over.
    if (!covered || fit === TIGHTEST_FIT) {
      printFace(change.element, card, geometry);
      continue;
    }
    const unit = (cardWidth * (fit ?? 10)) / 10;
    (byLook[`class="suit-${suitOf(card)}" data-fit="${fit ?? ''}"`] ??= []).push([card, x / unit, y / unit]);
    blanks.push(change);
  }
  if (blanks.length === 0) return;
  const art = Object.entries(byLook).map(([look, cards]) => `<g ${look}>${drawStrips(cards, largePrint)}</g>`);
  const innerHTML = cardPicture(art.join(''), largePrint);
  const element = root.appendChild(Object.assign(document.createElement('div'), { id: 'overlay', innerHTML }));
  overlay = { element, blanks, geometry };
}

/** Gives each card its own strip. */
export function liftOverlay(): void {
  if (!overlay) return;
  overlay.element.remove();
  for (const { element, spot } of overlay.blanks) printFace(element, spot.card, overlay.geometry);
  overlay = undefined;
}
