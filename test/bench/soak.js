// The long forms of the endurance tests: npm run soak -- [--actions 100000] [--kills 100] [--seed 1]
import { parseArgs } from 'node:util';
import { launchApp } from '../support/browser.js';
import { playThroughKills } from '../support/kills.js';
import { playAtRandom } from '../support/random-player.js';
import { withScratch } from '../support/scratch.js';

const option = (value) => ({ type: 'string', default: value });
const { values } = parseArgs({ options: { actions: option('100000'), kills: option('100'), seed: option('1') } });
const [actions, kills, seed] = [values.actions, values.kills, values.seed].map(Number);

if (kills > 0) console.log(await withScratch((profile) => playThroughKills(profile, { seed, kills })));
if (actions > 0) {
  const app = await launchApp();
  console.log(await playAtRandom(app, { seed, actions, onSample: console.log }).finally(app.close));
}
