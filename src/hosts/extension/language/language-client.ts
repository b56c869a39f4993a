import * as vscode from 'vscode';
import {
  DidChangeWatchedFilesNotification,
  FileChangeType,
  type BaseLanguageClient,
  type LanguageClientOptions,
  type Middleware,
} from 'vscode-languageclient';
import { isPuzzleName } from '../../../model';
import {
  LIST_FOLDER_REQUEST,
  READ_FILE_REQUEST,
  RUN_SCRIPT_REQUEST,
  type InitializationOptions,
  type ScriptJob,
} from '../../../text';
import type { TextInFront } from '../workspace/text-in-front';
import type { WorkspaceFiles } from '../workspace/workspace-files';
import { LANGUAGES } from './first-document';

// `git` is left out, since no one can mend the problems of an old version.
const SCHEMES = ['file', 'untitled', 'vscode-vfs', 'vscode-userdata', 'vscode-remote'];

export function createLanguageClient<Client extends BaseLanguageClient>(
  context: vscode.ExtensionContext,
  files: WorkspaceFiles,
  textInFront: TextInFront,
  construct: (options: LanguageClientOptions) => Client,
): Client {
  const documentSelector = SCHEMES.flatMap((scheme) => LANGUAGES.map((language) => ({ scheme, language })));
  const manual = vscode.Uri.joinPath(context.extensionUri, 'docs', 'format.md').toString();
  const initializationOptions: InitializationOptions = { isExtension: true, manual };
  const middleware: Middleware = {
    async provideDefinition(document, position, token, next) {
      const target = await next(document, position, token);
      if (target instanceof vscode.Location) textInFront.expectJumpTo(target);
      return target;
    },
  };
  const client = construct({ documentSelector, initializationOptions, middleware });
  context.subscriptions.push(
    client.onRequest<unknown, void>(READ_FILE_REQUEST, ({ uri }: { uri: string }) => files.read(uri)),
    client.onRequest(LIST_FOLDER_REQUEST, ({ uri }: { uri: string }) => files.list(uri)),
    client.onRequest<unknown, void>(RUN_SCRIPT_REQUEST, (job: ScriptJob, token: vscode.CancellationToken) => {
      const stopper = new AbortController();
      token.onCancellationRequested(() => stopper.abort());
      return files.scripts.outcomeOf(job, stopper.signal);
    }),
    files.onDidChange((uri) => {
      if (!client.isRunning() || !isPuzzleName(uri)) return;
      void client.sendNotification(DidChangeWatchedFilesNotification.type, { changes: [{ uri, type: FileChangeType.Changed }] });
    }),
  );
  return client;
}
