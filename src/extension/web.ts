import * as vscode from 'vscode';
import { LanguageClient } from 'vscode-languageclient/browser';
import { activateOn } from './main';

export { deactivate } from './main';

// The extension is type-checked with Node's globals.
declare const Worker: new (address: string) => never;

export function activate(context: vscode.ExtensionContext): void {
  // By way of a blob, since VS Code starts no worker from the address of an extension that is installed on a remote.
  async function worker(name: string): Promise<never> {
    const code = await vscode.workspace.fs.readFile(vscode.Uri.joinPath(context.extensionUri, 'dist', 'web', name));
    return new Worker(URL.createObjectURL(new Blob([code], { type: 'text/javascript' })));
  }
  activateOn(context, {
    languageClient: (options) => new LanguageClient('hexpuzzle', 'Hexpuzzle', () => worker('language-server.js'), options),
  });
}
