import { ACE, rankOf, suitOf, type Card, type Suit } from '../../engine/cards.ts';
import { drawAce } from './ace.ts';
import { drawCourt } from './courts/court.ts';
import { JACK } from './courts/jack.ts';
import { KING } from './courts/king.ts';
import { QUEEN } from './courts/queen.ts';
import { at, draw } from './path.ts';
import { drawPips } from './pips.ts';
import { drawRank } from './ranks.ts';
import { suitShape } from './suits.ts';

function drawStrip(rank: number, suit: Suit, largePrint: boolean): string {
  return largePrint
    ? drawRank(rank, at(26, 7.5, 0.4)) + draw(suitShape(suit), at(74, 23.5, 0.41))
    : drawRank(rank, at(18, 5.2, 0.205)) + draw(suitShape(suit), at(43, 13.4, 0.21));
}

function drawBody(rank: number, suit: Suit, largePrint: boolean): string {
  const figure = [JACK, QUEEN, KING][rank - 10];
  if (largePrint) return draw(figure?.emblem ?? suitShape(suit), at(50, 93, 0.66));
  return figure ? drawCourt(figure, suit) : rank === ACE ? drawAce(suit) : drawPips(rank + 1, suitShape(suit));
}

/** A card's printing, without its paper. A `covered` card gets only the strip that names it, at a fraction of the cost. */
export function faceArt(card: Card, largePrint: boolean, covered = false): string {
  const parts = [rankOf(card), suitOf(card), largePrint] as const;
  const art = drawStrip(...parts) + (covered ? '' : drawBody(...parts));
  return `<svg viewBox="0 0 100 140" aria-hidden="true" fill="currentColor">${art}</svg>`;
}
