/**
 * A card is `copy << 6 | suit << 4 | rank`. The copy number tells twins apart,
 * so each of the 104 cards keeps one identity for a whole game.
 */
export type Card = number;
/** An index into `SUIT_LETTERS`. Red suits are odd. */
export type Suit = number;
export type SuitCount = 1 | 2 | 4;

export const SUIT_COUNTS: readonly SuitCount[] = [1, 2, 4];
export const SUIT_LETTERS = 'SHCD';
export const RANK_LETTERS = 'A23456789TJQK';
export const ACE = 0;
export const KING = 12;
export const RUN_LENGTH = 13;

export const makeCard = (rank: number, suit: Suit, copy = 0): Card => (copy << 6) | (suit << 4) | rank;
export const rankOf = (card: Card): number => card & 15;
export const suitOf = (card: Card): Suit => (card >> 4) & 3;
/** The card without its copy number: what is printed on it. */
export const faceOf = (card: Card): Card => card & 63;

/** `7S`, `TH`. */
export const cardCode = (card: Card): string => RANK_LETTERS.charAt(rankOf(card)) + SUIT_LETTERS.charAt(suitOf(card));

export const fitsOn = (card: Card, under: Card): boolean => rankOf(under) === rankOf(card) + 1;
export const followsInSuit = (card: Card, under: Card): boolean => faceOf(under) === faceOf(card) + 1;
