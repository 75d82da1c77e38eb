import { isRecord } from '../../game/order.ts';
import type { Items } from '../host.ts';

export const STATUS_KEY = 'sync';

/** What the publisher knows. The browser never says whether sync is on, so "published" means handed to it. */
export interface SyncStatus {
  readonly state: 'published' | 'waiting' | 'full' | 'failing';
  readonly publishedAt: number;
  /** When something new last came in. */
  readonly heardAt: number;
  /** Records that are damaged or from a newer version. */
  readonly unreadable: number;
  /** When the upload budget will be whole again. */
  readonly restedAt: number;
}

const FRESH: SyncStatus = { state: 'published', publishedAt: 0, heardAt: 0, unreadable: 0, restedAt: 0 };

export function readStatus({ [STATUS_KEY]: stored }: Items): SyncStatus {
  const isSound =
    isRecord(stored) && Object.entries(FRESH).every(([name, value]) => typeof stored[name] === typeof value);
  return isSound ? (stored as unknown as SyncStatus) : FRESH;
}
