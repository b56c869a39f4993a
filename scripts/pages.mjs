// The pages that VS Code shows, made from README.md and CHANGELOG.md.
import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from './run.mjs';

const PICTURE = /!\[[^\]]*\]\((?!https:)[^)]*\)/g;
const LOCAL_LINK = /\[([^\]]*)\]\((?!https?:)([^)]*)\)/g;
/** A link that is a sentence of its own, such as "[All figures](docs/performance.md)." */
const LOCAL_POINTER = /(?<=\. )\[([^\]]*)\]\(docs\/[^)]*\)\./g;
/** A shell's commands, with the line that leads up to them. */
const COMMANDS = /^(?:.*:\n\n)?```sh\n[^]*?```\n/gm;
const LINE_ABOUT_A_CLONE = /^(?!\|).*(?:`npm |\bfrom a clone\b).*\n/gim;
const OPEN_MANUAL = 'The manual comes with the extension. Run **Hexpuzzle: Open the Manual** from the Command Palette.';

const tidied = (text) => text.replace(/\n{3,}/g, '\n\n');

/** The extension's page can neither show a file of the package nor link to one. */
export const withoutLocalLinks = (text) =>
  tidied(text.replace(PICTURE, '').replace(LOCAL_POINTER, '$1: see the manual.').replace(LOCAL_LINK, '$1'));

/** Its reader has the extension, and no clone. */
const forPlayers = (readme) => readme.replace(COMMANDS, '').replace(LINE_ABOUT_A_CLONE, '');

export const extensionPage = (readme) =>
  withoutLocalLinks(forPlayers(readme).replace(/^## Documentation\n/m, `$&\n${OPEN_MANUAL}\n`));

/** The manual's first page, which lies in dist. A preview shows no picture from outside its own folder. */
export const manualPage = (readme) =>
  tidied(
    forPlayers(readme)
      .replace(PICTURE, '')
      .replace(LOCAL_LINK, (_, text, target) => (target.startsWith('docs/') ? `[${text}](../${target})` : text)),
  );

export function writePages() {
  const read = (name) => fs.readFileSync(path.join(ROOT, name), 'utf8');
  const write = (name, text) => fs.writeFileSync(path.join(ROOT, 'dist', name), text);
  write('extension-page.md', extensionPage(read('README.md')));
  write('manual.md', manualPage(read('README.md')));
  write('changes.md', withoutLocalLinks(read('CHANGELOG.md')));
}
