import fs from 'node:fs';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { version } from '../../../package.json';
import { quoted } from '../../base';
import {
  ATTRIBUTES,
  COMMAND_FILE,
  DRIVER_COMMAND,
  folderCheckedBy,
  MERGE_DRIVER,
  VENDORED,
  workflow,
  type SetUp,
} from '../../features';
import { FOLDERS } from '../../model';
import { git } from './git';
import { digestOf, readOwnFile, RECORD, WrittenFiles } from './written-files';

const NOTICES = 'THIRD-PARTY-NOTICES.txt';

class Initialiser {
  readonly setUp: SetUp = { written: [], updated: [], kept: [], advice: [] };

  constructor(private readonly root: string) {}

  startRepository(): void {
    if (git(this.root, 'rev-parse', '--git-dir').status !== 0) this.step('.git', false, () => this.ask('init'));
    for (const name of FOLDERS) if (!fs.existsSync(this.at(name))) this.create(this.at(name, '.gitkeep'), '');
    const attributes = this.at('.gitattributes');
    const text = readOwnFile(attributes);
    if (text === undefined) return this.create(attributes, `${ATTRIBUTES}\n`);
    const lineBreak = text.includes('\r\n') ? '\r\n' : '\n';
    this.step('.gitattributes', /^\s*\*\.hexpuzzle\s.*\bmerge=/m.test(text), () =>
      fs.appendFileSync(attributes, (/(^|\n)$/.test(text) ? '' : lineBreak) + ATTRIBUTES + lineBreak),
    );
  }

  /** The checker and the workflow, which are committed. */
  installChecker(command: string): void {
    const top = this.gitFolder('--show-toplevel');
    const folder = path.relative(top, this.root).replaceAll(path.sep, '/');
    const earlier = new WrittenFiles(this.root, folder);
    if (earlier.version.localeCompare(version, 'en', { numeric: true }) > 0) {
      this.setUp.advice.push('A newer Hexpuzzle has set up this repository, so its checker and its workflow are kept.');
      return;
    }
    const workflowFile = path.join(top, '.github', 'workflows', 'hexpuzzle.yml');
    const files = new Map([[this.at(VENDORED, COMMAND_FILE), fs.readFileSync(command, 'utf8')]]);
    const notices = path.join(path.dirname(command), NOTICES);
    if (fs.existsSync(notices)) files.set(this.at(VENDORED, NOTICES), fs.readFileSync(notices, 'utf8'));
    files.set(this.at(VENDORED, '.gitattributes'), '* -text\n');
    const checked = folderCheckedBy(readOwnFile(workflowFile) ?? '');
    const checksAnother = checked && path.join(top, checked) !== this.root && fs.existsSync(path.join(top, checked, RECORD));
    if (checksAnother)
      this.setUp.advice.push(
        `${this.nameOf(workflowFile)} checks the folder ${quoted(checked)}. To check this one instead, delete it and set up again.`,
      );
    else files.set(workflowFile, workflow(folder));

    // An earlier `init` in this clone gave the merge driver the very command that it gave CI.
    const driverCopy = readOwnFile(this.driverFile());
    for (const [file, text] of files) {
      const name = this.nameOf(file);
      if (this.replace(file, text, (old) => old === driverCopy || earlier.isUnedited(old))) earlier.note(name, text);
      else this.setUp.advice.push(`${name} has been edited, so it is not up to date. To replace it, delete it and set up again.`);
    }
    this.replace(this.at(RECORD), earlier.recordText(version), () => true);
    if (this.setUp.updated.includes(this.nameOf(workflowFile)) && fs.existsSync(this.at('SCORES.md')))
      this.setUp.advice.push('The scoreboard is now on the branch "scoreboard". Delete SCORES.md and SCORES-boards.');
  }

  installMergeDriver(command: string): void {
    this.replace(this.driverFile(), fs.readFileSync(command, 'utf8'), () => true);
    this.configure('name', 'Hexpuzzle merge by cell and key', () => false);
    this.configure('driver', MERGE_DRIVER, (old) => old.includes(DRIVER_COMMAND));
  }

  private configure(key: string, value: string, isOwn: (old: string) => boolean): void {
    const setting = `merge.hexpuzzle.${key}`;
    const { status, output } = git(this.root, 'config', '--local', setting);
    const set = (): unknown => this.ask('config', '--local', '--replace-all', setting, value);
    if (status !== 0 || output === `${value}\n` || !isOwn(output)) return this.step(`git config ${setting}`, status === 0, set);
    set();
    this.setUp.updated.push(`git config ${setting}`);
  }

  /** Says whether the file holds the text afterwards. */
  private replace(file: string, text: string, mayReplace: (old: string) => boolean): boolean {
    const old = readOwnFile(file);
    const isCurrent = old !== undefined && digestOf(old) === digestOf(text);
    if (old === undefined || isCurrent || !mayReplace(old)) {
      this.create(file, text);
      return isCurrent || readOwnFile(file) === text;
    }
    writeFileAtomic.sync(file, text);
    this.setUp.updated.push(this.nameOf(file));
    return true;
  }

  private create(file: string, text: string): void {
    this.step(this.nameOf(file), !!fs.lstatSync(file, { throwIfNoEntry: false }), () => {
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.writeFileSync(file, text, { flag: 'wx' });
    });
  }

  private step(name: string, isThere: boolean, make: () => void): void {
    if (!isThere) make();
    this.setUp[isThere ? 'kept' : 'written'].push(name);
  }

  private ask(...parameters: string[]): string {
    const { status, output, errors } = git(this.root, ...parameters);
    if (status !== 0) throw new Error(`git ${parameters[0] ?? ''} failed: ${errors}`);
    return output.replace(/\n$/, '');
  }

  private gitFolder(option: string): string {
    return fs.realpathSync.native(path.resolve(this.root, this.ask('rev-parse', option)));
  }

  private driverFile(): string {
    return path.join(this.gitFolder('--git-common-dir'), 'hexpuzzle', COMMAND_FILE);
  }

  private at(...names: string[]): string {
    return path.join(this.root, ...names);
  }

  private nameOf(file: string): string {
    return path.relative(this.root, file).replaceAll(path.sep, '/');
  }
}

/**
 * Sets a folder up for sharing solutions, or upgrades an earlier set-up. It replaces only what it wrote itself and nobody has
 * edited. `command` is the path of the one-file command. Throws with the cause.
 */
export function initRepository(folder: string, command: string): SetUp {
  fs.mkdirSync(folder, { recursive: true });
  // Only the native call gives the long names and the letter case that git reports on Windows.
  const initialiser = new Initialiser(fs.realpathSync.native(folder));
  initialiser.startRepository();
  initialiser.installChecker(command);
  initialiser.installMergeDriver(command);
  return initialiser.setUp;
}
