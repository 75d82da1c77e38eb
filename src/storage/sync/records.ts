import type { Line } from '../../game/lines.ts';
import { EMPTY_PROFILE, mergeProfiles, type Profile } from '../../game/profile.ts';
import type { Ledger } from '../../game/results/ledger.ts';
import type { Items } from '../host.ts';
import { makeLedger } from '../ledger-format.ts';
import { parseProfile } from '../profile-format.ts';
import { versioned } from '../save-format.ts';

export const ITEM_QUOTA = 8192;
export const TOTAL_QUOTA = 102_400;
/** Room for a record's key and the braces around its sections. */
const RECORD_OVERHEAD = 120;

/** Bytes as Chromium counts them: it writes a number beyond 32 bits with `.0` or an exponent, and escapes `<`. */
export function sizeOf(key: string, value: unknown): number {
  const json = JSON.stringify(value).replace(/(?<=[:,[])\d{10,}|</g, '$&12345');
  return new TextEncoder().encode(key + json).length;
}

export const totalSize = (items: Items): number =>
  Object.entries(items).reduce((sum, [key, value]) => sum + sizeOf(key, value), 0);

/** What the sync area holds. */
export interface Records {
  readonly items: Items;
  /** The items that could be read. The others are damaged, newer or not ours, and are left alone. */
  readonly parts: ReadonlyMap<string, Profile>;
  readonly profile: Profile;
}

export function readRecords(items: Items): Records {
  const parts = new Map<string, Profile>();
  for (const [key, item] of Object.entries(items)) {
    const { value } = parseProfile(item);
    if (value) parts.set(key, value);
  }
  return { items, parts, profile: [...parts.values()].reduce(mergeProfiles, EMPTY_PROFILE) };
}

export const lineRecord = (line: Line) => versioned({ lines: [line] });

type Branch = { [key: string]: unknown };

const leaves = (path: string[], branch: object) =>
  Object.entries(branch)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([key, value]: [string, unknown]) => ({ path, key, value }));

/** A ledger as records that are each a ledger. Equal ledgers give equal records; what matters most comes first. */
export function ledgerRecords(ledger: Ledger): object[] {
  const { erased, past, recent, outcomes } = makeLedger(ledger);
  const entries = [
    ...leaves(['erased'], erased),
    ...leaves(['past'], past),
    ...leaves(['recent'], recent),
    ...leaves([], outcomes).flatMap(({ key }) => leaves(['outcomes', key], outcomes[key]!)),
  ];
  const parts: Branch[] = [];
  let room = 0;
  for (const { path, key, value } of entries) {
    const size = sizeOf(`"${key}":,`, value) + (path[1] ? `"${path[1]}":{},`.length : 0);
    if (size > room) {
      parts.push({});
      room = ITEM_QUOTA - RECORD_OVERHEAD;
    }
    room -= size;
    path.reduce((branch, name) => (branch[name] ??= {}) as Branch, parts.at(-1)!)[key] = value;
  }
  return parts.map((part) => versioned({ ledger: part }));
}
