import type { SuitCount } from '../engine/cards.ts';
import { deal } from '../engine/deal.ts';
import { COLUMN_COUNT, hiddenCount, type Position } from '../engine/position.ts';
import { replay } from '../engine/rules.ts';
import { beamOfWidth, type Beam } from './search/beam.ts';
import { WeakPlayer } from './search/weak-player.ts';
import { mapWeights, TUNED } from './search/weights.ts';
import { wins } from './search/wins.ts';

export interface QuickGame {
  readonly position: Position;
  /** The moves in the shortest win found. */
  readonly par: number;
}

const LEAST_PAR = 15;
const MOST_PAR = 24;
/** So at most 52 cards are in play. */
const LEAST_RUNS_DONE = 4;
const MOST_HIDDEN = 6;
const MOST_SLIPS = 10;
const GREEDY_GAMES = 8;
const SPOILING_ATTEMPTS = 1500;
const MOST_DRAFTS = 60;
const OPENING_WIDTH_A_SUIT = 24;
const DRAFT_WIDTH = 24;
const PAR_WIDTH = 1000;

/** Weights that finish runs as early as they can. */
const EAGER = mapWeights(TUNED.fast, (value, name) => (name === 'runOnTable' ? 200 : name === 'patience' ? 20 : value));

/** Tables that strong play reaches just before each deal, once enough runs are done. */
function smallTables(start: Position): Position[] {
  const line = beamOfWidth(OPENING_WIDTH_A_SUIT * start.suits).search(start, EAGER) ?? [];
  return line
    .flatMap((move, index) => (move === 'deal' ? [replay(start, line.slice(0, index))!] : []))
    .filter(({ done }) => done.length >= LEAST_RUNS_DONE);
}

/** Positions that greedy play loses, made by dealing out the stock on top of careless moves. */
function* spoiled(table: Position, seed: number): Generator<Position> {
  const player = new WeakPlayer(table, seed);
  for (let attempt = 0; attempt < SPOILING_ATTEMPTS; attempt++) {
    player.restart();
    for (let rows = table.stock.length / COLUMN_COUNT; rows > 0; rows--) {
      player.slip(player.roll(MOST_SLIPS));
      player.deal();
      player.playGreedily(player.roll(MOST_SLIPS));
    }
    player.slip(player.roll(MOST_SLIPS));
    if (!player.canWinGreedily(GREEDY_GAMES)) yield replay(table, player.line)!;
  }
}

/** The player cannot see the face-down cards, so the win must not hang on where each one lies. */
function isFair(position: Position, beam: Beam): boolean {
  const hidden = position.columns.flatMap(({ down }) => down);
  return hidden.slice(1).every((_, index) => {
    const turned = [...hidden.slice(index + 1), ...hidden.slice(0, index + 1)];
    const columns = position.columns.map(({ down, up }) => ({ down: turned.splice(0, down.length), up }));
    return beam.search({ ...position, columns }, TUNED.fast) !== undefined;
  });
}

function puzzleFrom(start: Position, beam: Beam): QuickGame | undefined {
  const ending = beam.search(start, TUNED.short) ?? [];
  if (ending.length < LEAST_PAR) return undefined;
  // A long ending is joined part of the way through.
  const position = replay(start, ending.slice(0, -MOST_PAR))!;
  const draft = ending.slice(-MOST_PAR);
  const needsNoPlan = new WeakPlayer(position, 0).canWinGreedily(GREEDY_GAMES);
  if (needsNoPlan || hiddenCount(position) > MOST_HIDDEN || !isFair(position, beam)) return undefined;
  const polished = beamOfWidth(PAR_WIDTH).search(position, TUNED.short) ?? draft;
  const line = polished.length < draft.length ? polished : draft;
  return line.length >= LEAST_PAR && wins(position, line) ? { position, par: line.length } : undefined;
}

/**
 * A two-minute puzzle from late in a deal: winnable, but not without a plan. Some deals give none.
 * It reads no clock, so a deal gives the same game on every machine.
 */
export function makeQuickGame(suits: SuitCount, number: number): QuickGame | undefined {
  const beam = beamOfWidth(DRAFT_WIDTH);
  for (const table of smallTables(deal(suits, number)).reverse()) {
    let drafts = 0;
    for (const start of spoiled(table, number)) {
      if (++drafts > MOST_DRAFTS) break;
      const game = puzzleFrom(start, beam);
      if (game) return game;
    }
  }
  return undefined;
}
