import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages,apps}/*/test/**/*.test.{js,ts}', 'tools/{,packaging/}test/**/*.test.{js,ts}'],
    // Built packages load as users load them; Vite's transform would slow their inner loops.
    server: { deps: { external: [/\/dist\//] } },
    // The default leaves a core idle, which on two cores is half of them.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
