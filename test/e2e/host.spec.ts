import fs from 'node:fs';
import path from 'node:path';
import { buildHostSuite } from '../../scripts/host-suite.mjs';
import { ROOT } from '../../scripts/run.mjs';
import { expect, test } from './fixtures';

test('the in-host suite passes', async ({ sharedWindow: { server, home }, browser }) => {
  test.setTimeout(180_000);
  const folder = path.join(home, 'host');
  fs.mkdirSync(folder);
  const page = await browser.newPage();
  const lines = [];
  let exit;
  const exited = new Promise((resolve) => (exit = resolve));
  await page.exposeFunction('codeAutomationLog', (_type, [line]) => String(line).startsWith('host:') && lines.push(line));
  await page.exposeFunction('codeAutomationExit', exit);

  const payload = [
    ['extensionDevelopmentPath', server.remoteUri(ROOT)],
    ['extensionTestsPath', server.remoteUri(await buildHostSuite())],
  ];
  await page.goto(server.addressOf(folder, payload));
  const code = await exited;
  await page.close();
  console.log(lines.join('\n'));
  expect([code, lines.at(-1)]).toEqual([0, expect.stringMatching(/^host: [1-9]\d* passed, 0 failed$/)]);
});
