import { suitOf, type Card } from '../engine/cards.ts';
import { COLUMN_COUNT, RUNS_TO_WIN } from '../engine/position.ts';
import type { Change } from './arrange.ts';
import { setAttribute, translation, type Board } from './board.ts';
import { makeWhole, printFace } from './faces.ts';
import { layOverlay } from './overlay.ts';

/** How long the finer points may trail moving cards. */
export const TOUCH_UP_MS = 30;

/** Cards that await `touchUpBoard`. */
const rough = new Set<Card>();

/** Gives a card its place and its look, touching only what differs. Says whether its face must be printed. */
function dress({ root }: Board, change: Change): boolean {
  const { element, spot, isNew, byDeal } = change;
  const { card, pile, row, faceUp, covered, stuck, fit } = spot;
  const was = isNew ? undefined : change.was;
  const turns = was?.faceUp !== faceUp;
  if (turns) element.className = faceUp ? `card suit-${suitOf(card)}${stuck ? ' dim' : ''}` : 'card down';
  if (turns && was?.faceUp) element.replaceChildren();
  if (pile === 'done' || was?.pile === 'done') element.classList.toggle('done', pile === 'done');
  if (was ? was.fit && !covered : fit) setAttribute(element, 'data-fit', fit);
  const isNudged = was?.x !== spot.x || was.y !== spot.y;
  // Set one by one, these take the browser's short cuts for parsing and restyling.
  if (turns || was.pile !== pile || was.row !== row || (isNudged && !byDeal))
    element.style.transform = translation(spot);
  if (was?.row !== row) element.style.zIndex = `${row + 1}`;
  if (!was) root.append(element);
  else if (turns || (isNudged && byDeal) || was.stuck !== stuck || was.fit !== fit) rough.add(card);
  return (!covered && makeWhole(element)) || (turns && faceUp);
}

export function drawCard(board: Board, change: Change): void {
  if (change.spot.buried) change.element.remove();
  else if (dress(board, change)) printFace(change.element, change.spot.card, board.drawing!.geometry);
}

/** Draws cards that nobody plays with until `liftOverlay` is called. */
export function drawStill(board: Board, changes: readonly Change[]): void {
  for (const { spot, element } of changes) if (spot.buried) element.remove();
  const unprinted = changes.filter((change) => !change.spot.buried && dress(board, change));
  layOverlay(board, unprinted);
}

/** What can wait for a frame or two: columns closing up for a deal, dimming, squeezed strips and counts. */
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
