import type { Grip } from './hit-test.ts';

/** What the pointer and the keyboard ask of the game. The board itself knows no rules. */
export interface BoardHandlers {
  /** The player is about to act, so the board must show the true position. */
  settle(): void;
  /** The columns that these cards may go to, or nothing (and a word to the player) if they cannot be lifted. */
  lift(grip: Grip): readonly number[] | undefined;
  /** Moves the cards, or says why not. With no row, as many cards go as fit. */
  drop(from: { readonly column: number; readonly row?: number }, to: number): void;
  /** Moves the cards to their best place. */
  send(from: { readonly column: number; readonly row?: number }): void;
  /** Cards are in the player's hand, or no longer. */
  hold(held: boolean): void;
  /** The length of a card's flight in milliseconds; 0 for no motion. */
  duration(): number;
}
