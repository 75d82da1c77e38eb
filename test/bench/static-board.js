// The least that a board can cost, as a yardstick on a noisy machine.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchApp } from '../support/browser.js';

const box = (_, index) =>
  `<p data-card data-column style="position:absolute;margin:0;left:${(index % 10) * 130}px;top:${Math.floor(index / 10) * 20}px;width:110px;height:154px;border:1px solid;border-radius:8px;background:#fff">${index > 43 ? 'A' : ''}</p>`;

/** A new-tab page of 54 boxes, with no script. */
export function launchStaticBoard(folder, permissions = []) {
  writeFileSync(
    join(folder, 'index.html'),
    `<!doctype html><body style="background:green">${Array.from({ length: 54 }, box).join('')}`,
  );
  const manifest = {
    manifest_version: 3,
    name: 'static',
    version: '1',
    permissions,
    chrome_url_overrides: { newtab: 'index.html' },
  };
  writeFileSync(join(folder, 'manifest.json'), JSON.stringify(manifest));
  return launchApp({ extensionDir: folder });
}

/** Runs in that page: each key then flies one box, and saves one number. */
export function moveOnKeys() {
  const top = document.querySelector('p:last-child');
  let count = 0;
  addEventListener('keydown', () => {
    const from = top.style.transform || 'none';
    top.style.transform = `translate(${(++count % 2) * 390}px,40px)`;
    top.animate({ transform: [from, top.style.transform] }, 200);
    void chrome.storage.local.set({ count });
  });
}
