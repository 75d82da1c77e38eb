import { firefoxPath } from './firefox.js';

export function setup() {
  if (!firefoxPath) console.warn('Skipping the Firefox tests: install firefox-esr, or set FIREFOX_PATH.');
}
