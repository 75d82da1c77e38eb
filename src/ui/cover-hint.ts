// A new tab must know whether it is covered before it paints, which is before `storage.local` can answer.
import type { DeviceSettings } from '../game/settings.ts';

const KEY = 'covered-until';

let channel: BroadcastChannel | undefined;
const otherPages = () => (channel ??= new BroadcastChannel(KEY));

const coverEnd = (device: DeviceSettings) => (device.alwaysCovered ? Infinity : device.coveredUntil);

export const opensCovered = (device: DeviceSettings): boolean => coverEnd(device) > Date.now();

export const wasToOpenCovered = (): boolean => Number(localStorage.getItem(KEY)) > Date.now();

export function rememberCover(device: DeviceSettings): void {
  if (Number(localStorage.getItem(KEY)) !== coverEnd(device)) localStorage.setItem(KEY, String(coverEnd(device)));
}

/** Hidden tabs do not listen to storage, and would show their cards for a moment on coming to the front. */
export const coverOpenTabs = (): void => otherPages().postMessage('cover');

export const onCoverRequest = (listener: () => void): void => otherPages().addEventListener('message', listener);
