import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { name, publisher } from '../../../package.json';
import { GameError, writeLinkPath, type Launch } from '../../classics';

/** Through a link, since a game must leave no file behind. */
export async function openInVsCode(launch: Launch): Promise<void> {
  const link = `vscode://${publisher}.${name}${writeLinkPath(launch)}`;
  // On Windows `code` is a batch file, which only a shell can run.
  const code = spawn('code', ['--open-url', link], { stdio: 'inherit', shell: process.platform === 'win32' });
  const [status] = (await once(code, 'exit').catch(() => [])) as [number?];
  if (status !== 0)
    throw new GameError(`Could not open VS Code. Put its "code" command on the PATH, or open this link:\n${link}`);
}
