import type { Card } from '../engine/cards.ts';
import { COLUMNS, type Position } from '../engine/position.ts';
import { columnLeft, fanPoint, type Geometry, type Point } from './geometry.ts';
import type { Spot } from './layout.ts';

/** What is on screen. */
export interface Drawing {
  readonly position: Position;
  readonly geometry: Geometry;
  readonly spots: Map<Card, Spot>;
  /** A buried card has none. */
  readonly elements: Map<Card, HTMLElement>;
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

export function drawPlaces({ root, slots, stock }: Board, geometry: Geometry): void {
  root.style.setProperty('--card-width', `${geometry.cardWidth}px`);
  root.style.setProperty('--strip', `${geometry.strip}px`);
  for (const column of COLUMNS) {
    slots[column]!.style.transform = translation({ x: columnLeft(geometry, column), y: geometry.top });
  }
  const [near, far] = [fanPoint(geometry.stock, 0), fanPoint(geometry.stock, 4)];
  stock.style.cssText = `transform:${translation({ x: far.x, y: near.y })};padding:0 0 ${far.y - near.y}px ${near.x - far.x}px`;
  (stock.nextElementSibling as HTMLElement).style.transform = translation(geometry.done);
}
