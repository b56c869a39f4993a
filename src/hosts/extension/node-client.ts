// A bundle of its own, since it is half the size of the extension and would slow its activation.
import type * as vscode from 'vscode';
import { LanguageClient, TransportKind } from 'vscode-languageclient/node';
import { createLanguageClient } from './language/language-client';
import type { TextInFront } from './workspace/text-in-front';
import type { WorkspaceFiles } from './workspace/workspace-files';

export function nodeClient(context: vscode.ExtensionContext, files: WorkspaceFiles, textInFront: TextInFront): LanguageClient {
  const server = { module: context.asAbsolutePath('dist/language-server.js'), transport: TransportKind.ipc };
  return createLanguageClient(
    context,
    files,
    textInFront,
    (options) => new LanguageClient('hexpuzzle', 'Hexpuzzle', server, options),
  );
}
