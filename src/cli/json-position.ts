// Positions as the commands read them: `{"suits":4,"columns":[{"down":["TS"],"up":["5S"]}, ...],"stock":[...],"done":["S"]}`.
import * as v from 'valibot';
import { cardCode, faceOf, makeCard, RANK_LETTERS, SUIT_COUNTS, SUIT_LETTERS, type Card } from '../engine/cards.ts';
import { freshDeck } from '../engine/deal.ts';
import { finishedRun, identifyCards } from '../engine/notation.ts';
import type { Parsed } from '../engine/parsed.ts';
import { COLUMN_COUNT, viewOf, type Position } from '../engine/position.ts';

const HIDDEN_CODE = '??';
const HIDDEN: Card = -1;
const MOST_STOCK = 50;

const code = v.pipe(v.string(), v.trim(), v.toUpperCase());

const cardFromCode = (text: string): Card =>
  text === HIDDEN_CODE ? HIDDEN : makeCard(RANK_LETTERS.indexOf(text[0]!), SUIT_LETTERS.indexOf(text[1]!));

const cardOrHidden = v.pipe(
  code,
  v.transform((text) => text.replace(/^10/, 'T')),
  v.regex(/^([A2-9TJQK][SHCD]|\?\?)$/, ({ received }) => `${received} is not a card such as "7S" or "TH"`),
  v.transform(cardFromCode),
);

const knownCard = v.pipe(cardOrHidden, v.notValue(HIDDEN, `this card must be given, not "${HIDDEN_CODE}"`));

const doneRun = v.pipe(
  code,
  v.picklist(SUIT_LETTERS.split('')),
  v.transform((letter) => finishedRun(SUIT_LETTERS.indexOf(letter))),
);

const facesSchema = (coveredCard: v.GenericSchema<string, Card>) =>
  v.object({
    suits: v.picklist(SUIT_COUNTS),
    columns: v.pipe(
      v.array(v.object({ down: v.array(coveredCard), up: v.array(knownCard) })),
      v.length(COLUMN_COUNT, ({ received }) => `there must be ten columns, not ${received}`),
    ),
    stock: v.pipe(v.array(coveredCard), v.maxLength(MOST_STOCK, `the stock holds at most ${MOST_STOCK} cards`)),
    done: v.array(doneRun),
  });

/** Checks the cards against the deck, after giving each hidden one some face that is not accounted for. */
function complete({ suits, columns, stock, done }: Position): Parsed<Position> {
  const spare = freshDeck(suits).map(faceOf);
  const given = [...columns.flatMap(({ down, up }) => [...down, ...up]), ...stock, ...done.flat()];
  if (given.length !== spare.length) return { error: `there are ${given.length} cards, not ${spare.length}` };
  for (const face of given.filter((card) => card !== HIDDEN)) {
    if (!spare.includes(face)) return { error: `too many of ${cardCode(face)} for a ${suits}-suit game` };
    spare.splice(spare.indexOf(face), 1);
  }
  const fill = (cards: readonly Card[]) => cards.map((card) => (card === HIDDEN ? spare.pop()! : card));
  const filled = columns.map(({ down, up }) => ({ down: fill(down), up }));
  return identifyCards({ suits, columns: filled, stock: fill(stock), done });
}

const wholeSchema = (coveredCard: v.GenericSchema<string, Card>) =>
  v.pipe(
    facesSchema(coveredCard),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      const { value, error } = complete(dataset.value);
      if (error) addIssue({ message: error });
      return value ?? NEVER;
    }),
  );

/** A position with every card given. */
export const positionSchema = wholeSchema(knownCard);

/** A position whose face-down and stock cards may be `??`. Any that are given are dropped. */
export const viewSchema = v.pipe(wholeSchema(cardOrHidden), v.transform(viewOf));
