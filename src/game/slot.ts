import { dayOf, type Day } from './day.ts';
import { isLostIfReplaced, type Game } from './game.ts';
import { isOffered, isSamePlay, linesInSight, mergeLines, versionAfter, type Line } from './lines.ts';
import { modeKey, MODES, type Mode } from './mode.ts';
import { higher } from './order.ts';
import { momentOf } from './timeline.ts';

/** 2200-01-01. A later date is damage, and would make the sets of days huge. */
export const LAST_DAY = 84_006;

export const OUTCOMES = ['lost', 'shown', 'won', 'clean'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** How a game ended. */
export interface Finish {
  readonly id: string;
  readonly outcome: Outcome;
  readonly at: number;
  readonly day: Day;
  readonly deal: number;
  readonly moveCount: number;
  readonly playedMs: number;
  /** A daily's date or a quick game's par; 0 for a classic game. */
  readonly detail: number;
}

/** What one install holds for one mode. */
export interface Slot {
  /** This install's name in this mode: the mode's index, then six random digits in base 36. */
  readonly author: string;
  /** How many games this author has started. */
  readonly begun: number;
  readonly lines: readonly Line[];
  /** Saved with the move that ended the game, and kept until the ledger has them. The last `shown` stays. */
  readonly finishes: readonly Finish[];
  /** The ledger has every finish up to this time. */
  readonly recordedAt: number;
}

export const modeIndex = (mode: Mode): number => MODES.findIndex((other) => modeKey(other) === modeKey(mode));

/** The mode of an author, or of a game's id. */
export const modeOf = (name: string): Mode => MODES[Number(name[0])]!;

/** `random` is from 0 up to 1. */
export const emptySlot = (mode: Mode, random: number): Slot => ({
  author:
    modeIndex(mode) +
    Math.floor((1 + random) * 36 ** 6)
      .toString(36)
      .slice(1),
  begun: 0,
  lines: [],
  finishes: [],
  recordedAt: 0,
});

/** Merges two copies from one install. */
export function mergeSlots(a: Slot, b: Slot): Slot {
  const nameOf = ({ author, begun }: Slot) => ({ author, begun });
  const { author, begun } = higher(nameOf(a), nameOf(b), (name) => [name.begun, parseInt(name.author, 36)]);
  const recordedAt = Math.max(a.recordedAt, b.recordedAt);
  const all = [...new Map([...a.finishes, ...b.finishes].map((finish) => [finish.at, finish])).values()];
  const lastShown = all.sort((x, y) => x.at - y.at).findLast(({ outcome }) => outcome === 'shown');
  const finishes = all.filter((finish) => finish.at > recordedAt || finish === lastShown);
  return { author, begun, lines: mergeLines(a.lines, b.lines), finishes, recordedAt };
}

export const inSight = (slot: Slot): Line[] => linesInSight(slot.lines, slot.author);

/** Puts a line in place of all but the `rivals`. */
function supersede(slot: Slot, rivals: readonly Line[], line: Omit<Line, 'version' | 'by'>): Slot {
  const parents = slot.lines.filter((other) => !rivals.includes(other));
  const next = { ...line, version: versionAfter(parents, slot.author), by: slot.author };
  return { ...slot, lines: mergeLines(rivals, [next]) };
}

function withFinish(slot: Slot, id: string, game: Game, outcome: Outcome, now: number): Slot {
  const finish = {
    id,
    outcome,
    at: Math.max(now, slot.recordedAt + 1, ...slot.finishes.map(({ at }) => at + 1)),
    day: dayOf(new Date(now)),
    deal: game.deal,
    moveCount: momentOf(game).moveCount,
    playedMs: Math.round(game.playedMs),
    detail: game.day ?? game.puzzle?.par ?? 0,
  };
  return { ...slot, finishes: [...slot.finishes, finish] };
}

/** The next value of the game on the table. */
export function withPlay(slot: Slot, game: Game, now: number): Slot {
  const [line, ...rivals] = inSight(slot);
  if (line?.game.deal !== game.deal) return slot;
  if (isSamePlay(line.game, game)) {
    return { ...slot, lines: slot.lines.map((other) => (other === line ? { ...line, game } : other)) };
  }
  const id = line.id ?? `${slot.author}.${slot.begun}`;
  const next = supersede({ ...slot, begun: slot.begun + (line.id ? 0 : 1) }, rivals, { game, id, at: now });
  // Another device's line of a game that was shown here has no result of its own, and must not get one.
  const wasShown = slot.finishes.some((finish) => finish.id === id && finish.outcome === 'shown');
  if (!game.result || line.game.result || game.practice || wasShown) return next;
  return withFinish(next, id, game, game.result === 'won' && !game.assisted ? 'clean' : game.result, now);
}

/** A new deal in place of the game on the table. */
export function withDeal(slot: Slot, game: Game, now: number, wasAskedFor = true): Slot {
  const [line, ...rivals] = inSight(slot);
  const at = line && !isOffered(line) ? line.at : 0;
  const next = supersede(slot, rivals, { game, at, ...(wasAskedFor && rivals.length > 0 && { besideRivals: true }) });
  return line?.id && isLostIfReplaced(line.game) ? withFinish(next, line.id, line.game, 'lost', now) : next;
}

/** A deal that the player did not ask for. It replaces only a finished game or an untouched daily of another date. */
export function withOffer(slot: Slot, game: Game, now: number): Slot {
  const current = inSight(slot)[0]?.game;
  if (!current) return { ...slot, lines: [{ game, version: {}, by: slot.author, at: now }] };
  return current.result || (!current.started && current.day !== game.day) ? withDeal(slot, game, now, false) : slot;
}

/** Ends a fork in favour of one game. The others get no result. */
export function withOnly(slot: Slot, game: Game, now: number): Slot {
  const line = inSight(slot).find((other) => isSamePlay(other.game, game));
  return line ? supersede(slot, [], { ...line, at: now }) : slot;
}
