import { isSame } from '../../game/order.ts';
import { mergeProfiles } from '../../game/profile.ts';
import { tidy } from '../../game/results/ledger.ts';
import type { Area, Host } from '../host.ts';
import { updateProfile } from '../profile-store.ts';
import { planWrites, type Plan } from './plan.ts';
import { readRecords, TOTAL_QUOTA, totalSize, type Records } from './records.ts';
import { readStatus, STATUS_KEY, type SyncStatus } from './status.ts';

// Chromium allows 100 uploads and then one per 100 s, shared by all extensions, and delays more without a word.
const BURST = 80;
const REFILL_MS = 110_000;
/** Uploads that a mere pause may not use, so that leaving the tab or ending a game is still published at once. */
const RESERVE = 20;
export const RETRY_MS = 60_000;

/** Only take in what came; publish after a pause in play; or publish because the player has left or finished. */
export type Occasion = 'arrival' | 'pause' | 'end';

async function apply(sync: Area, { set, remove }: Plan, { items }: Records) {
  const keys = Object.keys(set);
  // A record normally goes only once its successor is there. Over the quota, though, every `set` fails.
  const isCramped = Math.max(totalSize(items), totalSize({ ...items, ...set })) > TOTAL_QUOTA;
  if (isCramped) await sync.remove([...remove, ...keys]);
  if (keys.length > 0) await sync.set(set);
  if (!isCramped && remove.length > 0) await sync.remove(remove);
}

/** Merges sync into the local data, then publishes what sync lacks. Returns when to try again, if anything is left. */
export async function exchange(host: Host, sync: Area, occasion: Occasion): Promise<number | undefined> {
  let status = readStatus(await host.local.get([STATUS_KEY]));
  async function report(change: Partial<SyncStatus>) {
    const before = status;
    status = { ...status, ...change };
    if (!isSame(before, status)) await host.local.set({ [STATUS_KEY]: status });
  }

  const records = await sync.get(null).then(readRecords, () => undefined);
  let hasNews = false as boolean;
  const profile = await updateProfile(host, (local) => {
    const merged = mergeProfiles(local, records?.profile ?? local);
    hasNews = !isSame({ ...merged, ledger: tidy(merged.ledger) }, { ...local, ledger: tidy(local.ledger) });
    return merged;
  });
  const now = Date.now();
  const fail = (change = {}) => report({ ...change, state: 'failing' }).then(() => now + RETRY_MS);
  if (!records) return fail();

  await report({
    unreadable: Object.keys(records.items).length - records.parts.size,
    ...(hasNews && { heardAt: now }),
  });
  const plan = planWrites(profile, records);
  const settled = plan.isFull ? 'full' : 'published';
  if (!plan.isDue) return report({ state: settled }).then(() => undefined);

  // The upper bound keeps a clock that was set back from stopping uploads.
  const restedAt = Math.min(Math.max(status.restedAt, now), now + (BURST + 1) * REFILL_MS);
  const allowedAt = restedAt - (BURST - 1 - (occasion === 'end' ? 0 : RESERVE)) * REFILL_MS;
  if (occasion === 'arrival' || allowedAt > now) {
    await report({ restedAt, state: status.state === 'failing' ? 'failing' : 'waiting' });
    return occasion === 'end' ? allowedAt : now;
  }

  // Paid for first, in case the worker is stopped halfway.
  await report({ state: 'waiting', restedAt: restedAt + (plan.remove.length > 0 ? 2 : 1) * REFILL_MS });
  return apply(sync, plan, records).then(
    () => report({ state: settled, publishedAt: now }).then(() => undefined),
    () => fail({ restedAt }),
  );
}
