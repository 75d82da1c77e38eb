import { useState } from 'preact/hooks';
import { grouped } from '../../game/counted.ts';
import { dayOf } from '../../game/day.ts';
import type { Kind } from '../../game/mode.ts';
import { daysWon, dayStreak } from '../../game/results/figures.ts';
import type { Overview } from '../../storage/overview.ts';
import { figureColumns } from './figure-columns.ts';
import { Switcher } from './switcher.tsx';
import { KIND_NAMES } from './words.ts';

export function FigureTable({ overview }: { overview: Overview }) {
  const [picked, pick] = useState<Kind>();
  const kind = picked ?? overview.mode.kind;
  return (
    <div>
      <Switcher label="Kind of game" names={KIND_NAMES} chosen={kind} onChoose={pick} />
      <div class="figures" dangerouslySetInnerHTML={{ __html: figureColumns(overview.figures, kind) }} />
    </div>
  );
}

export function DayStreak({ overview }: { overview: Overview }) {
  const days = dayStreak(daysWon(overview.figures), dayOf(new Date()));
  return (
    <p class={days > 0 ? 'day-streak lit' : 'day-streak'}>
      <svg viewBox="0 0 16 20" aria-hidden="true">
        <path d="M8 0c1 5 7 7 7 13a7 7 0 0 1-14 0c0-3 1.5-5 3-6 0 2 1 3 2 3 1-3 0-7 2-10z" />
      </svg>
      <b data-stat="day-streak">{grouped(days)}</b> day streak
    </p>
  );
}
