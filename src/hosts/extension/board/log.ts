import * as vscode from 'vscode';

let channel: vscode.OutputChannel | undefined;

/** Keeps the whole log when there is no Debug Console. The board shows only the latest lines. */
export function logLine(text: string): void {
  channel ??= vscode.window.createOutputChannel('Hexpuzzle Log');
  channel.appendLine(text);
}
