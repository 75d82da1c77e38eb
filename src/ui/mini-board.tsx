import { RANK_LETTERS, rankOf, suitOf, type Card } from '../engine/cards.ts';
import { COLUMN_COUNT, hiddenCount, type Position } from '../engine/position.ts';
import { suitShape } from './art/suits.ts';
import './mini-board.css';

const LANE = 24;
const WIDTH = 22;
const HEIGHT = 30;
const MARGIN = 5;
const BOARD_HEIGHT = 160;
const FOOT = 16;
const DOWN_STEP = 3;
const UP_STEP = 11;

function Face({ card }: { card: Card }) {
  const rank = RANK_LETTERS.charAt(rankOf(card));
  return (
    <g class={`ink-${suitOf(card)}`}>
      <rect class="paper" width={WIDTH} height={HEIGHT} rx="2" />
      <text x="6.8" y="9.2">
        {rank === 'T' ? 10 : rank}
      </text>
      <path d={suitShape(suitOf(card))} transform="translate(16.8 5.8)scale(.072)" />
      <path d={suitShape(suitOf(card))} transform="translate(11 20.5)scale(.13)" />
    </g>
  );
}

function Column({ down, up }: Position['columns'][number]) {
  const wanted = down.length * DOWN_STEP + (up.length - 1) * UP_STEP;
  const squeeze = Math.min(1, (BOARD_HEIGHT - MARGIN - FOOT - HEIGHT) / Math.max(wanted, 1));
  return (
    <>
      <rect class="gap" width={WIDTH} height={HEIGHT} rx="2" />
      {down.map((_, row) => (
        <rect class="back" y={row * DOWN_STEP * squeeze} width={WIDTH} height={HEIGHT} rx="2" />
      ))}
      {up.map((card, row) => (
        <g transform={`translate(0 ${(down.length * DOWN_STEP + row * UP_STEP) * squeeze})`}>
          <Face card={card} />
        </g>
      ))}
    </>
  );
}

/** A small picture of a position, as wide as its container. */
export function MiniBoard({ position }: { position: Position }) {
  const { columns, stock, done } = position;
  const deals = stock.length / COLUMN_COUNT;
  const width = COLUMN_COUNT * LANE - (LANE - WIDTH) + 2 * MARGIN;
  const label = `The board. Face down: ${hiddenCount(position)}. Deals left: ${deals}. Runs finished: ${done.length}.`;
  const footY = BOARD_HEIGHT - FOOT + 4;
  return (
    <svg class="mini-board" viewBox={`0 0 ${width} ${BOARD_HEIGHT}`} role="img" aria-label={label}>
      {columns.map((column, index) => (
        <g transform={`translate(${MARGIN + index * LANE} ${MARGIN})`}>
          <Column {...column} />
        </g>
      ))}
      {done.map((run, index) => (
        <g transform={`translate(${MARGIN + index * LANE} ${footY})`}>
          <Face card={run[0]!} />
        </g>
      ))}
      {Array.from({ length: deals }, (_, index) => (
        <rect class="back" x={width - MARGIN - WIDTH - index * 6} y={footY} width={WIDTH} height={HEIGHT} rx="2" />
      ))}
    </svg>
  );
}
