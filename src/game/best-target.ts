import { followsInSuit } from '../engine/cards.ts';
import { planMixedMove } from '../engine/mixed-run.ts';
import { COLUMNS, type Position, type Shift } from '../engine/position.ts';
import { refusalOf } from '../engine/rules.ts';
import { runLength } from '../engine/runs.ts';

/** The legal moves that carry `count` cards over: one for a run of one suit, several for a mixed run. */
export function movesFor(position: Position, shift: Shift): readonly Shift[] | undefined {
  const refusal = refusalOf(position, shift);
  return refusal === 'not-a-run' ? planMixedMove(position, ...shift) : refusal ? undefined : [shift];
}

/** Where the cards can go, best first: their own suit (the longest run), another suit (the shortest), a gap. */
export function targetsFor(position: Position, from: number, count: number): number[] {
  const card = position.columns[from]!.up.at(-count)!;
  const merit = (to: number) => {
    const { up } = position.columns[to]!;
    if (up.length === 0) return 0;
    return followsInSuit(card, up.at(-1)!) ? 40 + runLength(up) : 20 - runLength(up);
  };
  const rightwards = [...COLUMNS.slice(from + 1), ...COLUMNS.slice(0, from)];
  return rightwards.filter((to) => movesFor(position, [from, to, count])).sort((a, b) => merit(b) - merit(a));
}
