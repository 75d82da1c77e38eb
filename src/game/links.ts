import type { SuitCount } from '../engine/cards.ts';
import { LAST_DEAL } from '../engine/deal.ts';
import type { Parsed } from '../engine/parsed.ts';
import { dailySetup } from './daily.ts';
import { dayOf, isoDay } from './day.ts';
import type { Setup } from './game.ts';

const LONGEST_INPUT = 2000;
const EXAMPLE = 'Type a deal number such as 14934, or paste a link that ends like #4-14934.';

export const makeLink = ({ kind, suits, deal, day }: Setup): string =>
  `#${kind === 'classic' ? '' : `${kind}-`}${suits}-${day === undefined ? deal : isoDay(day)}`;

function parseNumber(text: string): Parsed<number> {
  if (/^-\s*\d/.test(text)) return { error: 'A deal number cannot be negative.' };
  // A separator counts only between groups of digits, Western or Indian, so "1.5" is not read as 15.
  if (!/^(\d+|\d{1,3}([,.'’_ ])(\d{2,3}\2)*\d{3})$/.test(text)) {
    return { error: /^[\d,. ]+$/.test(text) ? `“${text.slice(0, 30)}” is not one whole number.` : EXAMPLE };
  }
  const value = Number(text.replace(/\D/g, ''));
  return value >= 1 && value <= LAST_DEAL ? { value } : { error: 'Deal numbers run from 1 to 2,147,483,647.' };
}

function parseDaily(suits: SuitCount, text: string): Parsed<Setup> {
  const [year = NaN, month = NaN, date = NaN] = /^\d{4}-\d\d-\d\d$/.test(text) ? text.split('-').map(Number) : [];
  const day = dayOf(new Date(year, month - 1, date, 12));
  return day >= 0 && isoDay(day) === text
    ? { value: dailySetup(suits, day) }
    : { error: 'A daily link ends in a real date, such as #daily-4-2027-01-02.' };
}

/**
 * Reads a link, or a deal number as people type it; a bare number is a Classic deal at `usualSuits`.
 * A Quick setup comes without its puzzle, which the solver makes from the deal.
 */
export function parseDeal(input: string, usualSuits: SuitCount): Parsed<Setup> {
  if (input.length > LONGEST_INPUT) return { error: `That is too long. ${EXAMPLE}` };
  const text = input
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}/gu, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/%20|\s+/g, ' ')
    .replace(/^.*(#|%23)/, '')
    .replace(/^[ "'“‘<(]*(deal|game)? ?(number|no\.?)?[ :]*/, '')
    .replace(/[ "'”’>).]{1,8}$/, '');
  const [, kind = 'classic', count, rest = text] = /^(?:(daily|quick)-)?(\d+) ?- ?(.*)$/.exec(text) ?? [];
  const suits = count === undefined ? usualSuits : Number(count);
  if (suits !== 1 && suits !== 2 && suits !== 4)
    return { error: 'The number before the dash is the suits: 1, 2 or 4.' };
  if (kind === 'daily') return parseDaily(suits, rest);
  const { value: deal, error } = parseNumber(rest);
  return error === undefined ? { value: { kind: kind === 'quick' ? kind : 'classic', suits, deal } } : { error };
}
