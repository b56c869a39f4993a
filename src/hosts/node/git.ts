import { spawnSync } from 'node:child_process';
import path from 'node:path';

/** Runs git for a folder. It starts elsewhere, since Windows looks for a program in the current folder first. */
export function git(folder: string, ...parameters: string[]): { status: number; output: string; errors: string } {
  const { status, stdout, stderr, error } = spawnSync('git', ['-C', path.resolve(folder), ...parameters], {
    cwd: path.dirname(process.execPath),
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (error) throw new Error(`Cannot run git: ${error.message}`, { cause: error });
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
