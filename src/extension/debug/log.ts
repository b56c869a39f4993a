import * as vscode from 'vscode';

let channel: vscode.OutputChannel | undefined;

/** Where log messages go when no debug console is there to take them. The first one brings it into view. */
export function logLine(text: string): void {
  if (!channel) {
    channel = vscode.window.createOutputChannel('Hexpuzzle Log');
    channel.show(true);
  }
  channel.appendLine(text);
}
