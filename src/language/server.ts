import { TextDocuments, TextDocumentSyncKind, type Connection } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { FileContent, Files } from '../format/files';
import { Library } from '../format/library';
import { diagnosticsOf } from './diagnostics';
import { READ_FILE_REQUEST, resolveUri } from './uris';

interface OpenFile {
  readonly library: Library;
  linked: ReadonlySet<string>;
  /** Counts the checks asked for, so that one that has been overtaken is dropped. */
  checks: number;
}

export function serve(connection: Connection): void {
  const documents = new TextDocuments(TextDocument);
  const open = new Map<string, OpenFile>();
  const files: Files = { resolve: resolveUri, read: (uri) => connection.sendRequest<FileContent>(READ_FILE_REQUEST, { uri }) };

  async function check(uri: string): Promise<void> {
    const file = open.get(uri) ?? { library: new Library(files), linked: new Set(), checks: 0 };
    open.set(uri, file);
    const number = ++file.checks;
    const isCurrent = (): boolean => open.get(uri) === file && file.checks === number;
    // Lets changes that are already on their way arrive, so that fast typing in a large file is checked once.
    await new Promise((resolve) => setTimeout(resolve));
    const document = documents.get(uri);
    if (!document || !isCurrent()) return;
    const { version } = document;
    const loaded = await file.library.load(uri, document.getText());
    if (!isCurrent()) return;
    file.linked = loaded.linked;
    await connection.sendDiagnostics({ uri, version, diagnostics: diagnosticsOf(loaded) });
  }

  const startCheck = (uri: string): void => void check(uri).catch((error: unknown) => connection.console.error(String(error)));

  function checkUsersOf(changed: string): void {
    for (const [uri, { linked }] of open) if (uri !== changed && linked.has(changed)) startCheck(uri);
  }

  connection.onInitialize(() => ({
    capabilities: { textDocumentSync: TextDocumentSyncKind.Incremental },
    serverInfo: { name: 'hexpuzzle' },
  }));
  connection.onDidChangeWatchedFiles(({ changes }) => changes.forEach(({ uri }) => checkUsersOf(uri)));
  documents.onDidChangeContent(({ document: { uri } }) => startCheck(uri));
  documents.onDidClose(({ document: { uri } }) => {
    open.delete(uri);
    void connection.sendDiagnostics({ uri, diagnostics: [] });
  });
  documents.listen(connection);
  connection.listen();
}
