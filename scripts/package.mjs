import './build.mjs';
import path from 'node:path';
import { ROOT } from './run.mjs';

const { createVSIX } = await import('@vscode/vsce');
await createVSIX({
  cwd: ROOT,
  packagePath: path.join(ROOT, 'hexpuzzle.vsix'),
  dependencies: false,
  readmePath: 'dist/extension-page.md',
  changelogPath: 'dist/changes.md',
  allowMissingRepository: true,
});
