import fc from 'fast-check';
import { expect, it } from 'vitest';
import { deal } from '../../../../src/engine/deal.ts';
import { viewOf } from '../../../../src/engine/position.ts';
import { SUIT_COUNTS } from '../../../../src/engine/cards.ts';
import { TurnTakingHeaps } from '../../../../src/solver/advice/heaps.ts';
import { WEIGHT_COUNT } from '../../../../src/solver/advice/network.ts';
import { fairFraction, ROUND } from '../../../../src/solver/advice/sample.ts';
import { trainedWeights } from '../../../../src/solver/advice/trained-weights.ts';
import { Unseen } from '../../../../src/solver/advice/unseen.ts';

const ascending = (numbers) => numbers.toSorted((a, b) => a - b);

it.each(SUIT_COUNTS)('has weights that fit the features at %i suits', (suits) => {
  expect(trainedWeights(suits)).toHaveLength(WEIGHT_COUNT);
});

it.each(SUIT_COUNTS)('counts exactly the cards that a %i-suit deal hides', (suits) => {
  const position = deal(suits, 5);
  const hidden = [...position.columns.flatMap(({ down }) => down), ...position.stock].map((card) => card & 63);
  const unseen = new Unseen(viewOf(position));
  expect(ascending(hidden.map((_, i) => unseen.draw((i % 10) / 10)))).toEqual(ascending(hidden));
  expect(unseen.total).toBe(0);
});

it('samples every slice of the unseen cards once in a round', () => {
  const trials = Array.from({ length: ROUND }, (_, trial) => trial);
  for (let index = 0; index < 10; index++) {
    expect(ascending(trials.map((trial) => Math.floor(ROUND * fairFraction(1, trial, index))))).toEqual(trials);
  }
});

it('takes items from a heap in order of priority', () => {
  const priorities = fc.array(fc.integer({ min: -9000, max: 9000 }), { maxLength: 600, size: 'max' });
  const property = fc.property(priorities, (list) => {
    const heaps = new TurnTakingHeaps(3);
    list.forEach((priority, item) => heaps.push(1, priority, item));
    expect(list.map(() => list[heaps.pop()])).toEqual(ascending(list));
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});
