import { cardCode, suitOf, type Card } from '../engine/cards.ts';
import { COLUMN_COUNT, COLUMNS, RUNS_TO_WIN, type Position } from '../engine/position.ts';
import { makeWhole, printFace } from './faces.ts';
import { columnLeft, fanPoint, type Geometry, type Point } from './geometry.ts';
import { placeCards, type Spot } from './layout.ts';
import { layOverlay, liftOverlay } from './overlay.ts';

/** What is on screen. */
export interface Drawing {
  readonly position: Position;
  readonly geometry: Geometry;
  readonly spots: ReadonlyMap<Card, Spot>;
  readonly elements: ReadonlyMap<Card, HTMLElement>;
}

export interface Board {
  readonly root: HTMLElement;
  readonly slots: readonly HTMLElement[];
  readonly stock: HTMLElement;
  drawing?: Drawing;
}

export const translation = ({ x, y }: Point): string => `translate(${x}px,${y}px)`;

/** Takes over `root`, which holds the ten column bases, the stock and the place for finished runs. */
export const boardIn = (root: HTMLElement): Board => ({
  root,
  slots: [...root.querySelectorAll<HTMLElement>('[data-slot]')],
  stock: root.querySelector('[data-stock]')!,
});

/** Writes only on a change: even an equal value would cost a style pass. */
export function setAttribute(element: Element, name: string, value: string | number | undefined): void {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

function drawPlaces({ root, slots, stock }: Board, geometry: Geometry): void {
  root.style.setProperty('--card-width', `${geometry.cardWidth}px`);
  root.style.setProperty('--strip', `${geometry.strip}px`);
  for (const column of COLUMNS) {
    slots[column]!.style.transform = translation({ x: columnLeft(geometry, column), y: geometry.top });
  }
  const [near, far] = [fanPoint(geometry.stock, 0), fanPoint(geometry.stock, 4)];
  stock.style.cssText = `transform:${translation({ x: far.x, y: near.y })};padding:0 0 ${far.y - near.y}px ${near.x - far.x}px`;
  (stock.nextElementSibling as HTMLElement).style.transform = translation(geometry.done);
}

const columnOf = (spot?: Spot) => (typeof spot?.pile === 'number' ? spot.pile : undefined);

/** Says where a card is, to tests and tools. It touches only what differs from the spot that the card `was` at. */
export function label(element: HTMLElement, card: Card, spot: Spot, was: Spot | undefined): void {
  const [column, wasIn] = [columnOf(spot), columnOf(was)];
  if (column === undefined) {
    if (wasIn !== undefined) for (const name of ['data-card', 'data-column', 'data-row']) element.removeAttribute(name);
    return;
  }
  const isNew = !was || wasIn === undefined;
  if (isNew || was.faceUp !== spot.faceUp) element.setAttribute('data-card', spot.faceUp ? cardCode(card) : '');
  if (column !== wasIn) element.setAttribute('data-column', `${column}`);
  if (isNew || was.row !== spot.row) element.setAttribute('data-row', `${spot.row}`);
}

/** Gives a card its place and its look, as sparingly. Says whether its face must be printed. */
export function drawCard(element: HTMLElement, card: Card, spot: Spot, was?: Spot): boolean {
  const { row, faceUp } = spot;
  const turns = was?.faceUp !== faceUp;
  if (turns) element.className = faceUp ? `card suit-${suitOf(card)}${spot.stuck ? ' dim' : ''}` : 'card down';
  if (turns && was?.faceUp) element.replaceChildren();
  if (spot.pile === 'done' || was?.pile === 'done') element.classList.toggle('done', spot.pile === 'done');
  if (was ? turns || !spot.covered : spot.fit) setAttribute(element, 'data-fit', spot.fit);
  // Set one by one, these take the browser's short cuts for parsing and restyling.
  if (was?.x !== spot.x || was.y !== spot.y) element.style.transform = translation(spot);
  if (was?.row !== row) element.style.zIndex = `${row + 1}`;
  return (!spot.covered && makeWhole(element)) || (turns && faceUp);
}

/**
 * - `still`: nobody plays until `liftOverlay` is called.
 * - `animated`: cards that come out of the stock are left hidden and undrawn, for `prepareMotion` to deal.
 */
export type Manner = 'still' | 'plain' | 'animated';

/**
 * Brings the cards to `position` at once. They keep their elements unless `afresh`, so that they can be animated.
 * Returns the elements that no card needs any more, for the caller to remove.
 */
export function drawBoard(
  board: Board,
  position: Position,
  geometry: Geometry,
  afresh: boolean,
  manner: Manner,
): Set<HTMLElement> {
  liftOverlay();
  const before = board.drawing;
  const kept = afresh || before?.geometry.largePrint !== geometry.largePrint ? undefined : before;
  const spots = placeCards(position, geometry);
  const elements = new Map<Card, HTMLElement>();
  const unprinted = new Map<HTMLElement, Card>();
  const leaving = new Set(kept ? [] : before?.elements.values());
  if (before?.geometry !== geometry) drawPlaces(board, geometry);

  spots.forEach((spot, card) => {
    const reused = kept?.elements.get(card);
    if (spot.buried && reused) leaving.add(reused);
    if (spot.buried) return;
    const was = reused && kept?.spots.get(card);
    const element = reused ?? document.createElement('div');
    if (spot !== was) {
      label(element, card, spot, was);
      if (manner === 'animated' && !reused && kept?.spots.get(card)?.pile === 'stock' && spot.faceUp)
        element.hidden = true;
      else if (drawCard(element, card, spot, was)) unprinted.set(element, card);
    }
    if (!reused) board.root.append(element);
    elements.set(card, element);
  });
  if (manner === 'still') layOverlay(board.root, unprinted, spots, geometry);
  unprinted.forEach((card, element) => printFace(element, card, geometry));
  board.drawing = { position, geometry, spots, elements };
  return leaving;
}

/** What `drawBoard` leaves out, since it can wait for a frame or two: dimming, squeezed strips and the piles' counts. */
export function touchUpBoard({ drawing, stock }: Board): void {
  if (!drawing) return;
  const { elements, spots, position } = drawing;
  elements.forEach((element, card) => {
    const { stuck, fit } = spots.get(card)!;
    element.classList.toggle('dim', !!stuck);
    setAttribute(element, 'data-fit', fit);
  });
  setAttribute(stock, 'data-stock', position.stock.length / COLUMN_COUNT);
  setAttribute(stock.nextElementSibling!, 'data-done', `${position.done.length}/${RUNS_TO_WIN}`);
}
