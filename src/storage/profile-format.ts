// A profile or a part of one, as a sync record or a backup holds it. It is a released format: see docs/formats.md.
import type { Parsed } from '../engine/parsed.ts';
import type { Choices } from '../game/choices.ts';
import { isOffered, type Line } from '../game/lines.ts';
import { isRecord } from '../game/order.ts';
import type { Profile } from '../game/profile.ts';
import { replays } from '../game/timeline.ts';
import { listOf } from './checks.ts';
import { parseLedger } from './ledger-format.ts';
import { FORMAT, isChoices, isLine, isNewer } from './save-format.ts';

/** Far above real use. Merging compares every line with every other. */
const MOST_LINES = 500;
const MOST_CHOICES = 100;

/** An error completes the sentence "This record ...". */
export function parseProfile(value: unknown): Parsed<Profile> {
  if (isNewer(value)) return { error: 'comes from a newer version of Spider Tab' };
  if (!isRecord(value) || value.v !== FORMAT) return { error: 'has no known format number' };
  const { lines = [], choices = {}, ledger: storedLedger = {} } = value;
  const ledger = parseLedger(storedLedger);
  if (!ledger) return { error: 'has damaged statistics' };
  if (!isChoices(choices) || Object.keys(choices).length > MOST_CHOICES) return { error: 'has damaged settings' };
  if (Array.isArray(lines) && lines.length > MOST_LINES) return { error: `has more than ${MOST_LINES} games in it` };
  const isSound = (line: unknown) => isLine(line) && !isOffered(line) && replays(line.game);
  if (!listOf(isSound)(lines)) return { error: 'has a damaged game' };
  return { value: { lines: lines as Line[], choices: choices as Choices, ledger } };
}
