import { crx, type CrxPlugin, type ManifestV3Export } from '@crxjs/vite-plugin';
import { build, type UserConfig } from 'vite';
import manifest from '../../../manifest.json' with { type: 'json' };
import project from '../../../package.json' with { type: 'json' };
import { pageConfig } from './page.ts';

type Browser = 'chrome' | 'firefox';

function manifestFor(browser: Browser): ManifestV3Export {
  const { key, minimum_chrome_version, background, browser_specific_settings, ...common } = manifest;
  const own =
    browser === 'chrome'
      ? { key, minimum_chrome_version, background }
      : { browser_specific_settings, background: { scripts: [background.service_worker] } };
  return { ...common, ...own, version: project.version } as ManifestV3Export;
}

/** Takes the pages out of the extension's own bundle, and builds them one by one (see `pageConfig`). */
function separatePages(browser: Browser): CrxPlugin {
  const { chrome_url_overrides, action } = manifest;
  return {
    name: 'separate-pages',
    apply: 'build',
    transformCrxManifest: (source) => ({ ...source, chrome_url_overrides: undefined, action: undefined }),
    renderCrxManifest: (built) => ({ ...built, chrome_url_overrides, action }),
    async closeBundle() {
      for (const page of [chrome_url_overrides.newtab, action.default_popup]) await build(pageConfig(browser, page));
    },
  };
}

export const extensionConfig = (browser: Browser, outDir: string): UserConfig => ({
  plugins: [crx({ manifest: manifestFor(browser), browser }), separatePages(browser)],
  // An extension's page has no port of its own from which to find the dev server.
  server: { port: 5173, strictPort: true, hmr: { port: 5173 } },
  build: { outDir, modulePreload: false },
});
