import { isInProgress } from '../../game/game.ts';
import type { Line } from '../../game/lines.ts';
import { isSame } from '../../game/order.ts';
import type { Profile } from '../../game/profile.ts';
import { lineLength } from '../../game/timeline.ts';
import { trimHistory } from '../../game/trim.ts';
import type { Items } from '../host.ts';
import { versioned } from '../save-format.ts';
import { ITEM_QUOTA, ledgerRecords, lineRecord, sizeOf, TOTAL_QUOTA, totalSize, type Records } from './records.ts';

/** How many moves of a game are synced: the first of these at which everything fits. */
const HISTORY_LIMITS = [3500, 1000, 100, 0];
/** Three for each mode. Older forks that nobody settles stay on the devices that have seen them. */
const MOST_LINES = 27;

/** The writes that bring the sync area up to date. */
export interface Plan {
  readonly set: Items;
  readonly remove: string[];
  /** False if it would only tidy up or tell of an untouched deal, which can wait for a real change. */
  readonly isDue: boolean;
  /** Something had to be left out. */
  readonly isFull: boolean;
}

const stampOf = ({ version, at, game }: Line) => [version, at, game.playedMs, game.assisted];

/** `profile` must already include all of `records`. */
export function planWrites(profile: Profile, { items, parts, profile: synced }: Records): Plan {
  const isForeign = (key: string) => Object.hasOwn(items, key) && !parts.has(key);
  const freeKey = (key: string): string => (isForeign(key) ? freeKey(`${key}+`) : key);
  const quota = TOTAL_QUOTA - totalSize(Object.fromEntries(Object.entries(items).filter(([key]) => isForeign(key))));
  const lines = new Map(profile.lines.slice(0, MOST_LINES).map((line) => [freeKey(`game:${line.by}`), line]));

  function recordOf(key: string, line: Line, limit: number): unknown {
    // Devices hold different amounts of history, and must not take turns to rewrite one version.
    const [there] = parts.get(key)?.lines ?? [];
    if (there && isSame(stampOf(there), stampOf(line)) && lineLength(there.game) <= limit) return items[key];
    const record = lineRecord({ ...line, game: trimHistory(line.game, limit) });
    const lower = HISTORY_LIMITS.find((other) => other < limit);
    return sizeOf(key, record) > ITEM_QUOTA && lower !== undefined ? recordOf(key, line, lower) : record;
  }

  const settings = Object.keys(profile.choices).length > 0 && {
    [freeKey('settings')]: versioned({ choices: profile.choices }),
  };
  const results = Object.fromEntries(
    ledgerRecords(profile.ledger).map((record, n) => [freeKey(`results:${n}`), record]),
  );
  let wanted: Items = {};
  for (const limit of HISTORY_LIMITS) {
    const games = Object.fromEntries([...lines].map(([key, line]) => [key, recordOf(key, line, limit)]));
    wanted = { ...settings, ...games, ...results };
    if (totalSize(wanted) <= quota) break;
  }

  let room = quota;
  const fitting = new Map<string, unknown>();
  for (const [key, record] of Object.entries(wanted)) {
    const size = sizeOf(key, record);
    if (size > Math.min(room, ITEM_QUOTA)) continue;
    room -= size;
    fitting.set(key, record);
  }

  const changed = [...fitting].filter(([key, record]) => !isSame(items[key], record));
  const isSuperseded = (line: Line) => !profile.lines.some(({ version }) => isSame(version, line.version));
  return {
    set: Object.fromEntries(changed),
    remove: [...parts.keys()].filter((key) => !fitting.has(key)),
    isDue:
      changed.some(([key]) => lines.get(key)?.game.started !== false) ||
      synced.lines.some((line) => isInProgress(line.game) && isSuperseded(line)),
    isFull: fitting.size < Object.keys(wanted).length,
  };
}
