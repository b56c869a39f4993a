import {
  CancellationTokenSource,
  CodeLensRefreshRequest,
  DidChangeWatchedFilesNotification,
  TextDocuments,
  WatchKind,
} from 'vscode-languageserver';
import type { ClientCapabilities, Connection } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { normalUri, resolveUri } from '../../base';
import { isPackName } from '../../model';
import { withEncodingChecked } from '../format/encoding';
import type { Files } from '../format/files';
import { puzzleFilesUnder } from '../format/folders';
import type { CheckedPack } from '../pack/check-pack';
import { couldNotRun, type RunScript, type ScriptOutcome } from '../script/job';
import { Scripts } from '../script/scripts';
import { LIST_FOLDER_REQUEST, READ_FILE_REQUEST, RUN_SCRIPT_REQUEST, type InitializationOptions } from './client';
import { diagnosticOf } from './diagnostics';
import { OpenDocument } from './documents';
import { answerRequests, capabilitiesFor, type Host } from './features';
import { linkSearch } from './link-search';
import { OpenPack } from './open-pack';
import { findingsOf } from './problems';

const runByClient =
  (connection: Connection): RunScript =>
  (job, signal) => {
    const cancellation = new CancellationTokenSource();
    signal.addEventListener('abort', () => cancellation.cancel());
    return connection
      .sendRequest<ScriptOutcome>(RUN_SCRIPT_REQUEST, job, cancellation.token)
      .catch((error: unknown) => couldNotRun(String(error)));
  };

/** Without a `disk` the client reads the files, unsaved changes included, and tells of every change to them. */
export function serveLanguage(connection: Connection, disk?: Files): void {
  const documents = new TextDocuments(TextDocument);
  const opened = new Map<string, OpenDocument>();
  const packs = new Map<string, OpenPack>();
  const timers = new Map<OpenDocument, ReturnType<typeof setTimeout>>();
  let capabilities: ClientCapabilities = {};
  let client: ReturnType<Host['client']> = {};
  let firstFolders: string[] = [];

  const files: Files = {
    resolve: resolveUri,
    async read(uri) {
      if (!disk) return connection.sendRequest(READ_FILE_REQUEST, { uri });
      const text = opened.get(uri)?.document.getText();
      return text === undefined ? disk.read(uri) : withEncodingChecked(text, () => disk.read(uri));
    },
    list: (uri) => disk?.list(uri) ?? connection.sendRequest(LIST_FOLDER_REQUEST, { uri }),
    scripts: disk?.scripts ?? new Scripts(runByClient(connection)),
  };
  const searchLinks = linkSearch(files, async () => {
    const current = capabilities.workspace?.workspaceFolders ? await connection.workspace.getWorkspaceFolders() : undefined;
    const folders = current?.map(({ uri }) => uri) ?? firstFolders;
    const found = await Promise.all(folders.map((folder) => puzzleFilesUnder(files, folder)));
    return [...new Set([...opened.keys(), ...found.flat()])];
  });
  const log = (error: unknown): void => connection.console.error(String(error));

  async function publish(open: OpenDocument): Promise<void> {
    const { uri, version } = open.document;
    const loading = open.load();
    const loaded = await loading;
    if (!open.isCurrent(loading)) return;
    open.scriptWatch.follow(loaded.pendingScript);
    const diagnostics = findingsOf(loaded).map((finding) => diagnosticOf(loaded, finding, client.manual));
    await connection.sendDiagnostics({ uri, version, diagnostics });
  }

  function publishPack(uri: string, checked: CheckedPack): Promise<void> {
    const diagnostics = checked.problems.map((problem) => diagnosticOf(checked, problem, client.manual));
    return connection.sendDiagnostics({ uri, diagnostics });
  }

  function forget(open: OpenDocument): void {
    open.forget();
    clearTimeout(timers.get(open));
    timers.delete(open);
  }

  /** Lets changes that are already on their way arrive, so that fast typing in a large file is checked once. */
  function check(open: OpenDocument): void {
    forget(open);
    timers.set(
      open,
      setTimeout(() => void publish(open).catch(log)),
    );
  }

  function checkUsersOf(uri: string): void {
    const id = normalUri(uri);
    for (const pack of packs.values()) if (pack.dependsOn(id)) pack.check();
    const users = [...opened.values()].filter((open) => open.dependsOn(id));
    users.forEach(check);
    // A document depends on its own file only for the encoding.
    if (users.every((open) => open.id === id)) return;
    if (capabilities.workspace?.inlayHint?.refreshSupport) connection.languages.inlayHint.refresh().catch(log);
    if (capabilities.workspace?.codeLens?.refreshSupport) connection.sendRequest(CodeLensRefreshRequest.type).catch(log);
  }

  connection.onInitialize((params) => {
    const options = (params.initializationOptions ?? {}) as InitializationOptions;
    ({ capabilities } = params);
    client = { ...options, hasSnippets: capabilities.textDocument?.completion?.completionItem?.snippetSupport };
    firstFolders = params.workspaceFolders?.map(({ uri }) => uri) ?? (params.rootUri ? [params.rootUri] : []);
    return { capabilities: capabilitiesFor(options), serverInfo: { name: 'hexpuzzle' } };
  });
  connection.onInitialized(() => {
    if (!disk || !capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration) return;
    // A folder that goes or comes is reported without its files.
    const watchers = [{ globPattern: '**/*.hexpuzzle' }, { globPattern: '**', kind: WatchKind.Create | WatchKind.Delete }];
    connection.client.register(DidChangeWatchedFilesNotification.type, { watchers }).catch(log);
  });
  connection.onDidChangeWatchedFiles(({ changes }) => changes.forEach(({ uri }) => checkUsersOf(uri)));
  documents.onDidOpen(({ document }) => {
    if (isPackName(document.uri) || document.languageId === 'hexpack') {
      const pack = new OpenPack(document, files, (checked) => publishPack(document.uri, checked), log);
      packs.set(pack.id, pack);
      return;
    }
    const open: OpenDocument = new OpenDocument(document, files, () => check(open));
    opened.set(open.id, open);
  });
  documents.onDidChangeContent(({ document: { uri } }) => {
    const open = opened.get(normalUri(uri));
    if (open) check(open);
    packs.get(normalUri(uri))?.check();
    if (disk) checkUsersOf(uri);
  });
  documents.onDidSave(({ document: { uri } }) => {
    // This gives a script that ran out of time another try.
    const open = opened.get(normalUri(uri));
    if (open) check(open);
    checkUsersOf(uri);
  });
  documents.onDidClose(({ document: { uri } }) => {
    const open = opened.get(normalUri(uri));
    if (open) forget(open);
    open?.scriptWatch.dispose();
    opened.delete(normalUri(uri));
    packs.get(normalUri(uri))?.dispose();
    packs.delete(normalUri(uri));
    if (disk) checkUsersOf(uri);
    connection.sendDiagnostics({ uri, diagnostics: [] }).catch(log);
  });

  connection.onDocumentLinks(({ textDocument }) => packs.get(normalUri(textDocument.uri))?.links());
  answerRequests(connection, { files, searchLinks, client: () => client, open: (uri) => opened.get(normalUri(uri)) });
  documents.listen(connection);
  connection.listen();
}
