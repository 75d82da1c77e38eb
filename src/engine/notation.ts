// The compact text of moves and positions in saves. It is a released format: extend it, never change it.
import { faceOf, KING, makeCard, RUN_LENGTH, suitOf, type Card, type SuitCount } from './cards.ts';
import { freshDeck } from './deal.ts';
import type { Parsed } from './parsed.ts';
import { COLUMN_COUNT, type Move, type Position } from './position.ts';
import { runLength } from './runs.ts';

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const JOINED = 2048;

/** One move of a line. A joined move was made in one gesture with the move before it, and is undone with it. */
export interface Step {
  readonly move: Move;
  readonly joined: boolean;
}

export const STEP_LENGTH = 2;

/** Two base-64 digits: `count * 100 + from * 10 + to`, or 0 for a deal, plus 2048 if joined. */
export function makeStep({ move, joined }: Step): string {
  const code = (move === 'deal' ? 0 : move[2] * 100 + move[0] * 10 + move[1]) + (joined ? JOINED : 0);
  return DIGITS.charAt(code >> 6) + DIGITS.charAt(code & 63);
}

/** The step at `index` of a line. Whether its move is legal is for the rules to say. */
export function parseStep(line: string, index: number): Step | undefined {
  const high = DIGITS.indexOf(line[index * STEP_LENGTH] ?? '?');
  const low = DIGITS.indexOf(line[index * STEP_LENGTH + 1] ?? '?');
  if (high < 0 || low < 0) return undefined;
  const code = (high * 64 + low) % JOINED;
  const move: Move = code === 0 ? 'deal' : [Math.floor(code / 10) % 10, code % 10, Math.floor(code / 100)];
  return { move, joined: high * 64 >= JOINED };
}

const makeCards = (cards: readonly Card[]) => cards.map((card) => DIGITS.charAt(faceOf(card))).join('');
const parseCards = (text: string) => text.split('').map((digit) => DIGITS.indexOf(digit));

/** Ten `down.up` columns, the stock and the finished runs' kings, between slashes; one digit a card. */
export const makePosition = ({ columns, stock, done }: Position): string =>
  [
    ...columns.map(({ down, up }) => `${makeCards(down)}.${makeCards(up)}`),
    makeCards(stock),
    makeCards(done.map((run) => run[0]!)),
  ].join('/');

export function parsePosition(suits: SuitCount, text: string): Parsed<Position> {
  const fields = /^((?:[\w-]{0,44}\.[\w-]{0,104}\/){10})([\w-]{0,50})\/([\w-]{0,8})$/.exec(text);
  if (!fields) return { error: 'the position is not in the known notation' };
  const columns = fields[1]!.split('/', COLUMN_COUNT).map((column) => {
    const [down = '', up = ''] = column.split('.');
    return { down: parseCards(down), up: parseCards(up) };
  });
  const done = parseCards(fields[3]!).map((king) => finishedRun(suitOf(king)));
  return identifyCards({ suits, columns, stock: parseCards(fields[2]!), done });
}

export const finishedRun = (suit: number): Card[] =>
  Array.from({ length: RUN_LENGTH }, (_, i) => makeCard(KING - i, suit));

/** Checks a position written with faces only, and gives each card its identity in the deck. */
export function identifyCards(faces: Position): Parsed<Position> {
  const unused = freshDeck(faces.suits);
  let isWhole = true;
  const identify = (cards: readonly Card[]) =>
    cards.map((face) => {
      const index = unused.findIndex((card) => faceOf(card) === face);
      if (index < 0) isWhole = false;
      return unused.splice(index, 1)[0] ?? face;
    });
  const columns = faces.columns.map(({ down, up }) => ({ down: identify(down), up: identify(up) }));
  const position = { suits: faces.suits, columns, stock: identify(faces.stock), done: faces.done.map(identify) };

  if (!isWhole || unused.length > 0) return { error: `the cards are not the 104 of a ${faces.suits}-suit game` };
  if (columns.length !== COLUMN_COUNT) return { error: 'there must be ten columns' };
  if (position.stock.length % COLUMN_COUNT) return { error: 'the stock must hold whole rows of ten' };
  if (columns.some(({ down, up }) => down.length > 0 && up.length === 0)) return { error: 'a top card is face down' };
  if (columns.some(({ up }) => runLength(up) === RUN_LENGTH)) return { error: 'a finished run is still on the table' };
  return { value: position };
}
