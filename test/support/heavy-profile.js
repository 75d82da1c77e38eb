import { dayOf } from '../../src/game/day.ts';
import { modeKey, MODES } from '../../src/game/mode.ts';
import { withBit } from '../../src/game/results/bits.ts';
import { EMPTY_LEDGER, tidy } from '../../src/game/results/ledger.ts';
import { modeIndex } from '../../src/game/slot.ts';
import { ledgerItems } from '../../src/storage/local-ledger.ts';
import { slotKeys, versioned } from '../../src/storage/save-format.ts';
import { seededRandom } from './random-play.js';
import { longGame, setupOf } from './sample-games.js';

const DAYS = 3653;
const DEVICES = 3;
export const HEAVY_MODE = { kind: 'classic', suits: 4 };

const authorOf = (mode, install) => `${modeIndex(mode)}${String(install).padStart(6, 'i')}`;

/** Ten years of results in every mode. The retired installs each played a few weeks; three devices played the rest. */
function heavyLedger(gamesADay, retired, today) {
  const random = seededRandom(1);
  const below = (limit) => Math.floor(random() * limit);
  const outcomes = {};
  const begun = {};
  let ledger = EMPTY_LEDGER;
  let batch = {};
  for (let age = DAYS - 1; age >= 0; age--) {
    const day = today - age;
    const era = Math.floor((DAYS - age) / 30);
    for (let game = 0; game < gamesADay; game++) {
      const mode = MODES[below(MODES.length)];
      const author = authorOf(mode, era < retired ? DEVICES + era : below(DEVICES));
      const number = (begun[author] = (begun[author] ?? -1) + 1);
      const outcome = below(20) < mode.suits * 2 ? 'lost' : below(3) ? 'won' : 'clean';
      outcomes[author] ??= {};
      if (outcome !== 'lost') outcomes[author] = withBit(outcomes[author], 2 * number + 1);
      if (outcome !== 'clean') outcomes[author] = withBit(outcomes[author], 2 * number);
      const isQuick = mode.kind === 'quick';
      const moveCount = isQuick ? 18 + below(25) : 90 + mode.suits * 15 + below(140);
      const id = `${author}.${number}`;
      const detail = mode.kind === 'daily' ? day : isQuick ? 20 : 0;
      const [order, deal, seconds] = [(day - 1) * 86_400 + game, 1 + below(32_000), moveCount * (3 + below(4))];
      batch[id] = { id, outcome, order, day, deal, moveCount, seconds, detail, skipsDay: false };
    }
    if (age % 30 > 0) continue;
    ledger = tidy({ ...ledger, recent: { ...ledger.recent, ...batch } });
    batch = {};
  }
  return { ledger: { ...ledger, outcomes }, begun };
}

/**
 * What `storage.local` holds after ten games a day for ten years on three devices: a game under way in every mode,
 * and one of 3,000 moves on the table. `scale` multiplies the games a day and the length of that game.
 */
export function heavyProfile({ scale = 1, retired = 20, now = Date.now() } = {}) {
  const { ledger, begun } = heavyLedger(10 * scale, retired, dayOf(new Date(now)));
  const items = {
    mode: modeKey(HEAVY_MODE),
    ...ledgerItems(ledger),
    settings: versioned({ choices: { dimming: [true, now] } }),
  };
  for (const mode of MODES) {
    const author = authorOf(mode, 0);
    const isOnTable = modeKey(mode) === items.mode;
    const game = longGame(setupOf(mode, 7), isOnTable ? 3000 * scale : 60);
    const version = Object.fromEntries(
      Array.from({ length: DEVICES + retired }, (_, n) => [authorOf(mode, n), 99_999]),
    );
    const line = {
      game,
      id: `${author}.${begun[author] + 1}`,
      version,
      by: author,
      at: now - (isOnTable ? 1 : 2) * 3_600_000,
    };
    const slot = versioned({ author, begun: begun[author] + 2, lines: [line], finishes: [], recordedAt: 0 });
    for (const key of slotKeys(mode)) items[key] = slot;
  }
  return items;
}
