import * as vscode from 'vscode';
import {
  BrowserMessageReader,
  BrowserMessageWriter,
  LanguageClient,
  type MessageTransports,
} from 'vscode-languageclient/browser';
import { createLanguageClient } from './language/language-client';
import { activateOn } from './main';

export { deactivate } from './main';

// The extension is type-checked with Node's globals.
declare const Worker: new (address: string) => never;

interface WebWorker {
  onmessage: (event: { data: never }) => void;
  onerror: (error: { message?: string }) => void;
  postMessage(message: unknown): void;
  terminate(): void;
}

export function activate(context: vscode.ExtensionContext): void {
  // The code is loaded from a blob, since VS Code starts no worker from the address of an extension that is installed on a remote.
  async function worker(name: string): Promise<never> {
    const code = await vscode.workspace.fs.readFile(vscode.Uri.joinPath(context.extensionUri, 'dist', name));
    return new Worker(URL.createObjectURL(new Blob([code], { type: 'text/javascript' })));
  }
  // VS Code replaces the Worker class, so the language client would not recognise a worker. It gets a reader and a writer.
  async function server(): Promise<MessageTransports> {
    const port = await worker('web/language-server.js');
    return { reader: new BrowserMessageReader(port), writer: new BrowserMessageWriter(port) };
  }
  /** A worker that can be used at once, while its code is still being read. */
  function start(name: string, onMessage: (message: never) => void, onError: WebWorker['onerror']) {
    const started = worker(name).then((running: WebWorker) => {
      running.onmessage = ({ data }) => onMessage(data);
      running.onerror = onError;
      return running;
    });
    started.catch(onError);
    const whenStarted = (action: (running: WebWorker) => void): void => void started.then(action, () => undefined);
    return {
      post: (message: unknown) => whenStarted((running) => running.postMessage(message)),
      end: () => whenStarted((running) => running.terminate()),
    };
  }
  activateOn(context, {
    languageClient: (files, textInFront) =>
      createLanguageClient(
        context,
        files,
        textInFront,
        (options) => new LanguageClient('hexpuzzle', 'Hexpuzzle', server, options),
      ),
    startSolver(request, onReport, onError) {
      const solver = start('web/solver.js', onReport, onError);
      solver.post(request);
      return solver.end;
    },
    startSandbox: (listener) =>
      start(
        'sandbox.js',
        (message) => listener.onMessage(message),
        ({ message }) => listener.onError(message ?? 'its worker failed.'),
      ),
  });
}
