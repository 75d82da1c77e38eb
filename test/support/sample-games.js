import { deal } from '../../src/engine/deal.ts';
import { makePosition, makeStep } from '../../src/engine/notation.ts';
import { legalMoves, play } from '../../src/engine/rules.ts';
import { newGame } from '../../src/game/game.ts';
import { playMoves } from '../../src/game/play.ts';
import { momentOf } from '../../src/game/timeline.ts';
import { positionOf } from './positions.js';
import { seededRandom } from './random-play.js';

const NEAR_WIN = Object.fromEntries(
  Object.entries({ 1: 'SSSSSSS', 2: 'SSSHHHH', 4: 'SHHCCDD' }).map(([suits, done]) => [
    suits,
    makePosition(positionOf(Number(suits), 'KS-2S / AS', { done })),
  ]),
);

/** A setup of any mode. A daily's date follows from its deal. */
export const setupOf = ({ kind = 'classic', suits = 1 }, number) => ({
  kind,
  suits,
  deal: number,
  ...(kind === 'daily' && { day: 20_000 + (number % 1000) }),
  ...(kind === 'quick' && { puzzle: { position: NEAR_WIN[suits], par: 1 } }),
});

/** The game as if `moveCount` moves had left only the last ace to place. */
export const nearWin = (game, moveCount = 100) => ({
  ...game,
  cut: { position: NEAR_WIN[game.suits], moveCount },
  moves: '',
  cursor: 0,
});

const aceColumn = (game) => momentOf(game).position.columns.findIndex(({ up }) => up.length === 1);

/** Moves the last ace on by 1 to 8 columns. */
export const stepped = (game, by = 1) => playMoves(game, [[aceColumn(game), ((aceColumn(game) - 1 + by) % 9) + 1, 1]]);

export const won = (game) => playMoves(game, [[aceColumn(game), 0, 1]]);

/** A real deal played at random for `length` moves, with the whole stock dealt along the way if it is long. */
export function longGame(setup, length, seed = 1) {
  const random = seededRandom(seed);
  const pick = (choices) => choices[Math.floor(random() * choices.length)];
  const start = setup.puzzle ? momentOf(newGame(setup)).position : deal(setup.suits, setup.deal);
  let position = start;
  let moves = '';
  for (let index = 0; index < length; index++) {
    const choices = legalMoves(position).filter((move) => play(position, move).done.length < 8);
    const shifts = choices.filter((move) => move !== 'deal');
    const move = choices.includes('deal') && index % 40 === 39 ? 'deal' : pick(shifts.length > 0 ? shifts : choices);
    if (!move) return longGame({ ...setup, deal: setup.deal + 1 }, length, seed);
    position = play(position, move);
    moves += makeStep({ move, joined: false });
  }
  return { ...newGame(setup), moves, cursor: length, started: true, playedMs: length * 2500 };
}
