import * as vscode from 'vscode';
import {
  DidChangeWatchedFilesNotification,
  FileChangeType,
  LanguageClient,
  TransportKind,
  type Middleware,
} from 'vscode-languageclient/node';
import { LIST_FOLDER_REQUEST, READ_FILE_REQUEST, type ClientOptions } from '../language/client';
import type { FolderEntry } from '../language/workspace';
import { TextNavigation } from './text-navigation';
import type { WorkspaceFiles } from './workspace-files';

// Not `git`: an old version's problems are no one's to mend.
const SCHEMES = ['file', 'untitled', 'vscode-vfs', 'vscode-userdata', 'vscode-remote'];

async function list(uri: string): Promise<FolderEntry[]> {
  const entries = await vscode.workspace.fs.readDirectory(vscode.Uri.parse(uri)).then(undefined, () => []);
  return entries.map(([name, type]) => ({ name, isFolder: type === vscode.FileType.Directory }));
}

export function createLanguageClient(context: vscode.ExtensionContext, files: WorkspaceFiles): LanguageClient {
  const server = { module: context.asAbsolutePath('dist/language-server.js'), transport: TransportKind.ipc };
  const documentSelector = SCHEMES.map((scheme) => ({ scheme, language: 'hexpuzzle' }));
  const manual = vscode.Uri.joinPath(context.extensionUri, 'docs', 'format.md').toString();
  const initializationOptions: ClientOptions = { isExtension: true, manual };
  const navigation = new TextNavigation();
  const middleware: Middleware = {
    async provideDefinition(document, position, token, next) {
      const target = await next(document, position, token);
      if (target instanceof vscode.Location) navigation.expect(target);
      return target;
    },
  };
  const client = new LanguageClient('hexpuzzle', 'Hexpuzzle', server, { documentSelector, initializationOptions, middleware });
  context.subscriptions.push(
    navigation,
    client.onRequest(READ_FILE_REQUEST, ({ uri }: { uri: string }) => files.read(uri)),
    client.onRequest(LIST_FOLDER_REQUEST, ({ uri }: { uri: string }) => list(uri)),
    files.onDidChange((uri) => {
      if (!client.isRunning() || !/\.hexpuzzle$/i.test(uri)) return;
      void client.sendNotification(DidChangeWatchedFilesNotification.type, { changes: [{ uri, type: FileChangeType.Changed }] });
    }),
  );
  return client;
}
