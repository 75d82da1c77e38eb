import { draw, type Path } from './path.ts';

/** Pen strokes from ace to king, 80 units tall, centred on x = 0. */
const RANK_STROKES: readonly Path[] = [
  'M-26,78L-2,0h4L26,78M-16,56h32M-33,80h15M18,80h15',
  'M-23,19C-21,-7 24,-7 24,21C24,45 -23,50 -24,80H24',
  'M-21,0H22L-3,31C34,29 34,81 -1,81Q-16,81 -23,69',
  'M14,80V0H10L-29,54v3H27',
  'M20,0H-17L-21,36C-5,24 25,28 25,55C25,84 -11,87 -23,70',
  'M16,1C-10,-5 -25,14 -25,50C-25,92 25,90 25,55C25,23 -20,24 -25,52',
  'M-24,8V0H25v3Q-2,36 -5,80',
  'M0,37C-28,36 -28,-1 0,-1S28,36 0,37C-33,38 -33,81 0,81S33,38 0,37',
  'M-16,79C10,85 25,66 25,30C25,-12 -25,-10 -25,25C-25,57 20,56 25,28',
  'M-42,7L-31,0h2V80M19,-1C3,-1 -1,16 -1,40S3,81 19,81S39,64 39,40S35,-1 19,-1',
  'M0,0H26M14,0V57C14,89 -23,88 -23,61',
  'M0,-1C-20,-1 -29,16 -29,40S-20,81 0,81S29,64 29,40S20,-1 0,-1M5,56Q18,84 33,85',
  'M-21,0V80M-29,0h15M-29,80h15M15,0h15M17,80h15M22,2L-18,48M0,32L24,78',
];

export const drawRank = (rank: number, placement: string): string =>
  draw(
    RANK_STROKES[rank]!,
    `${placement} fill="none" stroke="currentColor" stroke-width="17" stroke-linecap="square" stroke-linejoin="round"`,
  );
