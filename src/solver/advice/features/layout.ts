let size = 0;
const block = (length: number) => (size += length) - length;

// Where each group of features starts. The weights follow this order, so any change here needs a new training.

export const DEALS_LEFT = block(6);
export const DEALING = block(1);
export const GAPS = block(4);
export const RUNS_DONE = block(1);
export const HIDDEN_CARDS = block(1);
export const RANK_SHORTFALL = block(1);
export const UNSEEN_KINGS = block(1);
export const UNSEEN_ACES = block(1);

/** Columns, by hidden cards and by chains. */
export const COLUMN_SHAPES = block(6 * 6);
/** Columns with nothing hidden, by runs. */
export const OPEN_RUNS = block(7);
/** Columns with nothing hidden, by deepest rank and by whether they are one chain. */
export const OPEN_BASES = block(2 * 13);
/** Columns with a king off the floor, by hidden cards. */
export const KING_BLOCKED = block(6);
export const CHAINS_UNDER_KINGS = block(1);
/** Runs by footing (not the floor), and by rank or by depth. */
export const FOOTING_RANKS = block(3 * 13);
export const FOOTING_DEPTHS = block(3 * 4);
export const SUITED_LINKS = block(4);
export const RUN_LENGTHS = block(12);
export const TOP_RANKS = block(13);
/** Breaks whose covered card would fit on a card of the chain above, or on its end. */
export const INVERSIONS = block(2);

export const DISTINCT_TOPS = block(2);
/** Chains by footing, own depth, and the depth of the nearest card that takes them. */
export const CHAIN_OUTLETS = block(3 * 3 * 4);
/** Runs that could join their suit, by footing and by the depth of the two cards. */
export const SUITED_OUTLETS = block(2 * 3);
/** Columns, open or not, by how many more empty columns it would take to clear them now. */
export const CLEARING_NEEDS = block(2 * 5);
export const LEAST_NEEDS = block(2 * 4);
/** Rough chances of clearing columns, open or not, as more cards show: sum, best, and chains shed. */
export const CLEARING_CHANCES = block(2 * 2 * 3);
/** Odds for the card that turns. */
export const HIDDEN_UNDER_TURN = block(5);
export const TURN_MOVES_ON = block(3);
export const TURN_TAKES = block(4);

/** Suits by the ranks that are missing, and by the work of putting the rest together. */
export const SUIT_WORK = block(4 * 8);
export const SUIT_PIECES = block(8);

export const SHOWN = block(1);
/** What the obvious moves would gain: cards turned, empty columns, breaks mended, suited joins, and the ranks then on top. */
export const OBVIOUS_TURNS = block(4);
export const OBVIOUS_GAPS = block(3);
export const OBVIOUS_MENDS = block(2);
export const OBVIOUS_TOPS = block(2);

/** Ranks, by their supply and their demand. */
export const RANK_MARKETS = block(5 * 6);
/** Odds that a new card, turned or dealt, meets each demand, by whether its rank is on top and how it could move on. */
export const NEW_CARD_USES = block(2 * 6 * 2 * 3);
/** Odds for a deal: a card fits where it lands (open column or not, in suit or not), or on another of the row. */
export const DEAL_FITS = block(5);
/** Top chains by footing, the supply of the rank that takes them, and how many of that rank are unseen. */
export const TOP_CHAIN_HOPES = block(3 * 5 * 3);
/** Top chains by footing and by highest rank, and the ranks that they cover. */
export const TOP_CHAIN_HEADS = block(3 * 13);
export const COVERED_RANKS = block(13);
/** Top chains by hidden cards below (or a break), and by runs. */
export const TOP_CHAIN_RUNS = block(5 * 3);
export const OPEN_COLUMNS = block(6);
/** Runs from a king (on the floor or not) or to an ace, by whether they are covered and by length. */
export const END_RUNS = block(3 * 2 * 4);

export const FEATURE_COUNT = size;
