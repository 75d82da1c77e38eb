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

const figureOf = (rank: number) => [JACK, QUEEN, KING][rank - 10];

function standardFace(rank: number, suit: Suit): string {
  const figure = figureOf(rank);
  const body = figure ? drawCourt(figure, suit) : rank === ACE ? drawAce(suit) : drawPips(rank + 1, suitShape(suit));
  return drawRank(rank, at(18, 5.2, 0.205)) + draw(suitShape(suit), at(43, 13.4, 0.21)) + body;
}

function largePrintFace(rank: number, suit: Suit): string {
  const body = draw(figureOf(rank)?.emblem ?? suitShape(suit), `class="body" ${at(50, 93, 0.66)}`);
  return drawRank(rank, at(26, 7.5, 0.4)) + draw(suitShape(suit), at(74, 23.5, 0.41)) + body;
}

/** A card's printing, without its paper. What a covering card would hide is in one element of class `body`. */
export const faceArt = (card: Card, largePrint: boolean): string =>
  `<svg viewBox="0 0 100 140" aria-hidden="true" fill="currentColor">${(largePrint ? largePrintFace : standardFace)(rankOf(card), suitOf(card))}</svg>`;
