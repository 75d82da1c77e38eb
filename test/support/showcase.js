// Shows a piece of the interface on a blank page, without the rest of the product.
import { build } from 'vite';

/** Bundles one module for a page, with its exports on the global `showcase`. */
export async function bundle(entry) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    build: {
      write: false,
      target: 'es2023',
      cssTarget: 'chrome123',
      lib: { entry, name: 'showcase', formats: ['iife'] },
    },
  });
  return { script: output[0].code, styles: output.find(({ fileName }) => fileName.endsWith('.css'))?.source };
}

export async function openShowcase(browser, { script, styles }) {
  const page = await browser.newPage();
  await page.setContent('<!doctype html><html lang="en"><title>Showcase</title><main></main>');
  await page.addStyleTag({ content: styles });
  await page.addScriptTag({ content: script });
  return page;
}
