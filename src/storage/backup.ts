import type { Parsed } from '../engine/parsed.ts';
import { counted } from '../game/counted.ts';
import { dayOf, isoDay } from '../game/day.ts';
import { MODES } from '../game/mode.ts';
import { isRecord, isSame } from '../game/order.ts';
import { mergeProfiles, type Profile } from '../game/profile.ts';
import { figuresOf } from '../game/results/figures.ts';
import { EMPTY_LEDGER, reset, restore, tidy } from '../game/results/ledger.ts';
import type { Host } from './host.ts';
import { makeLedger } from './ledger-format.ts';
import { parseProfile } from './profile-format.ts';
import { updateProfile } from './profile-store.ts';
import { versioned } from './save-format.ts';

const APP = 'spider-tab';
/** Ten years of heavy play take about 60 KB. */
const MOST_MEGABYTES = 2;

export async function exportBackup(host: Host): Promise<File> {
  const { lines, choices, ledger } = await updateProfile(host);
  const now = new Date();
  const backup = {
    app: APP,
    ...versioned({ exported: now.toISOString() }),
    choices,
    lines,
    ledger: makeLedger(ledger),
  };
  const name = `${APP}-${isoDay(dayOf(now))}.json`;
  return new File([JSON.stringify(backup, undefined, 1)], name, { type: 'application/json' });
}

/** An error completes a sentence that starts with the file's name. */
function parseBackup(text: string): Parsed<Profile> {
  const foreign = { error: 'is not a Spider Tab backup' };
  if (text.trim() === '') return { error: 'is empty' };
  try {
    const value: unknown = JSON.parse(text);
    return isRecord(value) && value.app === APP ? parseProfile(value) : foreign;
  } catch {
    const isOurs = text.includes(`"${APP}"`) || `{"app":"${APP}"`.startsWith(text.replace(/\s/g, ''));
    return isOurs ? { error: 'is cut off or damaged: it is not complete JSON' } : foreign;
  }
}

/** Windows editors may save UTF-16, which `file.text()` would garble. */
async function readText(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes);
}

const gamesPlayed = ({ ledger }: Profile) => MODES.reduce((sum, mode) => sum + figuresOf(ledger, mode).played, 0);

/** Merges a backup in, and says in a sentence what came of it. A refused file changes nothing. */
export async function importBackup(host: Host, file: File): Promise<Parsed<string>> {
  const { value: backup, error } =
    file.size > MOST_MEGABYTES * 2 ** 20
      ? { error: `is too large: a backup is under ${MOST_MEGABYTES} MB` }
      : parseBackup(await readText(file));
  if (!backup) return { error: `“${file.name}” ${error}. Nothing was changed.` };

  let before = backup;
  const after = await updateProfile(host, (local) => {
    before = { ...local, ledger: tidy(local.ledger) };
    return {
      ...mergeProfiles(local, { ...backup, ledger: EMPTY_LEDGER }),
      ledger: restore(local.ledger, backup.ledger),
    };
  });
  if (isSame(before, after)) return { value: `Everything in “${file.name}” was already here.` };
  // Has it published at once. If this write fails, the publisher's next look finds the change.
  await host.local.set({ left: Date.now() }).catch(() => undefined);
  const added = gamesPlayed(after) - gamesPlayed(before);
  return { value: `Merged “${file.name}”: ${counted(added, 'more result')}.` };
}

export const resetStatistics = (host: Host): Promise<unknown> =>
  updateProfile(host, (profile) => ({ ...profile, ledger: reset(profile.ledger) }));
