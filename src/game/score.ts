import type { Moment } from './timeline.ts';

export const scoreOf = ({ position, moveCount }: Moment): number =>
  Math.max(0, 500 - moveCount + 100 * position.done.length);
