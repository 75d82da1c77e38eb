import { cardCode, suitOf, type Card } from '../engine/cards.ts';
import { COLUMN_COUNT, COLUMNS, RUNS_TO_WIN, type Position } from '../engine/position.ts';
import { makeWhole, printFaces } from './faces.ts';
import { columnLeft, fanPoint, type Geometry, type Point } from './geometry.ts';
import { placeCards, type Spot } from './layout.ts';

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

/** Brings the page to `position` at once. Cards keep their elements unless `afresh`, so that they can be animated. */
export function drawBoard(
  board: Board,
  position: Position,
  geometry: Geometry,
  { afresh = false, dimming = true },
): void {
  const before = board.drawing;
  const kept = afresh || before?.geometry.largePrint !== geometry.largePrint ? undefined : before;
  const spots = placeCards(position, geometry);
  const elements = new Map<Card, HTMLElement>();
  const unprinted = new Map<HTMLElement, Card>();
  if (before?.geometry !== geometry) drawPlaces(board, geometry);

  for (const [card, spot] of spots) {
    if (spot.buried) continue;
    const reused = kept?.elements.get(card);
    const was = reused && kept?.spots.get(card);
    const element = reused ?? document.createElement('div');
    const { pile, row, faceUp } = spot;
    const inColumn = typeof pile === 'number';
    if (was?.faceUp !== faceUp) {
      element.className = faceUp ? `card suit-${suitOf(card)}` : 'card down';
      if (faceUp) unprinted.set(element, card);
      else if (was) element.replaceChildren();
    }
    if (!spot.covered && makeWhole(element)) unprinted.set(element, card);
    element.classList.toggle('dim', dimming && !!spot.stuck);
    setAttribute(element, 'data-card', inColumn ? (faceUp ? cardCode(card) : '') : undefined);
    setAttribute(element, 'data-column', inColumn ? pile : undefined);
    setAttribute(element, 'data-row', inColumn ? row : undefined);
    if (was?.fit !== spot.fit) setAttribute(element, 'data-fit', spot.fit);
    if (was?.x !== spot.x || was.y !== spot.y || was.row !== row) {
      element.style.cssText = `transform:${translation(spot)};z-index:${row + 1}`;
    }
    if (!reused) board.root.append(element);
    elements.set(card, element);
  }
  printFaces(unprinted, geometry);
  before?.elements.forEach((element, card) => elements.get(card) !== element && element.remove());

  setAttribute(board.stock, 'data-stock', position.stock.length / COLUMN_COUNT);
  setAttribute(board.stock.nextElementSibling!, 'data-done', `${position.done.length}/${RUNS_TO_WIN}`);
  board.drawing = { position, geometry, spots, elements };
}
