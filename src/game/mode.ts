import { SUIT_COUNTS, type SuitCount } from '../engine/cards.ts';

export const KINDS = ['classic', 'daily', 'quick'] as const;
export type Kind = (typeof KINDS)[number];

export interface Mode {
  readonly kind: Kind;
  readonly suits: SuitCount;
}

export const DEFAULT_MODE: Mode = { kind: 'classic', suits: 1 };
export const MODES: readonly Mode[] = KINDS.flatMap((kind) => SUIT_COUNTS.map((suits) => ({ kind, suits })));

/** `1`, `4`, `daily-2`, `quick-1`. */
export const modeKey = ({ kind, suits }: Mode): string => (kind === 'classic' ? `${suits}` : `${kind}-${suits}`);
