import { MODES } from '../game/mode.ts';
import { isRecord } from '../game/order.ts';
import { figuresOf } from '../game/results/figures.ts';
import { EMPTY_LEDGER, record, type Ledger } from '../game/results/ledger.ts';
import type { Slot } from '../game/slot.ts';
import type { Items } from './host.ts';
import { makeLedger, parseLedger } from './ledger-format.ts';
import { FORMAT, versioned } from './save-format.ts';
import { makeTotals, TOTALS_KEY } from './totals-cache.ts';

export const LEDGER_KEY = 'results';
/** When a damaged ledger was last set aside. */
export const REPAIR_KEY = 'results-set-aside';

/** Nothing if the stored ledger is damaged or newer. */
export function readLedger({ [LEDGER_KEY]: stored }: Items): Ledger | undefined {
  if (stored === undefined) return EMPTY_LEDGER;
  return isRecord(stored) && stored.v === FORMAT && stored.ledger ? parseLedger(stored.ledger) : undefined;
}

/** The ledger, and beside it the few numbers that the popup paints first. */
export const ledgerItems = (ledger: Ledger): Items => ({
  [LEDGER_KEY]: versioned({ ledger: makeLedger(ledger) }),
  [TOTALS_KEY]: makeTotals(MODES.map((mode) => figuresOf(ledger, mode))),
});

export const unrecorded = ({ finishes, recordedAt }: Slot) => finishes.filter(({ at }) => at > recordedAt);

export const withFinishes = (ledger: Ledger, slots: readonly Slot[]): Ledger =>
  slots
    .flatMap(unrecorded)
    .sort((a, b) => a.at - b.at)
    .reduce(record, ledger);
