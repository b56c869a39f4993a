import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium.mjs';

export default defineConfig({
  projects: [
    // One window serves all these tests, since VS Code takes seconds to start.
    { name: 'vscode', testDir: 'test/e2e', testIgnore: 'web.spec.ts', workers: 1 },
    { name: 'vscode-web', testDir: 'test/e2e', testMatch: 'web.spec.ts' },
    {
      name: 'page',
      testDir: 'test/page',
      workers: 1,
      use: {
        viewport: { width: 1050, height: 760 },
        permissions: ['clipboard-read', 'clipboard-write'],
        screenshot: 'only-on-failure',
      },
    },
  ],
  // Node loads these itself. From Node 22 on, a module that this file has imported cannot also be compiled for the tests.
  build: { external: ['**/scripts/*.mjs'] },
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000, toPass: { timeout: 20_000 } },
  forbidOnly: !!process.env.CI,
  reporter: 'list',
  use: { launchOptions: launchOptions(), actionTimeout: 20_000 },
});
