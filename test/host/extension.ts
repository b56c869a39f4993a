// An extension that runs the in-host suite on a command, so that the suite needs no window of its own.
import * as vscode from 'vscode';
import { runAll } from './suite';

export function activate() {
  vscode.commands.registerCommand('hostSuite.run', async () => {
    const lines = await runAll();
    const report = vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, 'host-suite.log');
    await vscode.workspace.fs.writeFile(report, new TextEncoder().encode(lines.join('\n')));
  });
}
