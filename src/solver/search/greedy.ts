import { fitsOn, followsInSuit } from '../../engine/cards.ts';
import type { Move, Position } from '../../engine/position.ts';
import { legalMoves, play } from '../../engine/rules.ts';
import { scramble } from '../packed/hash.ts';

const MOST_MOVES = 400;

/** How good a move looks to a player who does not plan. Zero is pointless. */
function appeal({ columns, stock }: Position, move: Move): number {
  if (move === 'deal') return 1;
  const [from, to, count] = move;
  const { down, up } = columns[from]!;
  const card = up.at(-count)!;
  const under = up.at(-count - 1);
  const target = columns[to]!.up.at(-1);
  const uncovers = under === undefined ? 1 : 0;
  const isInSequence = under !== undefined && fitsOn(card, under);
  if (target === undefined) {
    if (under === undefined && down.length === 0) return 0;
    // A gap must be filled before a deal, even by a split.
    if (under !== undefined && followsInSuit(card, under)) return stock.length > 0 ? 1 : 0;
    return isInSequence ? 2 : 3 + uncovers;
  }
  if (under !== undefined && followsInSuit(card, under)) return 0;
  if (followsInSuit(card, target)) return 7 + uncovers;
  return isInSequence ? 0 : 5 + uncovers;
}

/** The positions of a game by a naive player, who always makes the best-looking move and breaks ties by `seed`. */
export function greedyGame(start: Position, seed: number): Position[] {
  const game = [start];
  const seen = new Set<string>();
  const isNew = ({ columns }: Position) => seen.size < seen.add(columns.map(({ up }) => up.join()).join('/')).size;
  isNew(start);
  while (game.length < MOST_MOVES) {
    const position = game.at(-1)!;
    const noise = (index: number) => (scramble(scramble(seed) + game.length * 2048 + index) >>> 0) / 2 ** 32;
    const choice = legalMoves(position)
      .map((move, index) => ({ move, appeal: appeal(position, move) + noise(index) }))
      .filter((option) => option.appeal >= 1)
      .sort((a, b) => b.appeal - a.appeal)
      .find(({ move }) => isNew(play(position, move)!));
    if (!choice) break;
    game.push(play(position, choice.move)!);
  }
  return game;
}
