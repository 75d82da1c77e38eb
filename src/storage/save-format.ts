// What a new tab reads from `storage.local`. It is a released format: see docs/formats.md.
import { LAST_DEAL } from '../engine/deal.ts';
import type { Choices } from '../game/choices.ts';
import type { Line } from '../game/lines.ts';
import { DEFAULT_MODE, modeKey, MODES, type Mode } from '../game/mode.ts';
import { isRecord } from '../game/order.ts';
import { DEFAULT_DEVICE_SETTINGS, type DeviceSettings } from '../game/settings.ts';
import { LAST_DAY, mergeSlots, modeIndex, modeOf, OUTCOMES, type Slot } from '../game/slot.ts';
import { replays } from '../game/timeline.ts';
import {
  isAmount,
  isFlag,
  isText,
  isWhole,
  keyed,
  listOf,
  matching,
  oneOf,
  optional,
  shaped,
  wholeUpTo,
} from './checks.ts';
import type { Items } from './host.ts';

export const FORMAT = 1;

export const versioned = <T extends object>(value: T) => ({ ...value, v: FORMAT });
export const isNewer = (stored: unknown): boolean => isRecord(stored) && Number(stored.v) > FORMAT;

/** A page writes the first key at once, with no lock. Under the lock it is merged into the second. */
export const slotKeys = (mode: Mode): [latest: string, merged: string] => [
  `move:${modeKey(mode)}`,
  `game:${modeKey(mode)}`,
];

export const isAuthor = matching(/^[0-8][\da-z]{6}$/);
export const isId = matching(/^[0-8][\da-z]{6}\.(0|[1-9]\d{0,6})$/);
export const isGameCount = wholeUpTo(10 ** 7);

const hasLineShape = shaped({
  game: shaped({
    kind: isText,
    suits: isWhole,
    deal: wholeUpTo(LAST_DEAL),
    day: optional(wholeUpTo(LAST_DAY)),
    puzzle: optional(shaped({ position: isText, par: wholeUpTo(LAST_DAY) })),
    cut: optional(shaped({ position: isText, moveCount: isWhole })),
    moves: isText,
    cursor: isWhole,
    playedMs: isAmount,
    started: isFlag,
    assisted: isFlag,
    practice: isFlag,
    result: oneOf([undefined, 'won', 'lost', 'shown']),
  }),
  id: optional(isId),
  version: keyed(isAuthor, isWhole),
  by: isAuthor,
  at: isAmount,
  besideRivals: oneOf([undefined, true]),
});

/** Whether its moves replay is a separate and dearer question. */
export function isLine(value: unknown): value is Line {
  if (!hasLineShape(value)) return false;
  const { game, version, by, id = by } = value as Line;
  const { kind, suits } = modeOf(by);
  const isOfMode = [id, ...Object.keys(version)].every((name) => name[0] === by[0]);
  const isWholeSetup = (kind === 'daily') === (game.day !== undefined) && (kind === 'quick') === Boolean(game.puzzle);
  return isOfMode && isWholeSetup && game.kind === kind && game.suits === suits;
}

const hasSlotShape = shaped({
  v: oneOf([FORMAT]),
  author: isAuthor,
  begun: isGameCount,
  lines: listOf(isLine),
  finishes: listOf(
    shaped({
      id: isId,
      outcome: oneOf(OUTCOMES),
      at: isAmount,
      day: Number.isInteger,
      deal: wholeUpTo(LAST_DEAL),
      moveCount: isWhole,
      playedMs: isWhole,
      detail: wholeUpTo(LAST_DAY),
    }),
  ),
  recordedAt: isAmount,
});

/** The stored copies of a mode that have the right shape, whether or not their moves replay. */
export const storedSlots = (items: Items, mode: Mode): Slot[] =>
  slotKeys(mode).flatMap((key) => (hasSlotShape(items[key]) ? [items[key] as Slot] : []));

/** Merges a mode's stored copies into what is `known`, and names the keys that it could not use. */
export function readSlot(items: Items, mode: Mode, known?: Slot): { slot: Slot | undefined; unread: string[] } {
  let slot = known;
  const unread = slotKeys(mode).filter((key) => {
    if (items[key] === undefined) return false;
    if (!hasSlotShape(items[key])) return true;
    const stored = items[key] as Slot;
    const merged = mergeSlots(slot ?? stored, stored);
    const isSound = (line: Line) =>
      slot?.lines.includes(line) || (line.by[0] === stored.author[0] && replays(line.game));
    if (Number(stored.author[0]) !== modeIndex(mode) || !merged.lines.every(isSound)) return true;
    slot = merged;
    return false;
  });
  return { slot, unread };
}

export const isChoices = keyed(
  matching(/^[a-z][a-zA-Z]{0,31}$/),
  (choice) =>
    Array.isArray(choice) &&
    choice.length === 2 &&
    (isFlag(choice[0]) || matching(/^[\w-]{0,32}$/)(choice[0])) &&
    isAmount(choice[1]),
) as (value: unknown) => value is Choices;

export const readChoices = ({ settings }: Items): Choices =>
  isRecord(settings) && isChoices(settings.choices) ? settings.choices : {};

export const readMode = ({ mode }: Items): Mode => MODES.find((other) => modeKey(other) === mode) ?? DEFAULT_MODE;

export function readDevice({ device }: Items): DeviceSettings {
  const stored = Object.entries(isRecord(device) ? device : {}).filter(
    ([name, value]) => typeof value === typeof DEFAULT_DEVICE_SETTINGS[name as keyof DeviceSettings],
  );
  return { ...DEFAULT_DEVICE_SETTINGS, ...Object.fromEntries(stored) };
}
