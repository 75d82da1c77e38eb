import type { Plugin } from 'vite';

/** Puts a page's first style sheet into its HTML, which saves a request before the first paint. */
export const inlineStyles = (): Plugin => ({
  name: 'inline-styles',
  transformIndexHtml: {
    order: 'post',
    handler: (html, { bundle = {} }) =>
      html
        .replace(/<!--.*?-->|\n\s*(?=<|\/?>)|(?<=>)\n\s*/gs, '')
        .replace(/\n\s*/g, ' ')
        .replace(/<link rel="stylesheet"[^>]*href="\.\/([^"]+)"[^>]*>/g, (link, file: string) => {
          const sheet = bundle[file];
          return sheet?.type === 'asset' ? `<style>${String(sheet.source).trim()}</style>` : link;
        })
        // Vite drops the attribute; without it the browser spends a frame on an empty page.
        .replace('<script type="module" crossorigin', '<script type="module" blocking="render"'),
  },
});
