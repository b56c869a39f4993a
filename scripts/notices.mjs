import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from './run.mjs';

/** The bundles contain other people's code, whose licences ask that their notices go with it. */
export function writeNotices(bundledFiles, target) {
  const folders = new Set(bundledFiles.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  const notices = [...folders].sort().map((folder) => {
    const read = (name) => fs.readFileSync(path.join(ROOT, folder, name), 'utf8');
    const { name, version, license } = JSON.parse(read('package.json'));
    const file = fs.readdirSync(path.join(ROOT, folder)).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} ${version} (${license})\n\n${file ? read(file).trim() : ''}\n`;
  });
  fs.writeFileSync(target, notices.join(`\n${'-'.repeat(80)}\n\n`));
}
