import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PATIENCE_MS } from './browser.js';
import { press } from './play.js';

export async function importFile(page, path) {
  const [chooser] = await Promise.all([page.waitForFileChooser(), press(page, 'Import')]);
  await chooser.accept([path]);
}

/** Presses Export, and returns the path of the file once it is in the folder. */
export async function exportFile(page, folder) {
  const session = await page.createCDPSession();
  await session.send('Browser.setDownloadBehavior', { behavior: 'allow', downloadPath: folder });
  await press(page, 'Export');
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(20)) {
    const name = readdirSync(folder).find((file) => /^spider-tab-[\d-]+\.json$/.test(file));
    if (name) return join(folder, name);
  }
  throw new Error('No backup was downloaded.');
}
