import { counted } from '../../game/counted.ts';
import { makeLink } from '../../game/links.ts';
import { bestDayStreak, daysWon } from '../../game/results/figures.ts';
import type { Host } from '../../storage/host.ts';
import type { Overview } from '../../storage/overview.ts';
import { Backup } from './backup.tsx';
import { Calendar } from './calendar.tsx';
import { DayStreak, FigureTable } from './figures.tsx';
import { RecentGames } from './recent.tsx';
import { UNREADABLE, useOverview } from './use-overview.ts';
import './statistics.css';

type Open = (fragment: string) => void;

/** The calendar at the player's suit count, with the longest day streak. */
export function DaysWon({ overview, onOpen }: { overview: Overview; onOpen: Open }) {
  const { suits } = overview.mode;
  const longest = bestDayStreak(daysWon(overview.figures));
  return (
    <div>
      <Calendar
        overview={overview}
        suits={suits}
        onPick={(day) => onOpen(makeLink({ kind: 'daily', suits, day, deal: 0 }))}
      />
      <p class="calendar-note">
        {longest > 0 && `Longest streak: ${counted(longest, 'day')}. `}Pick a date to play its daily.
      </p>
    </div>
  );
}

/** Everything at once, for a dialog. `onOpen` gets the fragment of a game that the player wants to play. */
export function Statistics({ host, onOpen }: { host: Host; onOpen: Open }) {
  const overview = useOverview(host);
  if (!overview) return <div class="statistics">{overview === null && UNREADABLE}</div>;
  return (
    <div class="statistics">
      <section aria-label="Figures">
        <DayStreak overview={overview} />
        <FigureTable overview={overview} />
      </section>
      <section aria-label="Calendar">
        <DaysWon overview={overview} onOpen={onOpen} />
      </section>
      <section>
        <h3>Saving and backup</h3>
        <Backup host={host} overview={overview} />
      </section>
      <section>
        <h3>Recent games</h3>
        <RecentGames overview={overview} onOpen={onOpen} />
      </section>
    </div>
  );
}
