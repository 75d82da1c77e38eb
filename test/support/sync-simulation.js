// Runs seeded schedules 1 to N: npx tsx test/support/sync-simulation.js N
import { EMPTY_LEDGER, HORIZON, record } from '../../src/game/results/ledger.ts';
import { makeLedger } from '../../src/storage/ledger-format.ts';
import { runSchedule } from './sync-schedule.js';

/** So many old results that a few more make the devices summarise them, each on its own. */
function nearlyFullLedger() {
  const finishes = Array.from({ length: HORIZON + 18 }, (_, n) => ({
    id: `2oldest.${n}`,
    outcome: n % 5 ? 'won' : 'lost',
    at: n * 86_400_000,
    day: n,
    deal: n + 1,
    moveCount: 100,
    playedMs: 60_000,
    detail: 0,
  }));
  return { v: 1, ledger: makeLedger(finishes.reduce(record, EMPTY_LEDGER)) };
}

const schedules = Number(process.argv[2]);
const history = nearlyFullLedger();
let results = 0;
for (let seed = 1; seed <= schedules; seed++) {
  results += await runSchedule(seed, seed % 25 === 0 && history).catch((cause) => {
    throw new Error(`Seed ${seed} failed.`, { cause });
  });
}
console.log(JSON.stringify({ schedules, results }));
