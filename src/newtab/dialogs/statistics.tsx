import { platform } from '#platform';
import { Statistics } from '../../ui/stats/statistics.tsx';
import { openDeal } from '../play/new-game.ts';
import { readDeal } from '../play/open-link.ts';
import { closeDialog, openDialog } from './dialog.tsx';

function follow(fragment: string): void {
  closeDialog();
  const { value } = readDeal(fragment);
  if (value) void openDeal(value);
}

export const openStatistics = (): void =>
  void openDialog('Statistics', <Statistics host={platform} onOpen={follow} />, 'large');
