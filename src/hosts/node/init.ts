import fs from 'node:fs';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { ATTRIBUTES, COMMAND_FILE, DRIVER_COMMAND, MERGE_DRIVER, VENDORED, workflow, type SetUp } from '../../features';
import { FOLDERS } from '../../model';
import { git } from './git';

const NOTICES = 'THIRD-PARTY-NOTICES.txt';

/**
 * Sets a folder up for sharing solutions. It overwrites only its own copies of the command and its own merge driver.
 * `command` is the path of the one-file command. Throws with the cause.
 */
export function initRepository(folder: string, command: string): SetUp {
  const setUp: SetUp = { written: [], updated: [], kept: [] };
  const ask = (...parameters: string[]): string => {
    const { status, output, errors } = git(root, ...parameters);
    if (status !== 0) throw new Error(`git ${parameters[0] ?? ''} failed: ${errors}`);
    return output.replace(/\n$/, '');
  };
  const step = (name: string, isThere: boolean, make: () => void): void => {
    if (!isThere) make();
    setUp[isThere ? 'kept' : 'written'].push(name);
  };
  const nameOf = (file: string): string => path.relative(root, file).replaceAll(path.sep, '/');
  const create = (file: string, content: () => string | Buffer): void =>
    step(nameOf(file), !!fs.lstatSync(file, { throwIfNoEntry: false }), () => {
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.writeFileSync(file, content(), { flag: 'wx' });
    });
  const copy = (source: string, file: string): void => {
    const content = fs.readFileSync(source);
    // A checkout may hold a link, which could lead to any file.
    const isOwn = fs.lstatSync(file, { throwIfNoEntry: false })?.isFile() && fs.realpathSync(file) === file;
    if (!isOwn || content.equals(fs.readFileSync(file))) return create(file, () => content);
    writeFileAtomic.sync(file, content);
    setUp.updated.push(nameOf(file));
  };

  fs.mkdirSync(folder, { recursive: true });
  const root = fs.realpathSync(folder);
  if (git(root, 'rev-parse', '--git-dir').status !== 0) step('.git', false, () => ask('init'));
  const top = path.resolve(root, ask('rev-parse', '--show-toplevel'));
  const gitFolder = fs.realpathSync(path.resolve(root, ask('rev-parse', '--git-common-dir')));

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
  copy(command, path.join(root, VENDORED, COMMAND_FILE));
  if (fs.existsSync(notices)) copy(notices, path.join(root, VENDORED, NOTICES));
  create(path.join(root, VENDORED, '.gitattributes'), () => '* -text -diff linguist-generated\n');
  create(path.join(top, '.github', 'workflows', 'hexpuzzle.yml'), () =>
    workflow(path.relative(top, root).replaceAll(path.sep, '/')),
  );
  copy(command, path.join(gitFolder, 'hexpuzzle', COMMAND_FILE));
  const configure = (key: string, value: string, isOwn: (old: string) => boolean): void => {
    const setting = `merge.hexpuzzle.${key}`;
    const { status, output } = git(root, 'config', '--local', setting);
    const set = (): unknown => ask('config', '--local', '--replace-all', setting, value);
    if (status !== 0 || output === `${value}\n` || !isOwn(output)) return step(`git config ${setting}`, status === 0, set);
    set();
    setUp.updated.push(`git config ${setting}`);
  };
  configure('name', 'Hexpuzzle merge by cell and key', () => false);
  configure('driver', MERGE_DRIVER, (old) => old.includes(DRIVER_COMMAND));
  return setUp;
}
