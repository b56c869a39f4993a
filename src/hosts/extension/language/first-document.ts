import * as vscode from 'vscode';

export const LANGUAGES = ['hexpuzzle', 'hexpack'];

const isOurs = ({ languageId }: vscode.TextDocument): boolean => LANGUAGES.includes(languageId);

/** Calls back once a puzzle or a pack is open. Any workspace with a `parts` folder activates the extension, and most need no server. */
export function onFirstDocument(callback: () => void): vscode.Disposable {
  function check(documents: readonly vscode.TextDocument[]): void {
    if (!documents.some(isOurs)) return;
    subscription.dispose();
    callback();
  }
  const subscription = vscode.workspace.onDidOpenTextDocument((document) => check([document]));
  check(vscode.workspace.textDocuments);
  return subscription;
}
