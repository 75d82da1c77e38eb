import { readFileSync } from 'node:fs';
import puppeteer from 'puppeteer';
import { findChrome, sandboxArgs } from './find-chrome.ts';

const SIZES = [16, 32, 48, 128, 192, 512];

const browser = await puppeteer.launch({ executablePath: findChrome(), args: sandboxArgs });
try {
  const page = await browser.newPage();
  await page.setContent(
    `<style>body { margin: 0 } svg { display: block }</style>${readFileSync('icons/icon.svg', 'utf8')}`,
  );
  for (const size of SIZES) {
    await page.setViewport({ width: size, height: size });
    await page.screenshot({ path: `icons/${size}.png`, omitBackground: true });
  }
} finally {
  await browser.close();
}
