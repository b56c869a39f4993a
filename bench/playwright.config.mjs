import { defineConfig } from '@playwright/test';
import tests from '../playwright.config.mjs';
import { launchOptions } from '../scripts/chromium.mjs';

// The test runner is here for its TypeScript and its browser. Nothing in this folder asserts a time.
export default defineConfig({
  testMatch: '*.bench.ts',
  outputDir: '../test-results/bench',
  build: tests.build,
  workers: 1,
  timeout: 0,
  expect: { timeout: 60_000 },
  reporter: 'list',
  use: { launchOptions: launchOptions(), actionTimeout: 60_000 },
});
