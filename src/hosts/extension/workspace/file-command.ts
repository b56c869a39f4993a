import * as vscode from 'vscode';
import { isPuzzleName } from '../../../model';
import { targetOf } from './switch-editor';

/** What the player should be told, if anything. */
type Notice = string | undefined | Promise<string | undefined>;

/** A notification makes a link of `[text](address)`, and a message may quote a file. */
export const withoutLinks = (text: string): string => text.replaceAll('](', '] (');

export function tell(text: string | undefined): void {
  if (text) void vscode.window.showInformationMessage(withoutLinks(text));
}

/** For work that no command awaits, whose failure nobody would see otherwise. */
export function showError(error: Error): void {
  console.error(error);
  void vscode.window.showErrorMessage(withoutLinks(error.message));
}

/** Registers a command that acts on the file that a menu passed, or else on the active tab's. */
export const onFile = (name: string, action: (uri: vscode.Uri) => Notice): vscode.Disposable =>
  vscode.commands.registerCommand(`hexpuzzle.${name}`, async (argument?: { resourceUri?: vscode.Uri }) => {
    const uri = targetOf(argument?.resourceUri ?? argument);
    tell(uri && (isPuzzleName(uri.path) || uri.scheme === 'untitled') ? await action(uri) : 'This works on a .hexpuzzle file.');
  });
