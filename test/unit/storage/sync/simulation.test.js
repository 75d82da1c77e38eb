import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';

test('devices converge, with no lost or doubled result or line of play, over 60 schedules', () => {
  // In a process of its own, since it replaces the clock.
  const output = execFileSync(process.execPath, ['--import', 'tsx', 'test/support/sync-simulation.js', '60']);
  expect(JSON.parse(output).results).toBeGreaterThan(3 * 60);
});
