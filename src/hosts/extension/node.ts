import * as vscode from 'vscode';
import { boardAges } from '../node/board-ages';
import { readLinkedFile, watchFolder } from '../node/disk';
import { gitUserName, preferGit } from '../node/git';
import { initRepository } from '../node/init';
import { sandboxThreadFrom } from '../node/start-sandbox';
import { solverThread } from '../node/start-solver';
import { userHome } from '../node/user-home';
import { activateOn } from './main';
import { gitApi } from './share/git';

export { deactivate } from './main';

export function activate(context: vscode.ExtensionContext): void {
  preferGit(() => gitApi()?.git.path);
  activateOn(context, {
    languageClient: async (files, textInFront) => (await import('./node-client.js')).nodeClient(context, files, textInFront),
    startSolver: solverThread(context.asAbsolutePath('dist/solver.js')),
    startSandbox: sandboxThreadFrom(context.asAbsolutePath('dist/sandbox.js')),
    readFromDisk: readLinkedFile,
    // Elsewhere VS Code misses nothing, and on Windows a watched folder could not be moved.
    watchFolder: process.platform === 'linux' ? watchFolder : undefined,
    userHome: vscode.Uri.file(userHome()),
    gitUserName,
    boardAges,
    initRepository: (folder) => initRepository(folder, context.asAbsolutePath('dist/cli.js')),
  });
}
