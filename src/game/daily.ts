import type { SuitCount } from '../engine/cards.ts';
import { provedDeal } from '../engine/proved-deals.ts';
import type { Day } from './day.ts';
import type { Setup } from './game.ts';

/** Shares no factor with the 32,000 proved deals, so the dates visit them all before any comes again. */
const STRIDE = 12_227;

/** The same for everyone, for ever: nothing here may change. */
export const dailySetup = (suits: SuitCount, day: Day): Setup => ({
  kind: 'daily',
  suits,
  day,
  deal: provedDeal(suits, day * STRIDE + suits * 1009),
});
