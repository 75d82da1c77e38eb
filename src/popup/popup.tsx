import { platform } from '#platform';
import { render } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { readOverview, type Overview } from '../storage/overview.ts';
import '../ui/controls.css';
import { Backup } from '../ui/stats/backup.tsx';
import { DayStreak, FigureTable } from '../ui/stats/figures.tsx';
import { RecentGames } from '../ui/stats/recent.tsx';
import { statusLine } from '../ui/stats/save-status.tsx';
import { DaysWon } from '../ui/stats/statistics.tsx';
import { Switcher } from '../ui/stats/switcher.tsx';
import { UNREADABLE, useOverview } from '../ui/stats/use-overview.ts';
import { applyTheme } from '../ui/theme.ts';
import { CurrentGame } from './current-game.tsx';

const VIEW_NAMES = { figures: 'Figures', calendar: 'Calendar', recent: 'Recent', backup: 'Backup' };

const open = (fragment: string) => void platform.openGame(fragment).then(() => window.close());

function Popup({ first }: { first: Overview | null }) {
  const overview = useOverview(platform, first);
  const [view, setView] = useState<keyof typeof VIEW_NAMES>('figures');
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
          {props ? <CurrentGame {...props} /> : UNREADABLE}
        </section>
        <Switcher label="View" look="tabs" names={VIEW_NAMES} chosen={view} onChoose={setView} />
        {props && (
          <section class="view" key={view} aria-label={VIEW_NAMES[view]}>
            {view === 'figures' && <FigureTable overview={props.overview} />}
            {view === 'calendar' && <DaysWon {...props} />}
            {view === 'recent' && <RecentGames {...props} />}
            {view === 'backup' && <Backup {...props} openOnPage={() => open('#stats')} />}
          </section>
        )}
      </main>
      <footer>{overview && statusLine(overview, true)}</footer>
    </>
  );
}

/** Takes over from the first paint. */
export async function showPopup(): Promise<void> {
  const first = await readOverview(platform).catch(() => null);
  document.body.replaceChildren();
  render(<Popup first={first} />, document.body);
}
