import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { npm, ROOT } from './run.mjs';

const STAMP = path.join(ROOT, 'node_modules', '.hexpuzzle-lock');
const lockHash = () =>
  createHash('sha256')
    .update(fs.readFileSync(path.join(ROOT, 'package-lock.json')))
    .digest('hex');

export const noteInstalled = () => fs.writeFileSync(STAMP, lockHash());

/** Installs the dependencies unless those of this lock file are there. Prints to standard error, since `npm pack` owns standard output. */
export function installDependencies() {
  if (fs.existsSync(STAMP) && fs.readFileSync(STAMP, 'utf8') === lockHash()) return;
  console.error('Installing dependencies…');
  npm(['ci', '--include=dev', '--ignore-scripts'], { stdio: ['ignore', 2, 2] });
  noteInstalled();
}
