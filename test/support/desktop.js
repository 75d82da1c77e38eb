// A real browser window on a private X display, for what happens outside the page: the address bar and prompts.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { findProgram } from '../../src/cli/find-chrome.ts';
import { launchApp } from './browser.js';

export const hasDesktop = ['Xvfb', 'xdotool'].every((name) => findProgram([name], []));

export async function launchOnDesktop(options) {
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1366x768x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const env = { ...process.env, DISPLAY: `:${Number(await once(server.stdout, 'data'))}` };
  const args = ['--window-size=1366,768', '--window-position=0,0'];
  const app = await launchApp({ headless: false, defaultViewport: null, env, args, ...options });
  return {
    ...app,
    env,
    xdotool: (...words) => execFileSync('xdotool', words.map(String), { env, encoding: 'utf8' }),
    close: () => app.close().finally(() => server.kill()),
  };
}
