import * as vscode from 'vscode';
import { LanguageClient } from 'vscode-languageclient/browser';
import type { Commission, Report } from '../solve/report';
import { activateOn } from './main';

export { deactivate } from './main';

// The extension is type-checked with Node's globals.
declare const Worker: new (address: string) => never;

interface SolverWorker {
  onmessage: (event: { data: Report }) => void;
  onerror: (error: unknown) => void;
  postMessage(commission: Commission): void;
  terminate(): void;
}

export function activate(context: vscode.ExtensionContext): void {
  const worker = (name: string): never =>
    new Worker(vscode.Uri.joinPath(context.extensionUri, 'dist', 'web', name).toString(true));
  activateOn(context, {
    languageClient: (options) => new LanguageClient('hexpuzzle', 'Hexpuzzle', worker('language-server.js'), options),
    startSolver(commission, onReport, onError) {
      const solver: SolverWorker = worker('solver.js');
      solver.onmessage = ({ data }) => onReport(data);
      solver.onerror = onError;
      solver.postMessage(commission);
      return () => solver.terminate();
    },
  });
}
