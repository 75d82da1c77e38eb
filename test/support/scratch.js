import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Runs a task with an empty folder outside the checkout. */
export async function withScratch(task) {
  const folder = mkdtempSync(join(tmpdir(), 'spider-tab-'));
  try {
    return await task(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
