import { platform } from '#platform';
import { counted } from '../../game/counted.ts';
import { dailySetup } from '../../game/daily.ts';
import type { Day } from '../../game/day.ts';
import { DailyCalendar } from '../../ui/stats/calendar.tsx';
import { openDeal } from '../play/new-game.ts';
import { table } from '../table/state.ts';
import { closeDialog, openDialog } from './dialog.tsx';

export function openDailies(): void {
  const { suits } = table.peek()!.mode;
  const pick = (day: Day) => {
    closeDialog();
    void openDeal(dailySetup(suits, day));
  };
  void openDialog(
    `Daily deals, ${counted(suits, 'suit')}`,
    <DailyCalendar host={platform} suits={suits} onPick={pick} />,
  );
}
