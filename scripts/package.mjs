import './build.mjs';
import path from 'node:path';
import { ROOT } from './run.mjs';

const { createVSIX } = await import('@vscode/vsce');
// There is no public repository for the README's links to be rewritten to.
await createVSIX({
  cwd: ROOT,
  packagePath: path.join(ROOT, 'hexpuzzle.vsix'),
  dependencies: false,
  allowMissingRepository: true,
  rewriteRelativeLinks: false,
});
