import { mergeChoices, type Choices } from './choices.ts';
import { mergeLines, type Line } from './lines.ts';
import { EMPTY_LEDGER, mergeLedgers, type Ledger } from './results/ledger.ts';

/** All that follows the player. A sync record is a part of one, and a backup is a whole one. */
export interface Profile {
  /** Of every mode. Modes share no author, so their lines never supersede each other. */
  readonly lines: readonly Line[];
  readonly ledger: Ledger;
  readonly choices: Choices;
}

export const EMPTY_PROFILE: Profile = { lines: [], ledger: EMPTY_LEDGER, choices: {} };

/** Commutative, associative and idempotent. */
export const mergeProfiles = (a: Profile, b: Profile): Profile => ({
  lines: mergeLines(a.lines, b.lines),
  ledger: mergeLedgers(a.ledger, b.ledger),
  choices: mergeChoices(a.choices, b.choices),
});
