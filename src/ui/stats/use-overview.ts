import { useEffect, useState } from 'preact/hooks';
import type { Host } from '../../storage/host.ts';
import { readOverview, type Overview } from '../../storage/overview.ts';

/** The saved data, kept up to date. `undefined` until it is read, and `null` if it cannot be. */
export function useOverview(host: Host, first?: Overview | null): Overview | null | undefined {
  const [overview, setOverview] = useState(first);
  useEffect(() => {
    const refresh = () => void readOverview(host).then(setOverview, () => setOverview((last) => last ?? null));
    refresh();
    return host.local.watch(refresh);
  }, [host]);
  return overview;
}

export const UNREADABLE = 'The browser’s storage cannot be read just now. Nothing has been changed.';
