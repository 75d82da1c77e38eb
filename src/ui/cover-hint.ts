// A new tab must know whether it is covered before it paints, which is before `storage.local` can answer.
import type { DeviceSettings } from '../game/settings.ts';

const KEY = 'covered-until';

const coverEnd = (device: DeviceSettings) => (device.alwaysCovered ? Infinity : device.coveredUntil);

export const opensCovered = (device: DeviceSettings): boolean => coverEnd(device) > Date.now();

export const wasToOpenCovered = (): boolean => Number(localStorage.getItem(KEY)) > Date.now();

export function rememberCover(device: DeviceSettings): void {
  if (Number(localStorage.getItem(KEY)) !== coverEnd(device)) localStorage.setItem(KEY, String(coverEnd(device)));
}
