import { COLUMN_COUNT } from '../engine/position.ts';
import { runLength } from '../engine/runs.ts';
import type { Board } from './board.ts';
import { prepareFaces } from './faces.ts';

/** Makes the faces that the next move is likely to show: the stock's next row, and the card under each run. */
export function prepareNextFaces({ drawing }: Board): void {
  if (!drawing) return;
  const { columns, stock } = drawing.position;
  const underRuns = columns.flatMap(({ down, up }) => [...down, ...up].at(-1 - runLength(up)) ?? []);
  prepareFaces([...stock.slice(0, COLUMN_COUNT), ...underRuns], drawing.geometry);
}
