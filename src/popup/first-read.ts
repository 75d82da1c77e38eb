// The entry's first import, so that the browser fetches the data while the rest of the script starts.
import { platform } from '#platform';
import { OVERVIEW_KEYS } from '../storage/overview.ts';

export const firstRead = platform.local.get(OVERVIEW_KEYS);
