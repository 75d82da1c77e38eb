import { suitOf, type Card } from '../engine/cards.ts';
import { COLUMN_COUNT, RUNS_TO_WIN } from '../engine/position.ts';
import type { Change } from './arrange.ts';
import { setAttribute, translation, type Board } from './board.ts';
import { makeWhole, printFace } from './faces.ts';
import { layOverlay } from './overlay.ts';

/** Cards that await `touchUpBoard`. */
const rough = new Set<Card>();

/** Puts a card where it belongs, touching only what differs. */
export function placeCard({ root }: Board, { element, isNew, spot, was }: Change): void {
  const isLaid = isNew || was?.pile !== spot.pile || was.row !== spot.row;
  const isFree = spot.faceUp && !spot.stuck;
  const isNudged = was?.x !== spot.x || was.y !== spot.y;
  // Set one by one, these take the browser's short cuts for parsing and restyling.
  if (isLaid || (isNudged && isFree)) element.style.transform = translation(spot);
  if (isLaid) element.style.zIndex = `${spot.row + 1}`;
  if (isNew) root.append(element);
  else if ((isNudged && !isFree) || was?.stuck !== spot.stuck || was?.fit !== spot.fit) rough.add(spot.card);
}

/** Gives a card its look, as sparingly. Says whether its face must be printed. */
function dress({ element, isNew, spot, was }: Change): boolean {
  const { card, pile, faceUp, covered, stuck, fit } = spot;
  const turns = isNew || was?.faceUp !== faceUp;
  if (turns) element.className = faceUp ? `card suit-${suitOf(card)}${stuck ? ' dim' : ''}` : 'card down';
  if (turns && !faceUp && !isNew) element.replaceChildren();
  if (pile === 'done' || was?.pile === 'done') element.classList.toggle('done', pile === 'done');
  if (isNew ? fit : was?.fit && !covered) setAttribute(element, 'data-fit', fit);
  const comesIntoView = !covered && (turns || was?.covered);
  return (comesIntoView && makeWhole(element)) || (turns && faceUp);
}

export function dressCard({ drawing }: Board, change: Change): void {
  if (dress(change)) printFace(change.element, change.spot.card, drawing!.geometry);
}

export function drawCard(board: Board, change: Change): void {
  if (change.spot.buried) return change.element.remove();
  dressCard(board, change);
  placeCard(board, change);
}

/** Draws cards that nobody plays with until `liftOverlay` is called. */
export function drawStill(board: Board, changes: readonly Change[]): void {
  const unprinted: Change[] = [];
  for (const change of changes) {
    if (change.spot.buried) change.element.remove();
    else {
      if (dress(change)) unprinted.push(change);
      placeCard(board, change);
    }
  }
  layOverlay(board, unprinted);
}

/** What can wait for a frame or two: the shift of cards that cannot be lifted, dimming, squeezed strips, counts. */
export function touchUpBoard({ drawing, stock }: Board): void {
  if (!drawing) return;
  const { elements, spots, position } = drawing;
  for (const card of rough) {
    const [element, spot] = [elements.get(card), spots.get(card)!];
    if (!element) continue;
    element.style.transform = translation(spot);
    element.classList.toggle('dim', !!spot.stuck);
    setAttribute(element, 'data-fit', spot.fit);
  }
  rough.clear();
  setAttribute(stock, 'data-stock', position.stock.length / COLUMN_COUNT);
  setAttribute(stock.nextElementSibling!, 'data-done', `${position.done.length}/${RUNS_TO_WIN}`);
}
