import { ACE, KING, rankOf, suitOf } from '../../engine/cards.ts';
import { NO_CARD, type Boards } from '../packed/boards.ts';
import { stageWeights, type StageWeights, type Weights } from './weights.ts';

/** What a card costs on one that it does not fit: the unit of the weights. */
const BREAK = 40;
/** Loads past this are rare and hopeless alike, and are read from the curves' last entries. */
const MOST_LOAD = 1023;

function linkCost(weights: StageWeights, card: number, under: number): number {
  const rank = rankOf(card);
  if (under === NO_CARD)
    return rank === KING ? weights.baseKing : weights.base + (weights.baseRank * (KING - rank)) / 10;
  const rise = rank - rankOf(under);
  const inSuit = suitOf(card) === suitOf(under);
  if (rise === -1) return inSuit ? 0 : weights.offSuit;
  let cost = BREAK + (weights.breakRank * (rank - 6)) / 10;
  cost += (weights.underRank * (rankOf(under) - 6)) / 10;
  if (rank === ACE) cost += weights.aceOnCard;
  if (rise > 0) cost += weights.inverted;
  if (rise === 1) cost += weights.reversed + (inSuit ? weights.reversedInSuit : 0);
  if (rise === 0) cost += weights.sameRank;
  if (rank === KING) cost += weights.kingOnCard;
  if (rankOf(under) === ACE) cost += weights.onAce;
  return cost;
}

/** Rises from `inUse` by up to `clutter`, half of it by the load `scale`. */
function loadCurve(inUse: number, clutter: number, scale: number): Int16Array {
  const curve = new Int16Array(MOST_LOAD + 1);
  for (let load = 1; load <= MOST_LOAD; load++) curve[load] = inUse + (clutter * load) / (load + Math.max(scale, 1));
  return curve;
}

/**
 * One stage's weights as tables. Each card has a link cost for what it lies on; a column's load is the sum
 * of its links and face-down cards; a position costs the sum of a curve over the loads.
 */
export class Costs {
  readonly weights: StageWeights;
  readonly hiddenCard: number;
  readonly runOnTable: number;
  readonly move: number;
  private readonly links = new Int16Array(64 * 64);
  private readonly curve: Int16Array;
  private readonly dealtCurve: Int16Array;

  constructor(weights: StageWeights) {
    this.weights = weights;
    this.hiddenCard = Math.max(0, Math.round(weights.hiddenCard)) | 0;
    this.runOnTable = Math.round(weights.runOnTable) | 0;
    // A reward for moving would let a stage improve for ever.
    this.move = Math.max(0, Math.round(weights.move)) | 0;
    this.curve = loadCurve(weights.inUse, weights.clutter, weights.clutterScale);
    this.dealtCurve = loadCurve(0, weights.dealtClutter, weights.dealtClutterScale);
    for (let card = 0; card < NO_CARD; card++) {
      for (let under = 0; under <= NO_CARD; under++) {
        const isJoined = under === card + 1;
        this.links[card * 64 + under] = isJoined ? 0 : Math.max(1, Math.round(linkCost(weights, card, under)));
      }
    }
  }

  link(card: number, under: number): number {
    return this.links[card * 64 + under]!;
  }

  loadOf(boards: Boards, board: number, column: number): number {
    let load = boards.hidden(board, column) * this.hiddenCard;
    for (let row = 0, under = NO_CARD; row < boards.height(board, column); row++) {
      const card = boards.card(board, column, row);
      load += this.link(card, under);
      under = card;
    }
    return load;
  }

  /** The load that lifting `count` cards takes off a column. */
  relief(boards: Boards, board: number, column: number, count: number): number {
    const row = boards.height(board, column) - count;
    const card = boards.card(board, column, row);
    if (row === 0) return this.link(card, NO_CARD);
    return (
      this.link(card, boards.card(board, column, row - 1)) +
      (boards.hidden(board, column) === row ? this.hiddenCard : 0)
    );
  }

  clutter(load: number): number {
    return this.curve[Math.min(load, MOST_LOAD)]!;
  }

  dealtClutter(load: number): number {
    return this.dealtCurve[Math.min(load, MOST_LOAD)]!;
  }
}

const tables = new WeakMap<Weights, Costs[]>();

/** The tables for one stage, built on first use. */
export function costsFor(weights: Weights, dealsLeft: number): Costs {
  if (!tables.has(weights)) tables.set(weights, []);
  return (tables.get(weights)![dealsLeft] ??= new Costs(stageWeights(weights, dealsLeft)));
}
