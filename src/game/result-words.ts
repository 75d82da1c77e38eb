import { isoDay } from './day.ts';
import { clockText } from './clock-text.ts';
import { counted } from './counted.ts';
import type { Game } from './game.ts';
import { scoreOf } from './score.ts';
import { momentOf } from './timeline.ts';

export function resultWords(game: Game): string {
  const moment = momentOf(game);
  const par = game.puzzle ? ` (par ${game.puzzle.par})` : '';
  const clean = game.assisted ? '' : ', clean';
  return `${moment.moveCount} moves${par} in ${clockText(game.playedMs)}, score ${scoreOf(moment)}${clean}`;
}

/** How a won Quick game stands against par. */
export function parWords(game: Game): string | undefined {
  if (!game.puzzle) return undefined;
  const over = momentOf(game).moveCount - game.puzzle.par;
  return over === 0 ? 'Won at par!' : over < 0 ? `Won, ${-over} under par!` : `Won, ${over} over par`;
}

/** A won daily as one line to share. */
export const dailyLine = (game: Game): string =>
  `Spider Tab daily ${isoDay(game.day!)}, ${counted(game.suits, 'suit')}: won, ${resultWords(game)}`;
