import { expect, it } from 'vitest';
import { Learner, untrainedWeights } from '../../../../src/cli/adviser/learner.ts';
import { playGame } from '../../../../src/cli/adviser/self-play.ts';
import { addFeatures, chanceOf, outputOf, UNITS } from '../../../../src/solver/advice/network.ts';
import { trainedWeights } from '../../../../src/solver/advice/trained-weights.ts';

function lastChance(weights, { outputs, starts, features, amounts }) {
  const sums = new Float64Array(UNITS);
  addFeatures(sums, weights, features, amounts, starts.at(-2), starts.at(-1));
  return chanceOf(outputOf(weights, sums, outputs.at(-1)));
}

it('learns to tell won games from lost ones', () => {
  const games = [1, 2, 3].flatMap((number) => [
    playGame(1, number, trainedWeights(1)),
    playGame(4, number, untrainedWeights()),
  ]);
  expect(new Set(games.map(({ reward }) => reward === 1)).size).toBe(2);

  const weights = untrainedWeights();
  const learner = new Learner(weights);
  for (let step = 0; step < 60; step++) {
    for (const game of games) learner.study(game);
    learner.step(0.01);
  }
  expect(games.map((game) => Math.abs(lastChance(weights, game) - game.reward) < 0.2)).not.toContain(false);
});
