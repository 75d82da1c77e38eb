let size = 0;
const block = (length: number) => (size += length) - length;

// Where each group of features starts. The weights follow this order, so any change here needs a new training.
// Unless a deal is next, all but the first three groups describe the table once its sure moves have been made.

/** By deals left and moment. */
export const STAGES = block(6 * 3);
export const HIDDEN_UNDER_TURN = block(5);
/** The sure moves: merges by the footing that they leave, and runs finished. */
export const SURE_MERGES = block(3);
export const SURE_FINISHES = block(1);
/** Merges that use the last taker of a rank: those that another run wanted, and the odds that a new card does. */
export const CONTESTED_TAKERS = block(1);
export const LAST_TAKERS = block(3);

export const GAPS = block(4);
export const TURNS = block(5);
export const RUNS_DONE = block(1);
export const HIDDEN_CARDS = block(1);
export const RUNS = block(1);
export const RUNS_UNDER_KINGS = block(1);
export const RANK_SHORTFALL = block(1);
export const UNSEEN_NEIGHBOURS = block(1);
export const UNSEEN_RANKS = block(13);

/** Columns, by whether a deal is next, by runs and by hidden cards. */
export const COLUMN_SHAPES = block(2 * 6 * 6);
/** Top runs, by footing and head. */
export const TOP_HEADS = block(3 * 13);
/** Ranks on top, by whether a deal is next and by one or more. */
export const TOP_TAILS = block(2 * 2 * 13);
/** Covered runs, by whether they are second or deeper. */
export const COVERED_TAILS = block(2 * 13);
export const COVERED_HEADS = block(2 * 13);
/** Columns with a king off the floor, by hidden cards and by whether it is covered. */
export const KING_BLOCKED = block(6 * 2);
/** By whether a king heads a top run off the floor: how many ranks are in no top run. */
export const MISSING_RANKS = block(2 * 6);
/** Runs by depth, by hidden cards below, and by how many of their takers are unseen. */
export const TAKERS_UNSEEN = block(3 * 3 * 6);
/** Covered runs that the run on them would take. */
export const INVERSIONS = block(1);

/** Ranks, by whether a deal is next, by their supply on top and one run down, and by their demand. */
export const RANK_MARKETS = block(2 * 3 * 2 * 6);
/** Odds for a new card, by the same demand, by whether its rank is on top and by how it could move on. */
export const NEW_CARD_USES = block(2 * 6 * 2 * 3);
/** Columns, by hidden cards and by how many more empty columns it would take to clear them now. */
export const CLEARING_NEEDS = block(6 * 4);
/** Odds that a new card lifts a top run, by who wants the run below and by where that could go. */
export const KNOCK_ONS = block(4 * 4);

/** By outlook (see `cascade.ts`) and hidden cards: the chance of clearing a column, its square, and runs shed. */
export const CLEARING_CHANCES = block(3 * 6 * 3);
/** By outlook: the chance that a new card moves on, three measures of the chance of an empty column, and cards turned. */
export const PROSPECTS = block(3 * 5);
/** Odds that a dealt card fits where it lands, by hidden cards and by whether the column has a break. */
export const DEAL_FITS = block(6 * 2);

export const FEATURE_COUNT = size;
