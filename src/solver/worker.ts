import type { SuitCount } from '../engine/cards.ts';
import type { Position } from '../engine/position.ts';
import { provedDeal } from '../engine/proved-deals.ts';
import { advise } from './advice/advise.ts';
import { isDeadEnd } from './search/dead-end.ts';
import { solve } from './solve.ts';

const JOBS = {
  advise,
  isDeadEnd,
  solve: (position: Position, seconds: number, shorten: boolean) =>
    solve(position, { seconds, shorten, onProgress: (progress) => postMessage({ progress }) }),
};

export type Jobs = typeof JOBS;

addEventListener('message', ({ data: [job, ...values] }: MessageEvent<[keyof Jobs, ...never[]]>) =>
  postMessage({ answer: (JOBS[job] as (...values: never[]) => unknown)(...values) }),
);
