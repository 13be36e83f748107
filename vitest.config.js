import { defineConfig } from 'vitest/config';
import { sourcePlugin } from './tools/scripts/source-plugin.js';

const built = Boolean(process.env.SUBTEXEL_TEST_BUILT);

export default defineConfig({
  plugins: built ? [] : [sourcePlugin],
  test: {
    include: ['{packages,apps}/*/test/**/*.test.{js,ts}', 'tools/{,packaging/}test/**/*.test.{js,ts}'],
    // With --built, packages load as users load them, without Vite's transform.
    server: { deps: { external: built ? [/\/dist\//] : [] } },
    globalSetup: 'tools/scripts/tests.js',
    // No test imports assembly/ or the C++ files, so the watcher has to be told that they matter.
    forceRerunTriggers: ['**/packages/kernels/{assembly,scripts}/**', '**/packages/compiler/{include,support}/**'],
    coverage: {
      include: ['packages/*/src/**/*.ts'],
      exclude: ['**/generated/**'],
      reporter: ['text-summary', 'html'],
      reportOnFailure: true,
    },
    // The default leaves a core idle, which on two cores is half of them.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
