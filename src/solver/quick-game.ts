import type { SuitCount } from '../engine/cards.ts';
import { deal } from '../engine/deal.ts';
import { hiddenCount, type Move, type Position } from '../engine/position.ts';
import { isWon, legalMoves, play, replay } from '../engine/rules.ts';
import { scramble } from './packed/hash.ts';
import { Beam } from './search/beam.ts';
import { greedyGame } from './search/greedy.ts';
import { stageStarts } from './search/shorten.ts';
import { TUNED } from './search/weights.ts';
import { wins } from './search/wins.ts';

export interface QuickGame {
  readonly position: Position;
  /** The moves in the shortest win found. */
  readonly par: number;
}

const LEAST_PAR = 16;
const MOST_PAR = 32;
/** How many moves from the end the search for a puzzle starts. */
const NEAREST = 14;
const FARTHEST = 30;
const MOST_HIDDEN = 6;
const MOST_SLIPS = 8;
const GREEDY_PLAYERS = 6;
const CANDIDATES = 120;
const DRAFT_WIDTH = 40;
const PAR_WIDTH = 1500;

const pick = <T>(options: readonly T[], seed: number) => options[(scramble(seed) >>> 0) % options.length];

/** Positions with no stock, near the end of winning lines of the deal. */
function latePositions(start: Position, beam: Beam): Position[] {
  const line = beam.search(start, TUNED.fast) ?? beam.search(start, TUNED.short) ?? [];
  const deals = stageStarts(line).slice(1);
  // Good play may leave almost nothing to do after the last deal. Dealing the last rows in a rush leaves more.
  return deals.reverse().flatMap((end, rushed) => {
    const dealt = replay(start, [...line.slice(0, end), ...Array.from({ length: rushed }, (): Move => 'deal')]);
    const positions = dealt ? [dealt] : [];
    for (const move of (dealt && beam.search(dealt, TUNED.short)) ?? []) positions.push(play(positions.at(-1)!, move)!);
    return positions.slice(-FARTHEST, -NEAREST).filter((position) => hiddenCount(position) <= MOST_HIDDEN);
  });
}

/** Careless moves that use up the empty columns, since with room to spare any plan wins. */
function afterSlips(start: Position, seed: number): Position {
  let position = start;
  for (let slip = 0; slip < MOST_SLIPS; slip++) {
    const { columns } = position;
    const moves = legalMoves(position);
    const intoGaps = moves.filter((move) => move !== 'deal' && columns[move[1]]!.up.length === 0);
    if (intoGaps.length === 0 && slip >= seed % 4) break;
    const move = pick(intoGaps.length > 0 ? intoGaps : moves, seed * MOST_SLIPS + slip);
    if (move) position = play(position, move)!;
  }
  return position;
}

const beatsGreedyPlay = (position: Position) =>
  Array.from({ length: GREEDY_PLAYERS }).every((_, seed) => !isWon(greedyGame(position, seed).at(-1)!));

/** The player cannot see the face-down cards, so the win must not hang on where each one lies. */
function isFair(position: Position, beam: Beam): boolean {
  const hidden = position.columns.flatMap(({ down }) => down);
  return hidden.slice(1).every((_, index) => {
    const turned = [...hidden.slice(index + 1), ...hidden.slice(0, index + 1)];
    const columns = position.columns.map(({ down, up }) => ({ down: turned.splice(0, down.length), up }));
    return beam.search({ ...position, columns }, TUNED.fast) !== undefined;
  });
}

const isParInRange = (line: readonly Move[] | undefined): line is Move[] =>
  line !== undefined && line.length >= LEAST_PAR && line.length <= MOST_PAR;

/**
 * A two-minute puzzle from late in a deal: winnable, but not without a plan. Some deals give none.
 * It reads no clock, so a deal gives the same game on every machine.
 */
export function makeQuickGame(suits: SuitCount, number: number): QuickGame | undefined {
  const beam = new Beam(DRAFT_WIDTH);
  const late = latePositions(deal(suits, number), beam);
  for (let candidate = 0; candidate < CANDIDATES && late.length > 0; candidate++) {
    const seed = (number % 2 ** 20) * CANDIDATES + candidate;
    const position = afterSlips(pick(late, seed)!, seed);
    const draft = beam.search(position, TUNED.short);
    if (!isParInRange(draft) || !beatsGreedyPlay(position) || !isFair(position, beam)) continue;
    const polished = new Beam(PAR_WIDTH).search(position, TUNED.short) ?? draft;
    const line = polished.length < draft.length ? polished : draft;
    if (isParInRange(line) && wins(position, line)) return { position, par: line.length };
  }
  return undefined;
}
