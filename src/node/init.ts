import fs from 'node:fs';
import path from 'node:path';
import { ATTRIBUTES, COMMAND_FILE, FOLDERS, MERGE_DRIVER, VENDORED, workflow } from '../share/repository';
import { git } from './git';

const NOTICES = 'THIRD-PARTY-NOTICES.txt';

export interface SetUp {
  /** Each is a path from the folder, or a setting of git's. */
  readonly written: string[];
  readonly kept: string[];
}

/** Sets a folder up for sharing solutions, and overwrites nothing. `command` is the path of the one-file command. Throws with the cause. */
export function initRepository(folder: string, command: string): SetUp {
  const setUp: SetUp = { written: [], kept: [] };
  const ask = (...parameters: string[]): string => {
    const { status, output, errors } = git(root, ...parameters);
    if (status !== 0) throw new Error(`git ${parameters[0] ?? ''} failed: ${errors}`);
    return output.replace(/\n$/, '');
  };
  const step = (name: string, isThere: boolean, make: () => void): void => {
    if (!isThere) make();
    setUp[isThere ? 'kept' : 'written'].push(name);
  };
  const create = (file: string, content: () => string | Buffer): void =>
    step(path.relative(root, file).replaceAll(path.sep, '/'), !!fs.lstatSync(file, { throwIfNoEntry: false }), () => {
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.writeFileSync(file, content(), { flag: 'wx' });
    });

  fs.mkdirSync(folder, { recursive: true });
  const root = fs.realpathSync(folder);
  if (git(root, 'rev-parse', '--git-dir').status !== 0) step('.git', false, () => ask('init'));
  const [top, gitFolder] = ['--show-toplevel', '--git-common-dir'].map((what) => path.resolve(root, ask('rev-parse', what))) as [
    string,
    string,
  ];

  for (const name of FOLDERS) if (!fs.existsSync(path.join(root, name))) create(path.join(root, name, '.gitkeep'), () => '');
  const attributes = path.join(root, '.gitattributes');
  if (fs.lstatSync(attributes, { throwIfNoEntry: false })?.isFile()) {
    const text = fs.readFileSync(attributes, 'utf8');
    const lineBreak = text.includes('\r\n') ? '\r\n' : '\n';
    step('.gitattributes', /^\s*\*\.hexpuzzle\s.*\bmerge=/m.test(text), () =>
      fs.appendFileSync(attributes, (/(^|\n)$/.test(text) ? '' : lineBreak) + ATTRIBUTES + lineBreak),
    );
  } else create(attributes, () => `${ATTRIBUTES}\n`);

  const notices = path.join(path.dirname(command), NOTICES);
  create(path.join(root, VENDORED, COMMAND_FILE), () => fs.readFileSync(command));
  if (fs.existsSync(notices)) create(path.join(root, VENDORED, NOTICES), () => fs.readFileSync(notices));
  create(path.join(root, VENDORED, '.gitattributes'), () => '* -text -diff linguist-generated\n');
  create(path.join(top, '.github', 'workflows', 'hexpuzzle.yml'), () =>
    workflow(path.relative(top, root).replaceAll(path.sep, '/')),
  );
  create(path.join(gitFolder, 'hexpuzzle', COMMAND_FILE), () => fs.readFileSync(command));
  for (const [key, value] of Object.entries({ name: 'Hexpuzzle merge by cell and key', driver: MERGE_DRIVER })) {
    const setting = `merge.hexpuzzle.${key}`;
    step(`git config ${setting}`, git(root, 'config', '--local', setting).status === 0, () =>
      ask('config', '--local', setting, value),
    );
  }
  return setUp;
}
