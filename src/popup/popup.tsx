import { platform } from '#platform';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Overview } from '../storage/overview.ts';
import { DayStreak, FigureTable } from '../ui/stats/figures.tsx';
import { statusLine } from '../ui/stats/save-status.tsx';
import { Switcher } from '../ui/stats/switcher.tsx';
import { UNREADABLE, useOverview } from '../ui/stats/use-overview.ts';
import { applyTheme } from '../ui/theme.ts';
import type * as Later from './later.ts';
import './popup.css';

const VIEW_NAMES = { figures: 'Figures', calendar: 'Calendar', recent: 'Recent', backup: 'Backup' };

const open = (fragment: string) => void platform.openGame(fragment).then(() => window.close());

export function Popup({ first }: { first: Overview | null }) {
  const overview = useOverview(platform, first);
  const [view, setView] = useState<keyof typeof VIEW_NAMES>('figures');
  const [later, setLater] = useState<typeof Later>();
  useEffect(() => void import('./later.ts').then(setLater), []);
  useLayoutEffect(() => {
    if (overview) applyTheme(overview.settings);
  }, [overview]);

  const props = overview && { overview, host: platform, onOpen: open };
  return (
    <>
      <header>
        <h1>Spider Tab</h1>
        {overview && <DayStreak overview={overview} />}
      </header>
      <main>
        <section class="current" aria-label="Your game">
          {props ? later && <later.CurrentGame {...props} /> : UNREADABLE}
        </section>
        <Switcher label="View" look="tabs" names={VIEW_NAMES} chosen={view} onChoose={setView} />
        {props && (
          <section class="view" key={view} aria-label={VIEW_NAMES[view]}>
            {view === 'figures' && <FigureTable overview={props.overview} />}
            {view === 'calendar' && later && <later.DaysWon {...props} />}
            {view === 'recent' && later && <later.RecentGames {...props} />}
            {view === 'backup' && later && <later.Backup {...props} importElsewhere={() => open('#stats')} />}
          </section>
        )}
      </main>
      <footer>{overview && statusLine(overview, true)}</footer>
    </>
  );
}
