import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { EMPTY_LEDGER, HORIZON, record } from '../../../../src/game/results/ledger.ts';
import { makeLedger } from '../../../../src/storage/ledger-format.ts';
import { runSchedule } from '../../../support/sync-schedule.js';

const SCHEDULES = Number(process.env.SCHEDULES ?? 50);

beforeAll(() => void vi.useFakeTimers({ toFake: ['Date'] }));
afterAll(() => void vi.useRealTimers());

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

test(
  `devices converge, with no lost or doubled result or line, over ${SCHEDULES} schedules`,
  { timeout: 0 },
  async () => {
    const history = nearlyFullLedger();
    let results = 0;
    for (let seed = 1; seed <= SCHEDULES; seed++) {
      results += await runSchedule(seed, seed % 25 === 0 && history).catch((error) => {
        throw Object.assign(error, { message: `Seed ${seed}: ${error.message}` });
      });
    }
    expect(results).toBeGreaterThan(3 * SCHEDULES);
  },
);
