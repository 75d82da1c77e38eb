import { counted } from '../../game/counted.ts';
import { dateOf, type Day } from '../../game/day.ts';
import type { Kind, Mode } from '../../game/mode.ts';

export const KIND_NAMES: Record<Kind, string> = { classic: 'Classic', daily: 'Daily', quick: 'Quick' };

export const modeName = ({ kind, suits }: Mode): string => `${KIND_NAMES[kind]}, ${counted(suits, 'suit')}`;

const formats = new Map<string, Intl.DateTimeFormat>();

export function dayText(day: Day, options: Intl.DateTimeFormatOptions): string {
  const key = JSON.stringify(options);
  if (!formats.has(key)) formats.set(key, new Intl.DateTimeFormat('en-GB', { ...options, timeZone: 'UTC' }));
  return formats.get(key)!.format(dateOf(day)).replace(' ', '\u00a0');
}

export function ago(time: number): string {
  const minutes = Math.floor((Date.now() - time) / 60_000);
  if (minutes < 1) return 'just now';
  if (minutes < 60) return `${counted(minutes, 'minute')} ago`;
  const hours = Math.floor(minutes / 60);
  return `${hours < 48 ? counted(hours, 'hour') : counted(Math.floor(hours / 24), 'day')} ago`;
}
