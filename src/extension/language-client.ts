import * as vscode from 'vscode';
import {
  DidChangeWatchedFilesNotification,
  FileChangeType,
  type BaseLanguageClient,
  type Middleware,
} from 'vscode-languageclient';
import { isPuzzleName } from '../board/file-names';
import { LIST_FOLDER_REQUEST, READ_FILE_REQUEST, type ClientOptions } from '../language/client';
import type { Platform } from './platform';
import { TextNavigation } from './text-navigation';
import type { WorkspaceFiles } from './workspace-files';

// Not `git`: an old version's problems are no one's to mend.
const SCHEMES = ['file', 'untitled', 'vscode-vfs', 'vscode-userdata', 'vscode-remote'];

export async function createLanguageClient(
  context: vscode.ExtensionContext,
  files: WorkspaceFiles,
  platform: Platform,
): Promise<BaseLanguageClient> {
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
  const client = await platform.languageClient({ documentSelector, initializationOptions, middleware });
  context.subscriptions.push(
    navigation,
    client.onRequest(READ_FILE_REQUEST, ({ uri }: { uri: string }) => files.read(uri)),
    client.onRequest(LIST_FOLDER_REQUEST, ({ uri }: { uri: string }) => files.list(uri)),
    files.onDidChange((uri) => {
      if (!client.isRunning() || !isPuzzleName(uri)) return;
      void client.sendNotification(DidChangeWatchedFilesNotification.type, { changes: [{ uri, type: FileChangeType.Changed }] });
    }),
  );
  return client;
}
