import { translation, type Board } from './board.ts';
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

/** Hands over the outlines of a kind, for the caller to remove. */
export const takeFrames = (kind: FrameKind): HTMLElement[] => shown[kind].splice(0);

export function clearFrames(board: Board): void {
  for (const kind of ['source', 'target', 'gap'] as const) frame(board, kind, []);
}
