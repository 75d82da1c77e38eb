// npm run prove: wins the numbered deals in ever wider passes and lists the rest. Stop it at any time; it resumes.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import * as v from 'valibot';
import { SUIT_COUNTS, type SuitCount } from '../engine/cards.ts';
import { LAST_PROVED_DEAL } from '../engine/proved-deals.ts';
import { freshProgress, proveSome, unprovedIn, widthOfPass, type Progress } from './solver/proving.ts';
import { countFlag, readFlags } from './flags.ts';

const CACHE = new URL('../../.cache/', import.meta.url);
const PROGRESS_FILE = new URL('prove.json', CACHE);
const UNPROVED_FILE = new URL('../engine/unproved-deals.json', import.meta.url);
const SAVE_EVERY_MS = 5000;

const { passes, width } = readFlags({ passes: v.optional(countFlag, '14'), width: v.optional(countFlag, '150000') });

/** By renaming, so that being stopped never leaves half a file. */
function save(file: URL, value: object): void {
  const draft = new URL('prove.draft', CACHE);
  writeFileSync(draft, `${JSON.stringify(value)}\n`);
  renameSync(draft, file);
}

const bySuits = <T>(valueFor: (suits: SuitCount) => T) =>
  Object.fromEntries(SUIT_COUNTS.map((suits) => [suits, valueFor(suits)])) as Record<SuitCount, T>;

mkdirSync(CACHE, { recursive: true });
const progress = existsSync(PROGRESS_FILE)
  ? (JSON.parse(readFileSync(PROGRESS_FILE, 'utf8')) as Record<SuitCount, Progress>)
  : bySuits(() => freshProgress(LAST_PROVED_DEAL));

for (let pass = 0; pass < passes; pass++) {
  for (const suits of SUIT_COUNTS) {
    while (progress[suits].pass === pass && progress[suits].waiting.length > 0) {
      const deadline = performance.now() + SAVE_EVERY_MS;
      progress[suits] = proveSome(suits, progress[suits], width, () => performance.now() > deadline);
      save(PROGRESS_FILE, progress);
      const left = unprovedIn(progress[suits]).length;
      console.log(`${suits} suits, pass ${pass + 1}, width ${widthOfPass(suits, pass, width)}: ${left} unproved`);
    }
  }
}
save(
  UNPROVED_FILE,
  bySuits((suits) => unprovedIn(progress[suits])),
);
console.log('Saved the list. Run `npm run format` before committing.');
