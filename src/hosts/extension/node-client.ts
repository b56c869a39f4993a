// A bundle of its own, since it is half the size of the extension and would slow its activation.
import type * as vscode from 'vscode';
import { LanguageClient, TransportKind } from 'vscode-languageclient/node';
import { createLanguageClient } from './language/language-client';
import type { WorkspaceFiles } from './workspace/workspace-files';

export function nodeClient(context: vscode.ExtensionContext, files: WorkspaceFiles): LanguageClient {
  const server = { module: context.asAbsolutePath('dist/language-server.js'), transport: TransportKind.ipc };
  return createLanguageClient(context, files, (options) => new LanguageClient('hexpuzzle', 'Hexpuzzle', server, options));
}
