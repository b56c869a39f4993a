import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium.mjs';

export default defineConfig({
  testDir: 'test/e2e',
  // Each worker's window serves all its tests, since VS Code takes seconds to start.
  workers: 2,
  fullyParallel: true,
  // VS Code has races of its own. A test that needed its second try is reported as flaky.
  retries: 1,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  forbidOnly: !!process.env.CI,
  reporter: 'list',
  use: { launchOptions: launchOptions(), actionTimeout: 15_000 },
});
