import { defineConfig } from 'vitest/config';
import { extensionConfig } from './src/cli/build/extension.ts';
import { websiteConfig } from './src/cli/build/website.ts';

export default defineConfig(({ command, mode }) => {
  if (mode === 'test') return { test: { testTimeout: 120_000, hookTimeout: 120_000, maxWorkers: 2 } };
  if (mode === 'web') return websiteConfig();
  const browser = mode === 'firefox' ? 'firefox' : 'chrome';
  return extensionConfig(browser, command === 'serve' ? 'dist/dev' : `dist/${browser}`);
});
