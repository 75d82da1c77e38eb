import { settingsOf } from '../game/choices.ts';
import type { Game } from '../game/game.ts';
import { MODES, type Mode } from '../game/mode.ts';
import { figuresOf, type Figures } from '../game/results/figures.ts';
import { EMPTY_LEDGER, type Ledger } from '../game/results/ledger.ts';
import type { DeviceSettings, Settings } from '../game/settings.ts';
import { inSight, mergeSlots, modeIndex } from '../game/slot.ts';
import type { Host, Items } from './host.ts';
import { LEDGER_KEY, readLedger, REPAIR_KEY, withFinishes } from './local-ledger.ts';
import { readChoices, readDevice, readMode, slotKeys, storedSlots } from './save-format.ts';
import { readStatus, STATUS_KEY, type SyncStatus } from './sync/status.ts';

/** What the statistics and the popup show. It comes from one read, and changes nothing. */
export interface Overview {
  readonly ledger: Ledger;
  /** In the order of `MODES`. */
  readonly figures: readonly Figures[];
  readonly mode: Mode;
  /** Not yet known to replay. */
  readonly game: Game | undefined;
  readonly settings: Settings;
  readonly device: DeviceSettings;
  readonly status: SyncStatus;
  readonly isLedgerUnreadable: boolean;
  /** When damaged statistics were last set aside, or 0. */
  readonly repairedAt: number;
}

const OVERVIEW_KEYS = [LEDGER_KEY, REPAIR_KEY, STATUS_KEY, 'mode', 'settings', 'device', ...MODES.flatMap(slotKeys)];

function overviewOf(items: Items): Overview {
  const mode = readMode(items);
  const slots = MODES.map((each) => {
    const [first, second] = storedSlots(items, each);
    return first && second ? mergeSlots(first, second) : first;
  });
  const slot = slots[modeIndex(mode)];
  const stored = readLedger(items);
  // A win is saved with its move, a moment before it reaches the ledger.
  const ledger = withFinishes(
    stored ?? EMPTY_LEDGER,
    slots.flatMap((each) => each ?? []),
  );
  return {
    ledger,
    figures: MODES.map((each) => figuresOf(ledger, each)),
    mode,
    game: slot && inSight(slot)[0]?.game,
    settings: settingsOf(readChoices(items)),
    device: readDevice(items),
    status: readStatus(items),
    isLedgerUnreadable: !stored,
    repairedAt: Number(items[REPAIR_KEY]) || 0,
  };
}

export const readOverview = (host: Host): Promise<Overview> => host.local.get(OVERVIEW_KEYS).then(overviewOf);

/** 0 if the storage cannot be read. */
export const currentStreak = (host: Host, mode: Mode): Promise<number> =>
  readOverview(host).then(
    ({ figures }) => figures[modeIndex(mode)]!.streak,
    () => 0,
  );
