import type { Alarm, Area, Host } from '../host.ts';
import { LEDGER_KEY } from '../local-ledger.ts';
import { exchange, RETRY_MS, type Occasion } from './exchange.ts';

const PAUSE_MS = 3500;
/** Lets the writes that belong together arrive first. */
const END_MS = 400;
/** A pause this long counts as leaving. It is also the soonest that an alarm fires. */
const IDLE_MS = 30_000;

/**
 * Decides when to exchange with sync. The worker can stop at any moment, so an alarm stands behind every timer,
 * and what is owed is always worked out afresh by comparing the two areas.
 */
export function startPublisher(host: Host, sync: Area, alarm: Alarm): void {
  const timers = new Map<Occasion, ReturnType<typeof setTimeout>>();
  let queue = Promise.resolve();
  let runsOwed = 0;
  let isArmed = false;
  let movedAt = 0;

  function arm(at: number) {
    isArmed = true;
    alarm.set(Math.max(at, Date.now() + IDLE_MS)).catch(() => (isArmed = false));
  }

  async function run(occasion: Occasion) {
    const retryAt = await exchange(host, sync, occasion).catch(() => Date.now() + RETRY_MS);
    runsOwed--;
    if (retryAt !== undefined) return arm(retryAt);
    if (timers.size + runsOwed > 0) return arm(0);
    isArmed = false;
    await alarm.clear().catch(() => undefined);
  }

  function schedule(occasion: Occasion, delay: number) {
    if (!isArmed) arm(0);
    if (timers.has(occasion)) return;
    const fire = () => {
      timers.delete(occasion);
      runsOwed++;
      queue = queue.then(() => run(occasion));
    };
    timers.set(occasion, setTimeout(fire, delay));
  }

  host.local.watch((keys) => {
    if (keys.includes('left') || keys.includes(LEDGER_KEY)) schedule('end', END_MS);
    if (!keys.some((key) => key === 'settings' || key.startsWith('move:'))) return;
    movedAt = Date.now();
    clearTimeout(timers.get('pause'));
    timers.delete('pause');
    schedule('pause', PAUSE_MS);
  });

  sync.watch(() => {
    schedule('arrival', 0);
    schedule('pause', PAUSE_MS);
  });

  alarm.listen(() => {
    isArmed = false;
    if (Math.abs(Date.now() - movedAt) < IDLE_MS) arm(0);
    else schedule('end', 0);
  });
}
