import * as vscode from 'vscode';
import { isSameUri } from '../../../base';
import { isAskedFor, showAsBoard, tabsShowing } from './switch-editor';

/** A text that is saved in order to be replaced is closed within this time. */
const CLOSING_MILLISECONDS = 150;
/** VS Code jumps as soon as it has a definition. If the file opens later than this, the player opened it. */
const JUMP_MILLISECONDS = 2000;

const boardsOf = (uri: vscode.Uri): vscode.Tab[] => tabsShowing(uri, vscode.TabInputCustom);

/**
 * Go to Definition, and a click in Problems, in a search or in the debugger's views, open a file in its default editor, which
 * is the board, even over that file's own text. This tells such a board from one that the player asked for, and shows the text.
 */
export class TextInFront implements vscode.Disposable {
  /** For each group, the file whose text was last in front there, unless another tab has come forward since. */
  private readonly inFront = new Map<vscode.ViewColumn, string>();
  private covering: { readonly id: string; readonly column: vscode.ViewColumn } | undefined;
  /**
   * Reopen Editor With keeps an unsaved text open while it asks about saving, and so looks like such a click. If closing
   * that text is the next thing to happen, the board was wanted after all.
   */
  private turnedAway: vscode.Uri | undefined;
  private jump: { readonly target: vscode.Location; readonly until: number; readonly boards: number } | undefined;
  private readonly subscription = vscode.Disposable.from(
    vscode.window.tabGroups.onDidChangeTabs(({ opened, closed }) => {
      this.follow(opened);
      this.reopenIfAmong(closed);
      void this.finishJump();
    }),
    vscode.window.onDidChangeTextEditorSelection(({ kind }) => {
      const { Keyboard, Mouse } = vscode.TextEditorSelectionChangeKind;
      if (kind === Keyboard || kind === Mouse) this.turnedAway = undefined;
    }),
    vscode.workspace.onDidSaveTextDocument(() => {
      setTimeout(() => {
        this.turnedAway = undefined;
      }, CLOSING_MILLISECONDS);
    }),
  );

  constructor() {
    this.follow([]);
  }

  /** Whether a board that has just been opened covers its own text, unasked. */
  isCoveredBy(uri: vscode.Uri, column: vscode.ViewColumn | undefined): boolean {
    const { covering } = this;
    this.covering = undefined;
    if (covering?.id !== uri.toString() || covering.column !== column) return false;
    // Reopen Editor With closes the text.
    return tabsShowing(uri, vscode.TabInputText).some(({ group }) => group.viewColumn === column);
  }

  /** Shows the text again. VS Code does not say which problem was clicked, so the caret moves only if all are on one line. */
  async bringBack(uri: vscode.Uri, viewColumn: vscode.ViewColumn | undefined): Promise<void> {
    const listed = vscode.languages.getDiagnostics(uri).filter(({ severity }) => severity !== vscode.DiagnosticSeverity.Hint);
    const lines = new Set(listed.map(({ range }) => range.start.line));
    const selection = lines.size === 1 ? listed[0]?.range : undefined;
    const { document } = await vscode.window.showTextDocument(uri, { viewColumn, selection });
    this.turnedAway = document.isDirty ? uri : undefined;
  }

  expectJumpTo(target: vscode.Location): void {
    this.jump = { target, until: Date.now() + JUMP_MILLISECONDS, boards: boardsOf(target.uri).length };
  }

  private async finishJump(): Promise<void> {
    if (!this.jump || Date.now() > this.jump.until) return;
    const { target, boards } = this.jump;
    const viewColumn = boardsOf(target.uri).find(({ isActive, group }) => isActive && group.isActive)?.group.viewColumn;
    if (viewColumn === undefined) return;
    this.jump = undefined;
    const selection = new vscode.Range(target.range.start, target.range.start);
    const { document } = await vscode.window.showTextDocument(target.uri, { viewColumn, selection });
    // Closing a tab with unsaved changes would ask about them.
    const now = boardsOf(target.uri);
    if (now.length > boards && !document.isDirty)
      await vscode.window.tabGroups.close(now.filter(({ group }) => group.viewColumn === viewColumn));
  }

  private reopenIfAmong(closed: readonly vscode.Tab[]): void {
    const uri = this.turnedAway;
    if (!uri || !closed.some(({ input }) => input instanceof vscode.TabInputText && isSameUri(input.uri, uri))) return;
    this.turnedAway = undefined;
    void showAsBoard(uri);
  }

  private follow(opened: readonly vscode.Tab[]): void {
    for (const { input, group } of opened) {
      if (!(input instanceof vscode.TabInputCustom) || isAskedFor(input.uri)) continue;
      const id = input.uri.toString();
      if (this.inFront.get(group.viewColumn) === id) this.covering = { id, column: group.viewColumn };
    }
    this.inFront.clear();
    for (const { activeTab, viewColumn } of vscode.window.tabGroups.all)
      if (activeTab?.input instanceof vscode.TabInputText) this.inFront.set(viewColumn, activeTab.input.uri.toString());
  }

  dispose(): void {
    this.subscription.dispose();
  }
}
