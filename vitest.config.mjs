import { defineConfig } from 'vitest/config';
import { bundledTests } from './scripts/test-bundles.mjs';

const include = ['src/**/*.test.ts', 'webview/**/*.test.ts', 'test/*.test.ts'];

export default defineConfig(async ({ mode }) => ({
  plugins: mode === 'bundled' ? [await bundledTests(include)] : [],
  test: {
    include,
    setupFiles: ['test/support/seed.ts'],
    // No test leaves anything behind, so the files can share a thread and their imports.
    pool: 'threads',
    isolate: false,
    testTimeout: 60_000,
  },
}));
