import * as vscode from 'vscode';
import { inSlices, type Job } from '../../../base';
import { balance } from '../../../features';
import type { Cell, Offer, Refusal } from '../../../model';
import type { ToView } from '../../../protocol';
import { editableOf, Library, planIntent, type Files, type Loaded } from '../../../text';
import { tell } from '../workspace/file-command';
import { workspaceEdit } from '../workspace/workspace-edit';

const EXPLAIN = 'hexpuzzle.explainBalance';
/** A selection may span hundreds of hints, and each fix times the whole board anew. */
const MOST_FIXES = 3;

const balanceIn = (loaded: Loaded, cell: Cell): Job<Offer | Refusal> => balance(loaded.puzzle.board, editableOf(loaded), cell);

export async function balanceMessage(loaded: Loaded, cell: Cell): Promise<ToView> {
  const offer = (await inSlices(balanceIn(loaded, cell)))!;
  return 'refusal' in offer ? { kind: 'notice', text: offer.refusal } : { kind: 'offer', offer };
}

/** Offers Balance Timing in the text, on the language server's `timing-skew` hints. */
export function registerBalanceFix(files: Files): vscode.Disposable {
  const library = new Library(files);
  async function provideCodeActions(
    document: vscode.TextDocument,
    _: vscode.Range,
    { diagnostics }: vscode.CodeActionContext,
    token: vscode.CancellationToken,
  ) {
    const hints = diagnostics.filter(({ code }) => (typeof code === 'object' ? code.value : code) === 'timing-skew');
    if (hints.length === 0) return [];
    const { version } = document;
    const loaded = await library.loadAtOnce(document.uri.toString(), document.getText());
    const isOutdated = (): boolean => token.isCancellationRequested || document.version !== version;
    return inSlices(fixesFor(document, loaded, hints.slice(0, MOST_FIXES)), isOutdated);
  }
  const provider = vscode.languages.registerCodeActionsProvider(
    'hexpuzzle',
    { provideCodeActions },
    { providedCodeActionKinds: [vscode.CodeActionKind.QuickFix] },
  );
  return vscode.Disposable.from(provider, vscode.commands.registerCommand(EXPLAIN, tell));
}

function* fixesFor(document: vscode.TextDocument, loaded: Loaded, hints: readonly vscode.Diagnostic[]): Job<vscode.CodeAction[]> {
  const fixes: vscode.CodeAction[] = [];
  for (const hint of hints) {
    const fix = yield* fixFor(document, loaded, hint);
    if (fix) fixes.push(fix);
  }
  return fixes;
}

function* fixFor(document: vscode.TextDocument, loaded: Loaded, hint: vscode.Diagnostic): Job<vscode.CodeAction | undefined> {
  const offset = document.offsetAt(hint.range.start);
  const cell = loaded.file.tiles.find(({ entry }) => entry.start <= offset && offset <= entry.end);
  if (!cell) return undefined;
  const offer = yield* balanceIn(loaded, cell);
  yield;
  const plan = 'refusal' in offer ? offer : planIntent(loaded, offer.intent);
  const action = new vscode.CodeAction('Balance timing', vscode.CodeActionKind.QuickFix);
  action.diagnostics = [hint];
  // VS Code hides a disabled quick fix, and its reason with it.
  if ('refusal' in plan) action.command = { command: EXPLAIN, title: action.title, arguments: [plan.refusal] };
  else action.edit = workspaceEdit(document, plan.edits);
  return action;
}
