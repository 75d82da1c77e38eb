import { platform } from '#platform';
import { Help } from '../../ui/help/help.tsx';
import { Keys } from '../../ui/help/keys.tsx';
import { openDialog } from './dialog.tsx';

export const openHelp = (): void => void openDialog('Help', <Help synced={!!platform.sync} />, 'large');
export const openKeys = (): void => void openDialog('Keys', <Keys />, 'large');
