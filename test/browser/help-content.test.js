import axe from 'axe-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchChromium } from '../support/browser.js';
import { bundle, openShowcase } from '../support/showcase.js';

let browser, page;
beforeAll(async () => {
  browser = await launchChromium();
  page = await openShowcase(browser, await bundle('test/support/showcase-entry.js'));
  await page.evaluate(axe.source);
});
afterAll(() => browser.close());

const helpText = (synced) =>
  page.evaluate((synced) => {
    showcase.showHelp({ synced });
    return document.body.innerText;
  }, synced);

test.each([
  ['light', 640],
  ['dark', 640],
  ['light', 340],
  ['dark', 340],
])('help passes axe and fits, in the %s theme at %i px', async (theme, width) => {
  await page.setViewport({ width, height: 800 });
  await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: theme }]);
  await helpText(true);
  expect((await page.evaluate(() => window.axe.run())).violations).toEqual([]);
  const overflowing = await page.$$eval('html, [role=img]', (boxes) =>
    boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.ariaLabel),
  );
  expect(overflowing).toEqual([]);
});

test('the extension’s help explains private windows and warns about uninstalling', async () => {
  const text = await helpText(true);
  expect(text).toMatch(/no extension .* new-tab page in a private window/);
  expect(text).toMatch(/Uninstalling wipes/);
});

test('the website’s help promises no sync', async () => {
  const text = await helpText(false);
  expect(text).toMatch(/saved in this browser/);
  expect(text).not.toMatch(/sync|private window/i);
});
