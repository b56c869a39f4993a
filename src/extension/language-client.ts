import type * as vscode from 'vscode';
import { DidChangeWatchedFilesNotification, FileChangeType, LanguageClient, TransportKind } from 'vscode-languageclient/node';
import { READ_FILE_REQUEST } from '../language/uris';
import type { WorkspaceFiles } from './workspace-files';

// Not `git`: an old version's problems are no one's to mend.
const SCHEMES = ['file', 'untitled', 'vscode-vfs', 'vscode-userdata', 'vscode-remote'];

export function createLanguageClient(context: vscode.ExtensionContext, files: WorkspaceFiles): LanguageClient {
  const server = { module: context.asAbsolutePath('dist/language-server.js'), transport: TransportKind.ipc };
  const documentSelector = SCHEMES.map((scheme) => ({ scheme, language: 'hexpuzzle' }));
  const client = new LanguageClient('hexpuzzle', 'Hexpuzzle', server, { documentSelector });
  context.subscriptions.push(
    client.onRequest(READ_FILE_REQUEST, ({ uri }: { uri: string }) => files.read(uri)),
    files.onDidChange((uri) => {
      if (!client.isRunning() || !/\.hexpuzzle$/i.test(uri)) return;
      void client.sendNotification(DidChangeWatchedFilesNotification.type, { changes: [{ uri, type: FileChangeType.Changed }] });
    }),
  );
  return client;
}
