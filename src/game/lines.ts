import { isInProgress, type Game } from './game.ts';
import { higher, isSame, mergeKeyed, type Keyed } from './order.ts';

/** A version vector: how many changes by each author (see `Slot`) led to a line. */
export type Version = Keyed<number>;

/** One copy of a mode's game. Descent runs on through new deals, so a new deal supersedes the game before it. */
export interface Line {
  readonly game: Game;
  /** `author.number`, given with the first move. Results are kept under it. */
  readonly id?: string;
  /** Empty for a deal that nobody asked for, which anything supersedes. */
  readonly version: Version;
  readonly by: string;
  /** When it was last played. Clocks can be wrong, so this never decides descent. */
  readonly at: number;
  /** Dealt in sight of rivals, so it stays on its author's table although it is untouched. */
  readonly besideRivals?: true;
}

export const isOffered = (line: Line): boolean => Object.keys(line.version).length === 0;

const descendsFrom = (line: Line, older: Line) =>
  Object.entries(older.version).every(([author, count]) => (line.version[author] ?? 0) >= count);

/** Time played and a hint make no new version, or a clock that stops late would look like a fork. */
function mergeTwins(a: Line, b: Line): Line {
  // Twins made at different times come from a stale tab, which must not roll the first one back.
  const kept = higher(a, b, ({ at, game }) => [-at, -(game.cut?.moveCount ?? -1), game.moves.length]);
  if (a.at !== b.at) return kept;
  const playedMs = Math.max(a.game.playedMs, b.game.playedMs);
  const game = { ...kept.game, playedMs, assisted: a.game.assisted || b.game.assisted };
  return [a, b].find((line) => isSame(line, { ...kept, game })) ?? { ...kept, game };
}

/** The lines that no other descends from. A line of `ours` that survives keeps its identity. */
export function mergeLines(ours: readonly Line[], theirs: readonly Line[]): Line[] {
  let lines = [...ours];
  for (const line of theirs) {
    const heir = lines.find((other) => descendsFrom(other, line));
    if (!heir) lines = [...lines.filter((other) => !descendsFrom(line, other)), line];
    else if (descendsFrom(line, heir)) lines[lines.indexOf(heir)] = mergeTwins(heir, line);
  }
  return lines.sort((a, b) => b.at - a.at || (a.by < b.by ? -1 : 1));
}

const playOf = ({ deal, cut, moves, cursor, started, result }: Game) => [
  deal,
  cut?.position,
  moves,
  cursor,
  started,
  result,
];

export const isSamePlay = (a: Game, b: Game): boolean =>
  a === b || playOf(a).every((part, index) => part === playOf(b)[index]);

/** The line on an author's table, then its rivals. Untouched, finished and repeated lines are nobody's rival. */
export function linesInSight(lines: readonly Line[], author: string): Line[] {
  const ranked = lines.toSorted((a, b) => (b.version[author] ?? 0) - (a.version[author] ?? 0));
  const playable = ranked.filter(({ game }) => isInProgress(game));
  const own = ranked.find((line) => line.by === author && (line.game.started || line.besideRivals));
  // Today's daily may be dealt here just before the news that it was finished elsewhere.
  const finished = ranked.find(({ game }) => game.result && game.deal === ranked[0]!.game.deal);
  const first = own ?? playable[0] ?? finished ?? ranked[0];
  return (first ? [first, ...playable] : []).filter(
    (line, index, all) => all.findIndex((other) => isSamePlay(other.game, line.game)) === index,
  );
}

/** The version of a change by `author` that supersedes `parents`. */
export function versionAfter(parents: readonly Line[], author: string): Version {
  const joined = parents.reduce<Version>((version, line) => mergeKeyed(version, line.version, Math.max), {});
  return { ...joined, [author]: (joined[author] ?? 0) + 1 };
}
