import { faceOf, suitOf, type Card, type Suit, type SuitCount } from './cards.ts';

export const COLUMN_COUNT = 10;
export const RUNS_TO_WIN = 8;
export const COLUMNS: readonly number[] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

/** Lists run from the deepest card to the top one. */
export interface Column {
  readonly down: readonly Card[];
  readonly up: readonly Card[];
}

export interface Position {
  readonly suits: SuitCount;
  readonly columns: readonly Column[];
  /** The first ten cards go to columns 0 to 9. */
  readonly stock: readonly Card[];
  /** Finished runs, each from king to ace. */
  readonly done: readonly (readonly Card[])[];
}

export type Shift = readonly [from: number, to: number, count: number];
export type Move = Shift | 'deal';

/** What the player sees. Hidden cards are only counted, so code that takes a view cannot peek. */
export interface View {
  readonly suits: SuitCount;
  readonly columns: readonly { readonly hidden: number; readonly up: readonly Card[] }[];
  readonly stockSize: number;
  readonly done: readonly Suit[];
}

export const viewOf = ({ suits, columns, stock, done }: Position): View => ({
  suits,
  columns: columns.map(({ down, up }) => ({ hidden: down.length, up: up.map(faceOf) })),
  stockSize: stock.length,
  done: done.map((run) => suitOf(run[0]!)),
});

export const hiddenCount = ({ columns }: Position): number => columns.reduce((sum, { down }) => sum + down.length, 0);
