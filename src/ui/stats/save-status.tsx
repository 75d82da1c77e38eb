import { counted } from '../../game/counted.ts';
import type { Overview } from '../../storage/overview.ts';
import { ago } from './words.ts';

const REPAIR_NOTICE_MS = 7 * 86_400_000;

/** The one line that matters most. The browser never says whether its sync is on, so nothing here claims that it is. */
export function statusLine({ status: { state, heardAt }, isLedgerUnreadable }: Overview, hasSync: boolean): string {
  if (isLedgerUnreadable) return 'The saved statistics cannot be read by this version.';
  if (!hasSync) return 'Saved in this browser only.';
  if (state === 'failing') return 'Saved here. Sync is refusing writes; trying again.';
  if (state === 'full') return 'Saved here. Sync is full, so a part is not in it.';
  return heardAt > 0 ? `Saved here. Another device seen ${ago(heardAt)}.` : 'Saved here. No other device seen yet.';
}

export function SaveStatus({ overview, hasSync }: { overview: Overview; hasSync: boolean }) {
  const { state, publishedAt, unreadable } = overview.status;
  const sentences = [
    statusLine(overview, hasSync),
    publishedAt > 0 && `Last handed to the browser’s sync ${ago(publishedAt)}.`,
    state === 'waiting' && 'Newer changes are waiting their turn.',
    hasSync && 'Games travel only while the browser’s own sync is on, which an extension cannot see.',
    unreadable > 0 && `Left alone in sync, as damaged or from a newer version: ${counted(unreadable, 'record')}.`,
    Date.now() - overview.repairedAt < REPAIR_NOTICE_MS &&
      `Damaged statistics were set aside ${ago(overview.repairedAt)}.`,
  ];
  return <p>{sentences.filter(Boolean).join(' ')}</p>;
}
