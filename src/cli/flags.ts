import { parseArgs } from 'node:util';
import * as v from 'valibot';
import { SUIT_COUNTS } from '../engine/cards.ts';

export const positiveFlag = v.pipe(
  v.string(),
  v.transform(Number),
  v.number('must be a number'),
  v.gtValue(0, 'must be more than 0'),
);
export const countFlag = v.pipe(positiveFlag, v.integer('must be a whole number'));
export const suitsFlag = v.pipe(countFlag, v.picklist(SUIT_COUNTS));

/** Reads `--name value` flags, and bare `switches`. A bad one ends the command with a message. */
export function readFlags<Entries extends v.ObjectEntries>(entries: Entries, switches: readonly string[] = []) {
  const types = Object.keys(entries).map(
    (name) => [name, { type: switches.includes(name) ? 'boolean' : 'string' }] as const,
  );
  try {
    return v.parse(v.object(entries), parseArgs({ options: Object.fromEntries(types) }).values);
  } catch (error) {
    const flag = v.isValiError(error) ? `--${v.getDotPath(error.issues[0])}: ` : '';
    console.error(flag + (error as Error).message);
    process.exit(2);
  }
}
