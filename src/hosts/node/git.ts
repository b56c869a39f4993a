import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { buffer, text } from 'node:stream/consumers';

/** Git starts elsewhere than in the folder, since Windows looks for a program in the current folder first. */
const START = { cwd: path.dirname(process.execPath), windowsHide: true };

let foundElsewhere = (): string | undefined => undefined;

/** Prefers the git that an editor has found, which may not be on the PATH. */
export function preferGit(find: () => string | undefined): void {
  foundElsewhere = find;
}

const program = (): string => foundElsewhere() ?? 'git';

const cannotRun = (error: Error): Error => new Error(`Cannot run git: ${error.message}`, { cause: error });

/** Runs git for a folder. */
export function git(folder: string, ...parameters: string[]): { status: number; output: string; errors: string } {
  const { status, stdout, stderr, error } = spawnSync(program(), ['-C', path.resolve(folder), ...parameters], {
    ...START,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (error) throw cannotRun(error);
  return { status: status ?? -1, output: stdout, errors: stderr.trim() };
}

/** Empty if there is none, or no git. */
export function gitUserName(folder: string): string {
  try {
    return git(folder, 'config', '--get', 'user.name').output.trim();
  } catch {
    return '';
  }
}

/** What git prints, without blocking. It rejects with the cause if git fails. */
export async function gitOutput(folder: string, parameters: readonly string[], input = ''): Promise<Buffer> {
  const child = spawn(program(), ['-C', path.resolve(folder), ...parameters], START);
  // If git ends without reading, its status tells why.
  child.stdin.on('error', () => undefined).end(input);
  const closed = once(child, 'close').catch((error: Error) => Promise.reject(cannotRun(error)));
  const [output, errors] = await Promise.all([buffer(child.stdout), text(child.stderr), closed]);
  if (child.exitCode !== 0) throw new Error(`git ${parameters[0] ?? ''} failed: ${errors.trim()}`);
  return output;
}
