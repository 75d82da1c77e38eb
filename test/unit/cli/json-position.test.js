import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { parseLine } from '../../../src/cli/json-lines.ts';
import { positionSchema, viewSchema } from '../../../src/cli/json-position.ts';
import { cardCode } from '../../../src/engine/cards.ts';
import { deal } from '../../../src/engine/deal.ts';
import { makePosition } from '../../../src/engine/notation.ts';
import { viewOf } from '../../../src/engine/position.ts';

const DEAL = deal(4, 14934);

const jsonOf = (hide = cardCode) => ({
  suits: 4,
  columns: DEAL.columns.map(({ down, up }) => ({ down: down.map(hide), up: up.map(cardCode) })),
  stock: DEAL.stock.map(hide),
  done: [],
});

const read = (position, schema = positionSchema) =>
  parseLine(v.object({ position: schema }), JSON.stringify({ position }));

function changed(change) {
  const position = jsonOf();
  change(position);
  return position;
}

describe('JSON positions', () => {
  it('read the same however the cards are typed', () => {
    const casual = jsonOf((card) => ` ${cardCode(card).toLowerCase().replace('t', '10')}`);
    for (const json of [jsonOf(), casual]) expect(makePosition(read(json).value.position)).toBe(makePosition(DEAL));
  });

  it('give the same view whether hidden cards are named or not', () => {
    for (const json of [jsonOf(), jsonOf(() => '??')])
      expect(read(json, viewSchema).value.position).toEqual(viewOf(DEAL));
  });

  it.each([
    [undefined, 'position is missing'],
    [jsonOf(() => '??'), 'position.columns.0.down.0: this card must be given'],
    [changed((json) => (json.stock[3] = '1X')), 'position.stock.3: "1X" is not a card'],
    [changed((json) => (json.suits = 3)), 'position.suits'],
    [changed((json) => json.columns.pop()), 'ten columns, not 9'],
    [changed((json) => json.stock.pop()), 'there are 103 cards'],
    [changed((json) => (json.stock[0] = '5S')), 'too many of 5S'],
    [changed((json) => json.columns[0].up.push(json.stock.pop())), 'whole rows of ten'],
    [changed((json) => json.columns[0].down.push(json.columns[0].up.pop())), 'a top card is face down'],
  ])('name the cause of error %#', (json, cause) => {
    expect(read(json).error).toContain(cause);
  });
});
