import type { Move } from '../../engine/position.ts';

/** `count << 8 | from << 4 | to`, or `DEAL`. Fits a `Uint16Array`. */
export type PackedMove = number;

export const DEAL: PackedMove = 0;
/** No position has more shifts: ten runs of twelve, each with nine places to go. */
export const MOST_SHIFTS = 1080;

export const packShift = (from: number, to: number, count: number): PackedMove => (count << 8) | (from << 4) | to;
export const sourceOf = (move: PackedMove): number => (move >> 4) & 15;
export const targetOf = (move: PackedMove): number => move & 15;
export const countOf = (move: PackedMove): number => move >> 8;

export const unpackMove = (move: PackedMove): Move =>
  move === DEAL ? 'deal' : [sourceOf(move), targetOf(move), countOf(move)];
