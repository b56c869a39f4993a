// npm runs this after `npm install`, before `npm pack`, and for an install from git, where a global one brings no dependencies.
import fs from 'node:fs';
import path from 'node:path';
import { installDependencies, noteInstalled } from './install.mjs';
import { ROOT } from './run.mjs';

if (['install', 'ci'].includes(process.env.npm_command) && fs.existsSync(path.join(ROOT, 'node_modules', 'esbuild')))
  noteInstalled();
installDependencies();
await import('./build.mjs');
