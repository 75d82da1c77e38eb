import type { FeatureSet } from './describer.ts';
import { FEATURE_COUNT } from './layout.ts';
import { describeMobility } from './mobility.ts';
import { describeObviousMoves } from './obvious-moves.ts';
import { describeRanks } from './ranks.ts';
import { describeColumns, describeStage } from './shape.ts';
import { describeSuits } from './suits.ts';
import { Survey } from './survey.ts';

const survey = new Survey();

export const MIXED_SUITS: FeatureSet = {
  count: FEATURE_COUNT,
  describe(boards, board, spare, unseen, hasShown, out) {
    survey.read(boards, board, hasShown);
    describeStage(survey, unseen, out);
    describeColumns(survey, out);
    describeMobility(survey, unseen, out);
    describeRanks(survey, unseen, out);
    describeSuits(survey, out);
    describeObviousMoves(boards, board, spare, out);
    return survey.stage;
  },
};
