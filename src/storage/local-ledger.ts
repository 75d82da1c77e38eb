import { isRecord } from '../game/order.ts';
import { EMPTY_LEDGER, record, type Ledger } from '../game/results/ledger.ts';
import type { Slot } from '../game/slot.ts';
import type { Items } from './host.ts';
import { parseLedger } from './ledger-format.ts';
import { FORMAT } from './save-format.ts';

export const LEDGER_KEY = 'results';
/** When a damaged ledger was last set aside. */
export const REPAIR_KEY = 'results-set-aside';

/** Nothing if the stored ledger is damaged or newer. */
export function readLedger({ [LEDGER_KEY]: stored }: Items): Ledger | undefined {
  if (stored === undefined) return EMPTY_LEDGER;
  return isRecord(stored) && stored.v === FORMAT && stored.ledger ? parseLedger(stored.ledger) : undefined;
}

export const unrecorded = ({ finishes, recordedAt }: Slot) => finishes.filter(({ at }) => at > recordedAt);

export const withFinishes = (ledger: Ledger, slots: readonly Slot[]): Ledger =>
  slots
    .flatMap(unrecorded)
    .sort((a, b) => a.at - b.at)
    .reduce(record, ledger);
