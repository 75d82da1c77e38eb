import { resolve } from 'node:path';
import puppeteer from 'puppeteer';
import { findChrome, sandboxArgs } from './find-chrome.ts';

const extension = resolve('dist/chrome');
const hasDisplay = process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY;

if (hasDisplay) {
  // Branded Chrome ignores --load-extension, so the extension goes in over the debugging pipe.
  const browser = await puppeteer.launch({
    executablePath: findChrome(),
    headless: false,
    pipe: true,
    enableExtensions: true,
    defaultViewport: null,
    userDataDir: resolve('.profile'),
    ignoreDefaultArgs: ['--enable-automation'],
    args: [...sandboxArgs, '--start-maximized'],
  });
  await browser.installExtension(extension);
  const [tab = await browser.newPage()] = await browser.pages();
  await tab.goto('chrome://newtab');
  console.log('Spider Tab is on every new tab. Your game is kept in .profile. Close the browser to stop.');
} else {
  console.log(`Built. There is no display here, so load it yourself: open chrome://extensions, turn on Developer mode,
press "Load unpacked" and choose ${extension}`);
}
