import { basename } from 'node:path';
import { defaultClientConditions, type InlineConfig } from 'vite';
import { inlineStyles } from './inline-styles.ts';

export type Target = 'chrome' | 'firefox' | 'web';

/** Each page is bundled alone: chunks shared between pages would put more requests before the first paint. */
export const pageConfig = (target: Target, page: string): InlineConfig => ({
  configFile: false,
  base: './',
  logLevel: 'warn',
  plugins: [inlineStyles()],
  resolve: { conditions: [target, ...defaultClientConditions] },
  worker: { format: 'es' },
  build: {
    outDir: `dist/${target}`,
    assetsDir: basename(page, '.html'),
    emptyOutDir: target === 'web',
    target: ['chrome123', 'firefox142', 'safari17.5'],
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: page,
      // Nearly all of the first script runs at once, and of the controls with the first move.
      // V8 compiles them faster in one go than function by function.
      output: {
        postBanner: ({ isEntry, name }) => (isEntry || name === 'controls' ? '//# allFunctionsCalledOnLoad' : ''),
      },
    },
  },
});
