import * as vscode from 'vscode';
import { LanguageClient } from 'vscode-languageclient/browser';
import { activateOn } from './main';

export { deactivate } from './main';

// The extension is type-checked with Node's globals.
declare const Worker: new (address: string) => never;

export function activate(context: vscode.ExtensionContext): void {
  const worker = (name: string): never =>
    new Worker(vscode.Uri.joinPath(context.extensionUri, 'dist', 'web', name).toString(true));
  activateOn(context, {
    languageClient: (options) => new LanguageClient('hexpuzzle', 'Hexpuzzle', worker('language-server.js'), options),
  });
}
