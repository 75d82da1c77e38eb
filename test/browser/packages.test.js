import { unzipSync } from 'fflate';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { deal } from '../../src/engine/deal.ts';
import { launchApp } from '../support/browser.js';
import { expectText } from '../support/expect.js';
import { firefoxPath, launchFirefoxApp } from '../support/firefox.js';
import { playLine, press, waitForBoard, winningLine } from '../support/play.js';
import { withScratch } from '../support/scratch.js';
import { launchWebsite } from '../support/website.js';

const node = (...args) =>
  execFileSync(process.execPath, args, { encoding: 'utf8', env: { ...process.env, NO_UPDATE_NOTIFIER: '1' } });

function unzipPackage(folder, browser) {
  node('--import', 'tsx', 'src/cli/package.ts', folder);
  const zip = readdirSync(folder).find((name) => name.includes(browser));
  const extensionDir = join(folder, 'unzipped');
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(join(folder, zip))))) {
    mkdirSync(dirname(join(extensionDir, name)), { recursive: true });
    writeFileSync(join(extensionDir, name), bytes);
  }
  return { extensionDir, manifest: JSON.parse(readFileSync(join(extensionDir, 'manifest.json'))) };
}

async function winOneGame(app) {
  try {
    const page = await app.openTab('#1-12');
    await playLine(page, deal(1, 12), winningLine(deal(1, 12)));
    await expectText(page, '#ending', /You won/);
    expect(app.errors).toEqual([]);
  } finally {
    await app.close();
  }
}

test('the Chrome package has no key, no host access and no alarming permission, and plays a game', () =>
  withScratch(async (folder) => {
    const { extensionDir, manifest } = unzipPackage(folder, 'chrome');
    expect(manifest.permissions).toEqual(['storage', 'alarms']);
    for (const field of ['key', 'host_permissions', 'content_scripts', 'web_accessible_resources'])
      expect(manifest).not.toHaveProperty(field);
    await winOneGame(await launchApp({ extensionDir }));
  }));

test('web-ext finds no error in the Firefox package, which declares that it collects nothing', () =>
  withScratch(async (folder) => {
    const { extensionDir, manifest } = unzipPackage(folder, 'firefox');
    expect(manifest.browser_specific_settings.gecko.data_collection_permissions).toEqual({ required: ['none'] });
    expect(
      JSON.parse(node('node_modules/web-ext/bin/web-ext.js', 'lint', '-s', extensionDir, '-o', 'json')).errors,
    ).toEqual([]);
  }));

test.skipIf(!firefoxPath)('the Firefox package plays a game', () =>
  withScratch(async (folder) => winOneGame(await launchFirefoxApp(unzipPackage(folder, 'firefox')))),
);

test('after one visit under a sub-path, the website resumes, hints and plays a game offline', () =>
  withScratch(async (folder) => {
    cpSync('dist/web', folder, { recursive: true });
    const site = await launchWebsite(folder);
    const first = await site.openTab('#4-14934');
    const dealt = await playLine(first, deal(4, 14934), ['deal']);
    await first.evaluate(() => navigator.serviceWorker.ready);
    await first.close();
    site.unplug();

    const second = await site.openTab();
    await waitForBoard(second, dealt);
    await press(second, 'Hint');
    await second.waitForSelector('.frame.source');
    await winOneGame(site);
  }));
