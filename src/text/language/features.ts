import {
  CodeActionKind,
  LSPErrorCodes,
  MessageType,
  ResponseError,
  ShowMessageNotification,
  TextDocumentSyncKind,
} from 'vscode-languageserver';
import type {
  FileOperationRegistrationOptions,
  Connection,
  Range,
  ServerCapabilities,
  TextDocumentIdentifier,
  TextDocumentPositionParams,
} from 'vscode-languageserver';
import type { Refusal } from '../../model';
import { narrowed } from '../format/edit/text-edit';
import type { Files } from '../format/files';
import type { Loaded } from '../format/library';
import type { Span } from '../format/problem';
import { tidy } from '../format/tidy/tidy';
import { BOARD_RUN_REQUEST, type BoardRun, type InitializationOptions } from './client';
import { completionsAt } from './completion';
import type { OpenDocument } from './documents';
import { hoverAt } from './hover';
import { inlayHintsIn } from './inlay-hints';
import { lensesOf } from './lenses';
import type { LinkSearch } from './link-search';
import { lineEdits } from './locations';
import { editsForMoves } from './moves';
import { definitionAt, highlightsAt, referencesAt } from './navigation';
import { foldsOf, symbolsOf } from './outline';
import { quickFixesIn } from './quick-fixes';
import { renameAt, renameTargetAt } from './rename';

export interface Host {
  readonly files: Files;
  readonly searchLinks: LinkSearch;
  client(): InitializationOptions & { readonly hasSnippets?: boolean };
  open(uri: string): OpenDocument | undefined;
}

const RENAMED: FileOperationRegistrationOptions['filters'] = [
  { pattern: { glob: '**/*.hexpuzzle', matches: 'file', options: { ignoreCase: true } } },
  { pattern: { glob: '**', matches: 'folder' } },
];

export const capabilitiesFor = ({ isExtension }: InitializationOptions): ServerCapabilities => ({
  textDocumentSync: { openClose: true, save: true, change: TextDocumentSyncKind.Incremental },
  completionProvider: { triggerCharacters: [' ', '[', '{', '/', '"'] },
  hoverProvider: true,
  definitionProvider: true,
  referencesProvider: true,
  documentHighlightProvider: true,
  renameProvider: { prepareProvider: true },
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
  documentSymbolProvider: true,
  documentLinkProvider: {},
  foldingRangeProvider: true,
  inlayHintProvider: true,
  codeLensProvider: isExtension ? {} : undefined,
  documentFormattingProvider: true,
  workspace: {
    workspaceFolders: { supported: true },
    // The extension follows renames itself, and saves what it changes.
    fileOperations: isExtension ? undefined : { willRename: { filters: RENAMED } },
  },
});

function accepted<Result extends object>(result: Result | Refusal): Result {
  if ('refusal' in result) throw new ResponseError(LSPErrorCodes.RequestFailed, result.refusal);
  return result;
}

/** Connects each request to the function that answers it. */
export function answerRequests(connection: Connection, host: Host): void {
  const { files, searchLinks } = host;
  // Offsets are worked out before the wait, while the document still has the text that is being loaded.
  const inRange =
    <Result, Params extends { textDocument: TextDocumentIdentifier; range?: Range }>(
      answer: (loaded: Loaded, span: Span, params: Params) => Result | Promise<Result>,
      rangeOf = (params: Params): Range | undefined => params.range,
    ) =>
    async (params: Params): Promise<Result | null> => {
      const open = host.open(params.textDocument.uri);
      const range = rangeOf(params);
      if (!open) return null;
      const span = range
        ? { start: open.document.offsetAt(range.start), end: open.document.offsetAt(range.end) }
        : { start: 0, end: 0 };
      return answer(await open.load(), span, params);
    };
  const atCursor = <Result, Params extends TextDocumentPositionParams>(
    answer: (loaded: Loaded, offset: number, params: Params) => Result | Promise<Result>,
  ): ((params: Params) => Promise<Result | null>) =>
    inRange<Result, Params>(
      (loaded, { start }, params) => answer(loaded, start, params),
      ({ position }) => ({ start: position, end: position }),
    );

  const boardRunOf = async (uri: string): Promise<BoardRun | null> =>
    host.client().isExtension ? connection.sendRequest(BOARD_RUN_REQUEST, { uri }) : null;
  connection.onHover(atCursor(async (loaded, offset) => hoverAt(loaded, offset, (await boardRunOf(loaded.id)) ?? undefined)));
  connection.onDefinition(atCursor(definitionAt));
  connection.onDocumentHighlight(atCursor(highlightsAt));
  connection.onReferences(atCursor((loaded, offset) => referencesAt(loaded, offset, searchLinks)));
  connection.onPrepareRename(atCursor((loaded, offset) => accepted(renameTargetAt(loaded, offset))));
  connection.onRenameRequest(
    atCursor(async (loaded, offset, { newName }) =>
      accepted(await renameAt(loaded, offset, newName, searchLinks, files.scripts)),
    ),
  );
  connection.onCodeAction(inRange((loaded, span) => quickFixesIn(loaded, span, host.client().manual)));
  connection.languages.inlayHint.on(inRange(inlayHintsIn));
  connection.onDocumentSymbol(inRange(({ file }) => symbolsOf(file)));
  connection.onFoldingRanges(inRange(({ file }) => foldsOf(file)));
  connection.onCodeLens(inRange(lensesOf));
  connection.workspace.onWillRenameFiles(
    async ({ files: renames }) => (await editsForMoves(renames, files, searchLinks)) ?? null,
  );

  connection.onDocumentFormatting(
    inRange(({ file }) => {
      const tidied = tidy(file);
      if ('text' in tidied) return lineEdits(file, narrowed(file.text, { start: 0, end: file.text.length, text: tidied.text }));
      // Errors are underlined already, and formatting on save must not nag.
      if (file.problems.length === 0)
        void connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Warning, message: tidied.refusal });
      return null;
    }),
  );

  connection.onCompletion(({ textDocument, position, context }) => {
    const open = host.open(textDocument.uri);
    if (!open) return null;
    const text = open.document.getText();
    const offset = open.document.offsetAt(position);
    // A typed space opens the suggestions only after a colon, a comma or a brace.
    if (context?.triggerCharacter === ' ' && !/[:,{]/.test(text.charAt(offset - 2))) return null;
    const { isExtension, hasSnippets = false } = host.client();
    const suggestAgain = isExtension ? 'editor.action.triggerSuggest' : undefined;
    return completionsAt(text, offset, { id: open.id, library: open.drafts, files, hasSnippets, suggestAgain });
  });
}
