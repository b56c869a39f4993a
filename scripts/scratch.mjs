import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from './run.mjs';

export const SCRATCH = path.join(ROOT, '.scratch');
export const SCRATCH_SAMPLES = path.join(SCRATCH, 'samples');

// Files that are there already hold someone's play, and are kept.
fs.cpSync(path.join(ROOT, 'samples'), SCRATCH_SAMPLES, { recursive: true, force: false });
