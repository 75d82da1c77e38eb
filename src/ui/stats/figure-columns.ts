// Plain HTML, so that the popup can paint its figures before it loads anything else. Only numbers go into it.
import { clockText } from '../../game/clock-text.ts';
import { counted, grouped } from '../../game/counted.ts';
import { modeKey, MODES, type Kind } from '../../game/mode.ts';
import { winningScore, type Totals } from '../../game/results/totals.ts';
import './figures.css';

/** All but a perfect record stays under 100%. */
const winRate = ({ won, played }: Totals) => `${Math.min(Math.round((100 * won) / played), won < played ? 99 : 100)}%`;

const ROWS: [stat: string, label: string, text: (figures: Totals) => string | false][] = [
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
export function figureColumns(totals: readonly Totals[], kind: Kind): string {
  const columns = MODES.map((mode, index) => {
    const cells = ROWS.map(
      ([stat, label, text]) =>
        `<dt class="unseen">${label}</dt><dd data-stat="${stat}">${text(totals[index]!) || '–'}</dd>`,
    );
    const attributes = `data-mode="${modeKey(mode)}"${mode.kind === kind ? '' : ' hidden'}`;
    return `<div ${attributes}><b>${counted(mode.suits, 'suit')}</b><dl>${cells.join('')}</dl></div>`;
  });
  return `<div aria-hidden="true">${ROWS.map(([, label]) => `<div>${label}</div>`).join('')}</div>${columns.join('')}`;
}
