// Input is matched to where the cards belong, not to where an animation has them, so a fast player is never misread.
import { COLUMN_COUNT } from '../engine/position.ts';
import type { Drawing } from './board.ts';
import type { Geometry, Point } from './geometry.ts';
import { rowTops } from './layout.ts';

/** A card in a column, and with it all the cards on top. */
export interface Grip {
  readonly column: number;
  readonly row: number;
}

export function laneAt({ firstLane, lane }: Geometry, x: number): number | undefined {
  const column = Math.floor((x - firstLane) / lane + 0.5);
  return column >= 0 && column < COLUMN_COUNT ? column : undefined;
}

export function gripAt({ position, geometry }: Drawing, { x, y }: Point): Grip | undefined {
  const column = laneAt(geometry, x);
  if (column === undefined) return undefined;
  const tops = rowTops(position.columns[column]!, geometry);
  const row = tops.findLastIndex((top) => top <= y);
  return row >= 0 && y <= tops[row]! + geometry.cardHeight ? { column, row } : undefined;
}

/** The elements that a grip holds, deepest first. */
export function elementsOf({ position, elements }: Drawing, { column, row }: Grip): HTMLElement[] {
  const { down, up } = position.columns[column]!;
  return [...down, ...up].slice(row).map((card) => elements.get(card)!);
}

/** The lane that a dropped card is meant for: a target that it touches wins over the lane that it is nearest to. */
export function dropLane(geometry: Geometry, middle: number, pointer: number, grip: Grip, targets: readonly number[]) {
  const reach = geometry.cardWidth * 0.4;
  const lanes = [middle, pointer, middle - reach, middle + reach].map((x) => laneAt(geometry, x));
  if (lanes[0] === grip.column && lanes[1] === grip.column) return grip.column;
  return lanes.find((lane) => targets.includes(lane ?? -1)) ?? lanes[0] ?? lanes[1];
}
