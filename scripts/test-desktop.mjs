import './build.mjs';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { ROOT } from './run.mjs';

const { runTests } = await import('@vscode/test-electron');
const { buildHostSuite } = await import('./host-suite.mjs');

const workspace = fs.mkdtempSync(path.join(os.tmpdir(), 'hexpuzzle-'));
try {
  await runTests({
    extensionDevelopmentPath: ROOT,
    extensionTestsPath: await buildHostSuite(),
    launchArgs: [workspace, '--disable-extensions', '--disable-workspace-trust'],
  });
} finally {
  fs.rmSync(workspace, { recursive: true, force: true });
}
