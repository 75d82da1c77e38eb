import { ACE, rankOf, suitOf, type Card } from '../../engine/cards.ts';
import { at, draw } from './path.ts';
import { drawPips } from './pips.ts';
import { drawRank } from './ranks.ts';
import { suitShape } from './suits.ts';

const JACK = 10;

/** A card's printing, without its paper. What a covering card would hide is in one element of class `body`. */
export function faceArt(card: Card, largePrint: boolean): string {
  const rank = rankOf(card);
  const shape = suitShape(suitOf(card));
  const index = largePrint
    ? drawRank(rank, at(27, 9, 0.41)) + draw(shape, at(74, 25, 0.41))
    : drawRank(rank, at(17, 6, 0.21)) + draw(shape, at(41, 14.5, 0.21));
  const body =
    largePrint || rank === ACE || rank >= JACK
      ? draw(shape, `class="body" ${at(50, 92, 0.7)}`)
      : drawPips(rank + 1, shape);
  return `<svg viewBox="0 0 100 140" aria-hidden="true" fill="currentColor">${index}${body}</svg>`;
}
