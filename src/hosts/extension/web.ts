import * as vscode from 'vscode';
import {
  BrowserMessageReader,
  BrowserMessageWriter,
  LanguageClient,
  type MessageTransports,
} from 'vscode-languageclient/browser';
import type { Report, SolverRequest } from '../../features';
import { createLanguageClient } from './language/language-client';
import { activateOn } from './main';

export { deactivate } from './main';

// The extension is type-checked with Node's globals.
declare const Worker: new (address: string) => never;

interface SolverWorker {
  onmessage: (event: { data: Report }) => void;
  onerror: (error: unknown) => void;
  postMessage(request: SolverRequest): void;
  terminate(): void;
}

export function activate(context: vscode.ExtensionContext): void {
  // The code is loaded from a blob, since VS Code starts no worker from the address of an extension that is installed on a remote.
  async function worker(name: string): Promise<never> {
    const code = await vscode.workspace.fs.readFile(vscode.Uri.joinPath(context.extensionUri, 'dist', 'web', name));
    return new Worker(URL.createObjectURL(new Blob([code], { type: 'text/javascript' })));
  }
  // VS Code replaces the Worker class, so the language client would not recognise a worker. It gets a reader and a writer.
  async function server(): Promise<MessageTransports> {
    const port = await worker('language-server.js');
    return { reader: new BrowserMessageReader(port), writer: new BrowserMessageWriter(port) };
  }
  activateOn(context, {
    languageClient: (files) =>
      createLanguageClient(context, files, (options) => new LanguageClient('hexpuzzle', 'Hexpuzzle', server, options)),
    startSolver(request, onReport, onError) {
      const started = worker('solver.js').then((solver: SolverWorker) => {
        solver.onmessage = ({ data }) => onReport(data);
        solver.onerror = onError;
        solver.postMessage(request);
        return solver;
      });
      started.catch(onError);
      return () =>
        void started.then(
          (solver) => solver.terminate(),
          () => undefined,
        );
    },
  });
}
