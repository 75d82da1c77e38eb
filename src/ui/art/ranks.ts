import { draw, type Path } from './path.ts';

/** Pen strokes from ace to king, 80 units tall, centred on x = 0. */
const RANK_STROKES: readonly Path[] = [
  'M-28,80L-3,0H3L28,80M-19,54H19M-42,80H-12M12,80H42',
  'M-25,23C-25,-9 25,-8 25,21C25,47 -24,46 -24,80H34',
  'M-25,17C-16,-8 24,-5 24,19Q24,38 -9,38Q27,38 27,59C27,86 -19,89 -27,61',
  'M15,88V0H9L-28,54V58H37',
  'M29,0H-18L-22,37H-18C0,22 27,31 27,55C27,86 -18,90 -27,62',
  'M26,9C4,-12 -27,2 -27,46C-27,94 27,88 27,55C27,22 -22,23 -26,54',
  'M-33,0H26V4Q-4,38 -7,88',
  'M0,37C-31,37 -31,-1 0,-1S31,37 0,37C-36,37 -36,81 0,81S36,37 0,37',
  'M-26,71C-4,92 27,78 27,34C27,-14 -27,-8 -27,25C-27,58 22,57 26,26',
  'M-48,13L-31,0H-29V88M20,-1C4,-1 -1,16 -1,40S4,81 20,81S41,64 41,40S36,-1 20,-1',
  'M-8,0H36M16,0V56C16,90 -25,88 -25,53',
  'M0,-1C-21,-1 -31,16 -31,40S-21,81 0,81S31,64 31,40S21,-1 0,-1M1,49L39,88',
  'M-23,0V80M-40,0H-6M-40,80H-6M8,0H42M8,80H44M26,0L-21,50M0,30L28,80',
];

export const drawRank = (rank: number, placement: string): string =>
  draw(RANK_STROKES[rank]!, `${placement} fill="none" stroke="currentColor" stroke-width="17" stroke-miterlimit="2"`);
