import './build.mjs';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { ROOT } from './run.mjs';

const { downloadAndUnzipVSCode, runTests } = await import('@vscode/test-electron');
const { buildHostSuite } = await import('./host-suite.mjs');

const { engines } = JSON.parse(fs.readFileSync(path.join(ROOT, 'package.json'), 'utf8'));
const wanted = process.env.HEXPUZZLE_VSCODE || 'stable';
let program = await downloadAndUnzipVSCode(wanted === 'oldest' ? engines.vscode.replace('^', '') : wanted);
// On a Mac the program's name depends on the version, and it is all that its folder holds.
if (process.platform === 'darwin') program = path.join(path.dirname(program), fs.readdirSync(path.dirname(program))[0]);

// The profile holds a socket, whose path must be short.
const home = fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), 'hex-')));
const workspace = path.join(home, 'workspace');
fs.mkdirSync(workspace);
try {
  await runTests({
    vscodeExecutablePath: program,
    extensionDevelopmentPath: ROOT,
    extensionTestsPath: await buildHostSuite(),
    launchArgs: [workspace, `--user-data-dir=${path.join(home, 'data')}`, '--disable-extensions', '--disable-workspace-trust'],
  });
} finally {
  fs.rmSync(home, { recursive: true, force: true, maxRetries: 5 });
}
