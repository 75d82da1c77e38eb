import { execFileSync } from 'node:child_process';
import { expect, it } from 'vitest';

const RUN = 'KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S'.split(' ');
const position = {
  suits: 1,
  columns: [RUN, ['AS'], ...Array(8).fill([])].map((up) => ({ down: [], up })),
  stock: [],
  done: Array(7).fill('S'),
};

it('answers each line in turn, and goes on after a bad one', { timeout: 60_000 }, () => {
  const lines = [
    `\uFEFF${JSON.stringify({ position })}`,
    '',
    '{oops',
    JSON.stringify({ position, seconds: -1 }),
    JSON.stringify({ position, shorten: true }),
  ];
  const output = execFileSync(process.execPath, ['--import', 'tsx', 'src/cli/solve.ts'], {
    input: lines.join('\r\n'),
    encoding: 'utf8',
  });
  const win = { result: 'won', moves: [[1, 0, 1]] };
  expect(
    output
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toEqual([win, { error: expect.stringContaining('not JSON') }, { error: 'seconds: must be more than 0' }, win]);
});
