import { platform } from '#platform';
import { Statistics } from '../../ui/stats/statistics.tsx';
import { closeDialog, openDialog } from './dialog.tsx';

function follow(fragment: string): void {
  closeDialog();
  location.replace(fragment);
}

export const openStatistics = (): void =>
  void openDialog('Statistics', <Statistics host={platform} onOpen={follow} />, 'large');
