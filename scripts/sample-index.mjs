import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from './run.mjs';

const SAMPLES = path.join(ROOT, 'samples');

/** The `SampleIndex` that the build writes into the extension. */
export const sampleIndex = () => ({
  paths: fs
    .readdirSync(SAMPLES, { recursive: true })
    .filter((name) => /\.hex(puzzle|pack)$/.test(name))
    .map((name) => name.replaceAll(path.sep, '/'))
    .sort(),
  fronts: JSON.parse(fs.readFileSync(path.join(SAMPLES, 'best-known.json'), 'utf8')),
});
