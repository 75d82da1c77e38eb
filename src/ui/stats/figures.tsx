import { useState } from 'preact/hooks';
import { counted, grouped } from '../../game/counted.ts';
import { clockText } from '../../game/clock-text.ts';
import { dayOf } from '../../game/day.ts';
import { modeKey, MODES, type Kind } from '../../game/mode.ts';
import { daysWon, dayStreak, winningScore, type Figures } from '../../game/results/figures.ts';
import type { Overview } from '../../storage/overview.ts';
import { Switcher } from './switcher.tsx';
import { KIND_NAMES } from './words.ts';
import './figures.css';

/** All but a perfect record stays under 100%. */
const winRate = ({ won, played }: Figures) => `${Math.min(Math.round((100 * won) / played), won < played ? 99 : 100)}%`;

const ROWS: [stat: string, label: string, text: (figures: Figures) => string | false][] = [
  ['played', 'Played', ({ played }) => grouped(played)],
  ['won', 'Won', ({ won }) => grouped(won)],
  ['win-rate', 'Win rate', (figures) => figures.played > 0 && winRate(figures)],
  ['clean', 'Clean wins', ({ clean }) => grouped(clean)],
  ['streak', 'Win streak', ({ streak }) => grouped(streak)],
  ['best-streak', 'Best streak', ({ bestStreak }) => grouped(bestStreak)],
  ['best-score', 'Best score', ({ fewestMoves }) => fewestMoves > 0 && grouped(winningScore(fewestMoves))],
  ['fewest-moves', 'Fewest moves', ({ fewestMoves }) => fewestMoves > 0 && grouped(fewestMoves)],
  ['fastest', 'Fastest time', ({ fastestSeconds }) => fastestSeconds > 0 && clockText(fastestSeconds * 1000)],
];

/** Each mode is a list of its own, and the lists stand side by side to look like a table. */
export function FigureTable({ overview }: { overview: Overview }) {
  const [picked, pick] = useState<Kind>();
  const kind = picked ?? overview.mode.kind;
  return (
    <div>
      <Switcher label="Kind of game" names={KIND_NAMES} chosen={kind} onChoose={pick} />
      <div class="figures">
        <div aria-hidden="true">
          {ROWS.map(([, label]) => (
            <div>{label}</div>
          ))}
        </div>
        {MODES.map((mode, index) => (
          <div data-mode={modeKey(mode)} hidden={mode.kind !== kind}>
            <b>{counted(mode.suits, 'suit')}</b>
            <dl>
              {ROWS.map(([stat, label, text]) => (
                <>
                  <dt class="unseen">{label}</dt>
                  <dd data-stat={stat}>{text(overview.figures[index]!) || '–'}</dd>
                </>
              ))}
            </dl>
          </div>
        ))}
      </div>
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
