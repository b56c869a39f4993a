import fs from 'node:fs';
import path from 'node:path';
import { buildSync } from 'esbuild';
import { ROOT } from './run.mjs';

const [{ text }] = buildSync({
  entryPoints: [path.join(ROOT, 'scripts', 'contributions.ts')],
  bundle: true,
  format: 'esm',
  write: false,
}).outputFiles;
const { contributions } = await import(`data:text/javascript,${encodeURIComponent(text)}`);

const file = path.join(ROOT, 'package.json');
const manifest = JSON.parse(fs.readFileSync(file, 'utf8'));
Object.assign(manifest.contributes, contributions());
fs.writeFileSync(file, `${JSON.stringify(manifest, null, 2)}\n`);
