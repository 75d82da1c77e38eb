import { makeCard, RUN_LENGTH, SUIT_LETTERS, type Card, type SuitCount } from './cards.ts';
import { COLUMNS, type Position } from './position.ts';

export const LAST_DEAL = 2 ** 31 - 1;

const SUIT_BLOCKS = { 1: 'SSSSSSSS', 2: 'SSHHSSHH', 4: 'CSHDCSHD' };
/** When each column gets its card, for rows dealt in the order 0 4 5 1 6 7 2 8 9 3. */
const TURN_OF_COLUMN = [0, 3, 6, 9, 1, 2, 4, 5, 7, 8];

/** Eight blocks of ace to king. */
export const freshDeck = (suits: SuitCount): Card[] =>
  SUIT_BLOCKS[suits]
    .split('')
    .flatMap((letter, block) =>
      Array.from({ length: RUN_LENGTH }, (_, rank) => makeCard(rank, SUIT_LETTERS.indexOf(letter), block)),
    );

/** Deal numbers are public and permanent: nothing here may change. */
export function deal(suits: SuitCount, number: number): Position {
  const deck = freshDeck(suits);
  for (let n = deck.length - 1, x = number; n > 0; n--) {
    x = (Math.imul(x, 214013) + 2531011) & 0x7fffffff;
    const other = (x >>> 16) % (n + 1);
    [deck[n], deck[other]] = [deck[other]!, deck[n]!];
  }
  deck.reverse();
  const fromRow = (rowStart: number, column: number) => deck[rowStart + TURN_OF_COLUMN[column]!]!;
  return {
    suits,
    columns: COLUMNS.map((column) => ({
      down: [...[0, 10, 20, 30].map((row) => fromRow(row, column)), ...(column < 4 ? [deck[40 + column]!] : [])],
      up: [fromRow(44, column)],
    })),
    stock: [54, 64, 74, 84, 94].flatMap((row) => COLUMNS.map((column) => fromRow(row, column))),
    done: [],
  };
}
