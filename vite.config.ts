import { defineConfig } from 'vitest/config';
import { extensionConfig } from './src/cli/build/extension.ts';
import { pageConfig } from './src/cli/build/page.ts';

export default defineConfig(({ command, mode }) => {
  if (mode === 'test') return { test: { testTimeout: 120_000, hookTimeout: 120_000, maxWorkers: 2 } };
  if (mode === 'web') return pageConfig('web', 'index.html');
  const browser = mode === 'firefox' ? 'firefox' : 'chrome';
  return extensionConfig(browser, command === 'serve' ? 'dist/dev' : `dist/${browser}`);
});
