// The ledger as it is stored, synced and exported. It is a released format: see docs/formats.md.
import { LAST_DEAL } from '../engine/deal.ts';
import type { Keyed } from '../game/order.ts';
import { PAGE_DIGITS } from '../game/results/bits.ts';
import { EMPTY_LEDGER, type Ledger } from '../game/results/ledger.ts';
import type { Result } from '../game/results/result.ts';
import { LAST_DAY, OUTCOMES } from '../game/slot.ts';
import { isWhole, keyed, listOf, matching, optional, shaped } from './checks.ts';
import { isAuthor, isGameCount, isId } from './save-format.ts';

/** Recent results are text, or they would take half of the sync quota. */
export type StoredLedger = Omit<Ledger, 'recent'> & { readonly recent: Keyed<string> };

const makeResult = ({ order, outcome, day, deal, moveCount, seconds, detail, skipsDay }: Result) =>
  [order, OUTCOMES.indexOf(outcome), day, deal, moveCount, seconds, detail, Number(skipsDay)]
    .map((number) => number.toString(36))
    .join(' ');

function parseResult(id: string, text: string): Result {
  const fields = text.split(' ');
  const field = (index: number) => parseInt(fields[index]!, 36);
  return {
    id,
    order: field(0),
    outcome: OUTCOMES[field(1)]!,
    day: field(2),
    deal: field(3),
    moveCount: field(4),
    seconds: field(5),
    detail: field(6),
    skipsDay: field(7) === 1,
  };
}

const isInRange = ({ order, day, deal, moveCount, seconds, detail }: Result) =>
  Math.max(day, detail) <= LAST_DAY && deal <= LAST_DEAL && isWhole(Math.max(order, moveCount, seconds));

const isPage = matching(new RegExp(`^[\\w-]{1,${PAGE_DIGITS}}$`));
const isDays = keyed(matching(/^[1-4]?\d$/), isPage);

const hasLedgerShape = shaped({
  outcomes: optional(keyed(isAuthor, keyed(matching(/^(0|[1-9]\d{0,4})$/), isPage))),
  recent: optional(keyed(isId, matching(/^[\da-z]{1,10} [0-3]( [\da-z]{1,10}){5} [01]$/))),
  past: optional(
    keyed(
      isId,
      shaped({
        count: isWhole,
        through: isWhole,
        streak: isWhole,
        bestStreak: isWhole,
        fewestMoves: isWhole,
        fastestSeconds: isWhole,
        days: isDays,
        dailies: isDays,
      }),
    ),
  ),
  erased: optional(keyed(isAuthor, (pair) => listOf(isGameCount)(pair) && (pair as unknown[]).length === 2)),
});

export const makeLedger = (ledger: Ledger): StoredLedger => ({
  ...ledger,
  recent: Object.fromEntries(Object.values(ledger.recent).map((result) => [result.id, makeResult(result)])),
});

/** Any section may be missing. */
export function parseLedger(value: unknown): Ledger | undefined {
  if (!hasLedgerShape(value)) return undefined;
  const stored = value as Partial<StoredLedger>;
  const results = Object.entries(stored.recent ?? {}).map(([id, text]) => parseResult(id, text));
  if (!results.every(isInRange)) return undefined;
  return { ...EMPTY_LEDGER, ...stored, recent: Object.fromEntries(results.map((result) => [result.id, result])) };
}
