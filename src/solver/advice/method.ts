import type { SuitCount } from '../../engine/cards.ts';
import type { Boards } from '../packed/boards.ts';
import { MIXED_SUITS } from './features/describe.ts';
import type { FeatureSet } from './features/describer.ts';
import { ONE_SUIT } from './one-suit/features/describe.ts';
import { MergeSearch } from './one-suit/merge-search.ts';
import { PlanSearch } from './plan-search.ts';
import type { Effort, Search } from './search.ts';

/** One suit is a simpler game, with a search and features of its own. */
export interface Method {
  readonly Search: new (boards: Boards, first: number, effort: Effort) => Search;
  readonly features: FeatureSet;
  /** Whether its searches are quick enough to look two cards ahead. */
  readonly looksDeep: boolean;
}

export const methodFor = (suits: SuitCount): Method =>
  suits === 1
    ? { Search: MergeSearch, features: ONE_SUIT, looksDeep: true }
    : { Search: PlanSearch, features: MIXED_SUITS, looksDeep: false };
