import type { Suit } from '../../engine/cards.ts';
import { at, disc, draw, mirrored } from './path.ts';
import { suitShape } from './suits.ts';
import { WEB } from './web.ts';

const SPIDER_BODY = disc(0, -8, 9) + disc(0, -8, 6) + disc(0, -8, 3) + disc(0, 8, 4) + disc(0, 8, 1) + 'M0,-16V-46';
const SPIDER_LEGS = 'M4,4L17,-10 15,-28M4,6L26,-4 33,-14M4,8L27,8 40,22M4,10L18,16 20,31';
const SPIDER = draw(
  SPIDER_BODY + mirrored(SPIDER_LEGS),
  'fill="none" stroke="#e9c46a" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"',
);

/** One great pip caught in a web. The spider sits on the ace of spades. */
export const drawAce = (suit: Suit): string =>
  `<g class="body" ${at(50, 82, 0.33)}>${WEB}${draw(suitShape(suit), at(0, 0, 1.6))}${suit ? '' : SPIDER}</g>`;
