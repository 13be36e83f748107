import { defineConfig } from 'vite';

/** Browsers refuse module scripts and CORS requests on file: pages; plain tags let dist/index.html open from a disk. */
const plainTags = {
  name: 'plain-tags',
  apply: 'build',
  transformIndexHtml: {
    order: 'post',
    handler: (html) => html.replace('type="module"', 'defer').replaceAll(' crossorigin', ''),
  },
};

export default defineConfig({
  base: './',
  plugins: [plainTags],
  build: {
    // One script, worker included, so that a page that has loaded never needs the network again.
    rolldownOptions: { output: { format: 'iife' } },
    cssCodeSplit: false,
    modulePreload: false,
    chunkSizeWarningLimit: 1500,
  },
});
