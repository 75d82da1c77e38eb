// The strip is the rank and suit along a card's top edge. `cards.css` inks it.
import { rankOf, suitOf, type Card } from '../../engine/cards.ts';
import { draw } from './path.ts';
import { rankStrokes } from './ranks.ts';
import { suitShape } from './suits.ts';

/** A card's width, and where its rank and suit stand, in the units of those shapes: so neither needs a transform. */
const NORMAL = { width: 490, rank: [88, 25], suit: [211, 66] } as const;
const LARGE = { width: 250, rank: [65, 19], suit: [185, 59] } as const;

export const widthInStrokes = (largePrint: boolean): number => (largePrint ? LARGE : NORMAL).width;

/** A card, and the place of its corner in card widths. */
export type PlacedCard = readonly [card: Card, x: number, y: number];

/** Two paths, for any number of cards. */
export function drawStrips(cards: readonly PlacedCard[], largePrint: boolean): string {
  const { width, rank, suit } = largePrint ? LARGE : NORMAL;
  let [ranks, suits] = ['', ''];
  for (const [card, x, y] of cards) {
    const [left, top] = [Math.round(x * width), Math.round(y * width)];
    ranks += `M${left + rank[0]},${top + rank[1]}${rankStrokes(rankOf(card))}`;
    suits += `M${left + suit[0]},${top + suit[1]}${suitShape(suitOf(card))}`;
  }
  return draw(ranks, 'class="strip-rank"') + draw(suits, 'class="strip-suit"');
}

/** A picture as wide as a card. */
export function cardPicture(art: string, largePrint: boolean): string {
  const width = widthInStrokes(largePrint);
  return `<svg viewBox="0 0 ${width} ${(width * 7) / 5}" aria-hidden="true">${art}</svg>`;
}
