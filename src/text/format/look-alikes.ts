import { quoted } from '../../base';
import type { Files } from './files';
import { folded, type Advice } from './read/spelling';

/** Finds the file that a path misses only in spelling. Such a path may work on Windows or macOS, and then fail in CI. */
export class LookAlikes {
  /** For each folder, its names by their folded form. */
  private readonly folders = new Map<string, Map<string, string[]>>();

  constructor(private readonly files: Files) {}

  async adviceFor(from: string, path: string): Promise<Advice | undefined> {
    const steps: string[] = [];
    for (const step of path.split('/')) {
      const isName = !['', '.', '..'].includes(step);
      const names = isName ? (await this.namesIn(this.files.resolve(from, steps.join('/') || '.'))).get(folded(step)) : [step];
      if (!names?.[0]) return undefined;
      steps.push(names.includes(step) ? step : names[0]);
    }
    const found = steps.join('/');
    return found === path ? undefined : { advice: adviceOn(path, found), spellings: [found] };
  }

  /** Whether a path led to its file only because the system ignores letter case. The folders decide, since a link may mislead. */
  async hasWrongCase(from: string, path: string, realPath: string | undefined): Promise<boolean> {
    return !!realPath && differsInCase(path, realPath) && !!(await this.adviceFor(from, path));
  }

  private async namesIn(folder: string): Promise<Map<string, string[]>> {
    const known = this.folders.get(folder);
    if (known) return known;
    const names = new Map<string, string[]>();
    for (const { name } of await this.files.list(folder)) {
      const form = folded(name);
      names.set(form, [...(names.get(form) ?? []), name]);
    }
    this.folders.set(folder, names);
    return names;
  }
}

const lastFirst = (path: string): string[] =>
  path
    .normalize()
    .split(/[\\/]/)
    .filter((step) => step && step !== '.')
    .reverse();

/** Whether a name in a relative path is in another letter case than at the end of the real path. */
export function differsInCase(path: string, realPath: string): boolean {
  const real = lastFirst(realPath);
  return lastFirst(path).some((name, index) => name !== real[index] && name.toLowerCase() === real[index]?.toLowerCase());
}

function adviceOn(path: string, found: string): string {
  const written = path.normalize();
  const real = found.normalize();
  if (written === real)
    return `${quoted(found)} differs only in accent form: one has the accent as part of its letter, the other as a character of its own.`;
  if (written.toLowerCase() === real.toLowerCase()) return `${quoted(found)} differs only in letter case.`;
  return `Did you mean ${quoted(found)}?`;
}
