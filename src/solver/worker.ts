import type { SuitCount } from '../engine/cards.ts';
import type { Position } from '../engine/position.ts';
import { provedDeal } from '../engine/proved-deals.ts';
import { advise } from './advice/advise.ts';
import { makeQuickGame } from './quick-game.ts';
import { isDeadEnd } from './search/dead-end.ts';
import { solve } from './solve.ts';

const JOBS = {
  advise,
  isDeadEnd,
  makeQuickGame,
  solve: (position: Position, seconds: number, shorten: boolean) =>
    solve(position, { seconds, shorten, onProgress: (progress) => postMessage({ progress }) }),
  /** Not every deal has a good Quick game in it, so this tries them in turn. */
  findQuickGame(suits: SuitCount, seed: number) {
    for (let deal = provedDeal(suits, seed); ; deal = provedDeal(suits, deal)) {
      const game = makeQuickGame(suits, deal);
      if (game) return { deal, ...game };
    }
  },
};

export type Jobs = typeof JOBS;

addEventListener('message', ({ data: [job, ...values] }: MessageEvent<[keyof Jobs, ...never[]]>) =>
  postMessage({ answer: (JOBS[job] as (...values: never[]) => unknown)(...values) }),
);
