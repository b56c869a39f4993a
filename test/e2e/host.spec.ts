import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from './fixtures';

test('the in-host suite passes', async ({ vscode }) => {
  const before = fs.readdirSync(vscode.folder);
  const report = path.join(vscode.folder, 'host-suite.log');
  const read = () => (fs.existsSync(report) ? fs.readFileSync(report, 'utf8') : '');
  await vscode.command('Run the In-Host Suite');
  await expect.poll(read, { timeout: 100_000, intervals: [100] }).toMatch(/ failed$/);
  expect(read()).toMatch(/^[1-9]\d* passed, 0 failed$/m);
  const written = fs.readdirSync(vscode.folder).filter((name) => !before.includes(name));
  for (const name of written) fs.rmSync(path.join(vscode.folder, name), { recursive: true });
});
