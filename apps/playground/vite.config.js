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
  // The development server would otherwise find these late, and reload the page in the middle of the first Run.
  optimizeDeps: { entries: ['index.html', 'src/editor/editor.ts'], exclude: ['@yowasp/clang'] },
  build: {
    // One script, its worker included, so that only the Code page ever needs the network again.
    rolldownOptions: { output: { format: 'iife' } },
    cssCodeSplit: false,
    modulePreload: false,
    // Measuring the compiler's 104 MB would take longer than the build.
    reportCompressedSize: false,
    chunkSizeWarningLimit: 2000,
  },
});
