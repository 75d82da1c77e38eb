import { fitsOn, followsInSuit, RUN_LENGTH } from './cards.ts';
import type { Position, Shift } from './position.ts';
import { runLength } from './runs.ts';

/** The cheapest way to move a stretch of the run: park the cards from `split` on, move the rest, fetch them back. */
interface Way {
  readonly length: number;
  readonly split: number;
}

/**
 * Legal moves that carry `count` descending cards of any suits from one column to another and leave all else as it was,
 * or nothing if there is too little room. This is the Tower of Hanoi, with empty columns and free cards as pegs.
 */
export function planMixedMove({ columns }: Position, from: number, to: number, count: number): Shift[] | undefined {
  const source = columns[from];
  const target = columns[to]?.up;
  if (!source || !target || from === to || count < 1 || count > source.up.length) return undefined;
  const run = source.up.slice(-count);
  if (run.some((card, i) => i > 0 && !fitsOn(card, run[i - 1]!))) return undefined;
  if (target.length > 0 && !fitsOn(run[0]!, target.at(-1)!)) return undefined;

  /** For each card, a column whose top card takes it without finishing a run, or -1. */
  const perches = run.map((card, i) =>
    columns.findIndex(
      ({ up }) => up.length > 0 && fitsOn(card, up.at(-1)!) && runLength([...up, ...run.slice(i)]) < RUN_LENGTH,
    ),
  );
  let changes = 0;
  const suitChanges = run.map((card, i) => (changes += +(i > 0 && !followsInSuit(card, run[i - 1]!))));
  const ways = new Map<number, Way>();

  /** `leaves` is 1 if the stretch leaves an empty column behind it, and `enters` is 1 if it goes to one. */
  function bestWay(start: number, end: number, spares: number, leaves: number, enters: number): Way {
    const fewest = 2 * (suitChanges[end - 1]! - suitChanges[start]!) + 1;
    if (fewest === 1) return { length: 1, split: end };
    const key = (((start * 16 + end) * 16 + spares) * 2 + leaves) * 2 + enters;
    let best = ways.get(key);
    if (best) return best;
    best = { length: Infinity, split: end };
    for (let split = start + 1; split < end && best.length > fewest; split++) {
      const used = +(perches[split]! < 0);
      if (used > spares) continue;
      const length =
        bestWay(split, end, spares - used + enters, 0, used).length +
        bestWay(start, split, spares - used, leaves, enters).length +
        bestWay(split, end, spares - used + leaves, used, 0).length;
      if (length < best.length) best = { length, split };
    }
    ways.set(key, best);
    return best;
  }

  const gaps = columns.flatMap(({ up }, column) => (up.length === 0 && column !== to ? [column] : []));
  const leavesGap = +(source.down.length === 0 && source.up.length === count);
  const entersGap = +(target.length === 0);
  if (bestWay(0, count, gaps.length, leavesGap, entersGap).length === Infinity) return undefined;

  function carry(
    start: number,
    end: number,
    at: number,
    onto: number,
    free: number[],
    leaves: number,
    enters: number,
  ): Shift[] {
    const { split } = bestWay(start, end, free.length, leaves, enters);
    if (split === end) return [[at, onto, end - start]];
    const used = +(perches[split]! < 0);
    const parking = used ? free[0]! : perches[split]!;
    const rest = free.slice(used);
    return [
      ...carry(split, end, at, parking, enters ? [...rest, onto] : rest, 0, used),
      ...carry(start, split, at, onto, rest, leaves, enters),
      ...carry(split, end, parking, onto, leaves ? [...rest, at] : rest, used, 0),
    ];
  }
  return carry(0, count, from, to, gaps, leavesGap, entersGap);
}
