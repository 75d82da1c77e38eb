import { translation, type Board } from './board.ts';
import { TOUCH_UP_MS } from './draw-cards.ts';
import { columnLeft } from './geometry.ts';
import { rowTops } from './layout.ts';

/** Each kind differs in the shape of its line, so none relies on colour. */
export type FrameKind = 'source' | 'target' | 'gap' | 'cursor';

/** The stock, or a column from a row down. With no row, the column's top card or its empty base. */
export type Place = 'stock' | { readonly column: number; readonly row?: number };

const shown: Record<FrameKind, HTMLElement[]> = { source: [], target: [], gap: [], cursor: [] };

const layer = Object.assign(document.createElement('div'), { id: 'frames' });

function frameStyle({ drawing, stock }: Board, place: Place): string {
  const { position, geometry } = drawing!;
  if (place === 'stock') return stock.style.cssText;
  const tops = rowTops(position.columns[place.column]!, geometry);
  const last = tops.at(-1) ?? geometry.top;
  const y = tops[place.row ?? -1] ?? last;
  return `transform:${translation({ x: columnLeft(geometry, place.column), y })};padding-top:${last - y}px`;
}

/** Outlines the places, instead of any outlined so before. */
export function frame(board: Board, kind: FrameKind, places: readonly Place[]): void {
  for (const old of shown[kind]) old.remove();
  shown[kind] = places.map((place) => {
    if (!layer.isConnected) board.root.append(layer);
    const element = layer.appendChild(document.createElement('div'));
    element.className = `frame ${kind}`;
    element.style.cssText = frameStyle(board, place);
    if (place !== 'stock') element.dataset.at = String(place.column);
    return element;
  });
}

/** Lets the targets of a drag stay until the dropped cards are on their way, so that their first frame is short. */
export function clearTargetsSoon(): void {
  const targets = shown.target.splice(0);
  setTimeout(() => targets.forEach((target) => target.remove()), TOUCH_UP_MS);
}

export function clearFrames(board: Board): void {
  for (const kind of ['source', 'target', 'gap'] as const) frame(board, kind, []);
}
