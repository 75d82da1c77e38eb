// Every new tab checks its save before showing it, and a schema library would be a fifth of that page's load.
import { isRecord } from '../game/order.ts';

type Check = (value: unknown) => boolean;

/** Leaves room to add and compare exactly. */
const LARGEST = 2 ** 50;

export const isAmount: Check = (value) => typeof value === 'number' && value >= 0 && value <= LARGEST;
export const isWhole: Check = (value) => Number.isInteger(value) && isAmount(value);
export const isFlag: Check = (value) => typeof value === 'boolean';
export const isText: Check = (value) => typeof value === 'string';
export const wholeUpTo = (most: number) => (value: unknown) => isWhole(value) && (value as number) <= most;
export const matching = (pattern: RegExp) => (value: unknown) => typeof value === 'string' && pattern.test(value);
export const optional = (check: Check) => (value: unknown) => value === undefined || check(value);
export const oneOf = (values: readonly unknown[]) => (value: unknown) => values.includes(value);
export const listOf = (check: Check) => (value: unknown) => Array.isArray(value) && value.every(check);

export const keyed = (isKey: Check, check: Check) => (value: unknown) =>
  isRecord(value) && Object.entries(value).every(([key, part]) => isKey(key) && check(part));

/** An object with these fields and no others. */
export const shaped = (fields: Record<string, Check>) => (value: unknown) =>
  isRecord(value) &&
  Object.keys(value).every((name) => Object.hasOwn(fields, name)) &&
  Object.entries(fields).every(([name, check]) => check(value[name]));
