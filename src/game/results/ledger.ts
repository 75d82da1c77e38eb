import { higher, mergeKeyed, type Keyed } from '../order.ts';
import { LAST_DAY, type Finish } from '../slot.ts';
import { endBit, firstBit, hasBit, mergeBits, withBit, withoutBitsBelow, type Bits } from './bits.ts';
import { byOrder, isWin, mergeResults, splitId, type Result } from './result.ts';
import { mergeSummaries, NO_SUMMARY, summarise, type Summary } from './summary.ts';

/** At least this many of the latest results keep their details and their place in the order. */
export const HORIZON = 300;
/** Results are summarised in batches, so that most games leave the summaries alone. */
const BATCH = 20;
/** The shortest day that daylight saving makes. */
const SHORTEST_DAY_SECONDS = 23 * 3600;

/** An author's games below this number were erased by a reset. The later revision stands. */
export type Erasure = readonly [revision: number, below: number];

/** Every result of every device. */
export interface Ledger {
  /** By author. Game n has bit 2n + 1 if won, and bit 2n unless won cleanly: a loss and a win merge to a win. */
  readonly outcomes: Keyed<Bits>;
  /** By game id. */
  readonly recent: Keyed<Result>;
  /** By the id of a game in the summary. A reset that erases that game erases the summary. */
  readonly past: Keyed<Summary>;
  /** By author. */
  readonly erased: Keyed<Erasure>;
}

export const EMPTY_LEDGER: Ledger = { outcomes: {}, recent: {}, past: {}, erased: {} };

export const mergeLedgers = (a: Ledger, b: Ledger): Ledger => ({
  outcomes: mergeKeyed(a.outcomes, b.outcomes, mergeBits),
  recent: mergeKeyed(a.recent, b.recent, mergeResults),
  past: mergeKeyed(a.past, b.past, mergeSummaries),
  erased: mergeKeyed(a.erased, b.erased, (x, y) => higher(x, y, (erasure) => erasure)),
});

export const inOrder = (ledger: Ledger): Result[] => Object.values(ledger.recent).sort(byOrder);

function isErased({ erased }: Ledger, id: string) {
  const [author, number] = splitId(id);
  return number < (erased[author]?.[1] ?? 0);
}

export function record(ledger: Ledger, { at, playedMs, ...finish }: Finish): Ledger {
  const [author, number] = splitId(finish.id);
  let bits = ledger.outcomes[author] ?? {};
  const isSettled = hasBit(bits, 2 * number + 1) || (hasBit(bits, 2 * number) && !isWin(finish));
  if (isSettled || isErased(ledger, finish.id)) return ledger;
  if (isWin(finish)) bits = withBit(bits, 2 * number + 1);
  if (finish.outcome !== 'clean') bits = withBit(bits, 2 * number);

  const known = inOrder(ledger);
  const now = Math.floor(at / 1000);
  const lastWin = known.findLast(isWin);
  const result = {
    ...finish,
    day: Math.max(0, Math.min(finish.day, LAST_DAY)),
    order: Math.max(now, (known.at(-1)?.order ?? 0) + 1),
    seconds: Math.max(1, Math.floor(playedMs / 1000)),
    skipsDay: lastWin?.day === finish.day - 2 && now > lastWin.order && now - lastWin.order < SHORTEST_DAY_SECONDS,
  };
  return {
    ...ledger,
    outcomes: { ...ledger.outcomes, [author]: bits },
    recent: { ...ledger.recent, [finish.id]: result },
  };
}

/** Drops what a reset erased, and summarises what is past the horizon. Do it after merging. */
export function tidy(ledger: Ledger): Ledger {
  const outcomes = Object.entries(ledger.outcomes)
    .map(([author, bits]): [string, Bits] => {
      const below = ledger.erased[author]?.[1];
      return [author, below ? withoutBitsBelow(bits, 2 * below) : bits];
    })
    .filter(([, bits]) => Object.keys(bits).length > 0);

  const byMode = new Map<string | undefined, [id: string, summary: Summary]>();
  for (const id of Object.keys(ledger.past).sort()) {
    const [firstId = id, summary = NO_SUMMARY] = byMode.get(id[0]) ?? [];
    if (!isErased(ledger, id)) byMode.set(id[0], [firstId, mergeSummaries(summary, ledger.past[id]!)]);
  }

  const results = inOrder(ledger).filter(({ id }) => !isErased(ledger, id));
  const edge = results.length > HORIZON + BATCH ? results.at(-HORIZON)!.order : 0;
  const isPast = ({ id, order }: Result) => order < edge || order <= (byMode.get(id[0])?.[1].through ?? -1);
  const old = results.filter(isPast);
  const recent = results.filter((result) => !isPast(result));
  for (const mode of new Set(old.map(({ id }) => id[0]))) {
    const ofMode = old.filter(({ id }) => id[0] === mode);
    const [id = ofMode[0]!.id, summary = NO_SUMMARY] = byMode.get(mode) ?? [];
    byMode.set(mode, [id, summarise(summary, ofMode)]);
  }

  return {
    outcomes: Object.fromEntries(outcomes),
    recent: Object.fromEntries(recent.map((result) => [result.id, result])),
    past: Object.fromEntries(byMode.values()),
    erased: ledger.erased,
  };
}

/** One more than the highest number of this author's games that the ledger has heard of. */
export const gamesKnown = (ledger: Ledger, author: string): number =>
  Math.max(Math.ceil(endBit(ledger.outcomes[author] ?? {}) / 2), ledger.erased[author]?.[1] ?? 0);

function withErasure(ledger: Ledger, author: string, below: number): Ledger {
  const [revision = 0, before = 0] = ledger.erased[author] ?? [];
  return below === before ? ledger : { ...ledger, erased: { ...ledger.erased, [author]: [revision + 1, below] } };
}

/** Erases every result that this ledger knows. One that is still on its way from another device survives. */
export function reset(ledger: Ledger): Ledger {
  const ends = [
    ...Object.keys(ledger.outcomes).map((author) => [author, gamesKnown(ledger, author) - 1] as const),
    // Sync keys arrive one by one, so details can be here before their outcomes.
    ...Object.keys({ ...ledger.recent, ...ledger.past }).map(splitId),
  ];
  const highest = new Map(ends.sort((a, b) => a[1] - b[1]));
  return tidy([...highest].reduce((next, [author, last]) => withErasure(next, author, last + 1), ledger));
}

/** Takes back any reset that would hide results of a backup. The backup's own resets erase nothing here. */
export function restore(ledger: Ledger, backup: Ledger): Ledger {
  const { outcomes, recent, past } = tidy(backup);
  let restored = ledger;
  for (const [author, bits] of Object.entries(outcomes)) {
    const first = Math.floor(firstBit(bits) / 2);
    if (first < (ledger.erased[author]?.[1] ?? 0)) restored = withErasure(restored, author, first);
  }
  return mergeLedgers(restored, { outcomes, recent, past, erased: {} });
}
