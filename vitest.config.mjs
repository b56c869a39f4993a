import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', 'test/*.test.ts'],
    setupFiles: ['test/support/seed.ts'],
    // No test leaves anything behind, so the files can share a thread and their imports.
    pool: 'threads',
    isolate: false,
    testTimeout: 60_000,
  },
});
