import type { SuitCount } from '../../engine/cards.ts';
import oneSuit from './weights/1.json';
import twoSuits from './weights/2.json';
import fourSuits from './weights/4.json';

/** A weights file holds 16-bit integers in base 64. This many of them make 1. */
export const WEIGHT_UNIT = 2048;

export function trainedWeights(suits: SuitCount): Float64Array {
  const text = { 1: oneSuit, 2: twoSuits, 4: fourSuits }[suits];
  const bytes = Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));
  return Float64Array.from(new Int16Array(bytes.buffer), (weight) => weight / WEIGHT_UNIT);
}
