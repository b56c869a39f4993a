import { test as base } from '@playwright/test';
import { VsCodeWindow } from './window';

export { expect } from '@playwright/test';

export const test = base.extend({
  sharedWindow: [
    async ({ browser }, use) => {
      const window = await VsCodeWindow.start(browser);
      try {
        await window.load();
        await use(window);
      } finally {
        await window.stop();
      }
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  vscode: async ({ sharedWindow: window }, use, info) => {
    const errors = [];
    const noteOurs = (error) => /(board|classics)\.js/.test(error.stack) && errors.push(error.stack);
    window.page.on('pageerror', noteOurs);
    await use(window);
    window.page.off('pageerror', noteOurs);
    if (info.status === info.expectedStatus) await window.closeEditors();
    else await window.page.screenshot({ path: info.outputPath('failure.png') });
    base.expect(errors).toEqual([]);
  },
});
