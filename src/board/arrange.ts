import { cardCode, type Card } from '../engine/cards.ts';
import type { Position } from '../engine/position.ts';
import { drawPlaces, type Board } from './board.ts';
import type { Geometry } from './geometry.ts';
import { placeCards, type Spot } from './layout.ts';
import { liftOverlay } from './overlay.ts';

/** A card of a pile that has changed. Its element is labelled, but is still to be drawn, or removed if now buried. */
export interface Change {
  readonly element: HTMLElement;
  /** The element is blank, and not in the document yet. */
  readonly isNew: boolean;
  readonly spot: Spot;
  readonly was: Spot | undefined;
}

const columnOf = (spot?: Spot) => (typeof spot?.pile === 'number' ? spot.pile : undefined);

/** Says where a card is, to tests and tools. It touches only what differs. */
function label({ element, spot, was }: Change): void {
  const [column, wasIn] = [columnOf(spot), columnOf(was)];
  if (column === undefined) {
    if (wasIn !== undefined) for (const name of ['data-card', 'data-column', 'data-row']) element.removeAttribute(name);
    return;
  }
  const isUnlabelled = !was || wasIn === undefined;
  if (isUnlabelled || was.faceUp !== spot.faceUp)
    element.setAttribute('data-card', spot.faceUp ? cardCode(spot.card) : '');
  if (column !== wasIn) element.setAttribute('data-column', `${column}`);
  if (isUnlabelled || was.row !== spot.row) element.setAttribute('data-row', `${spot.row}`);
}

/** Takes the board to `position`. Cards keep their elements unless `afresh`, so that they can be animated. */
export function arrange(board: Board, position: Position, geometry: Geometry, afresh: boolean): Change[] {
  liftOverlay();
  const before = board.drawing;
  const kept = afresh || before?.geometry.largePrint !== geometry.largePrint ? undefined : before;
  const { spots = new Map<Card, Spot>(), elements = new Map<Card, HTMLElement>() } = kept ?? {};
  if (!kept) before?.elements.forEach((element) => element.remove());
  if (before?.geometry !== geometry) drawPlaces(board, geometry);
  board.drawing = { position, geometry, spots, elements };

  const changes: Change[] = [];
  for (const spot of placeCards(position, geometry, kept?.geometry === geometry ? kept.position : undefined)) {
    const { card } = spot;
    const old = elements.get(card);
    const was = spots.get(card);
    spots.set(card, spot);
    if (spot.buried && !old) continue;
    const change = { element: old ?? document.createElement('div'), isNew: !old, spot, was };
    if (spot.buried) elements.delete(card);
    else elements.set(card, change.element);
    label(change);
    changes.push(change);
  }
  return changes;
}
