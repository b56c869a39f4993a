import * as vscode from 'vscode';
import type { Action } from '../protocol/actions';
import type { Hints } from './assist/hints';
import { BoardPanel } from './board-panel';
import type { OpenBoards } from './open-boards';
import { loadPage } from './page';
import { columnShowing } from './switch-editor';
import { TileClipboard } from './tile-clipboard';

export class BoardEditorProvider implements vscode.CustomTextEditorProvider {
  private readonly panels = new Set<BoardPanel>();
  private readonly clipboard = new TileClipboard();

  constructor(
    private readonly extensionUri: vscode.Uri,
    private readonly boards: OpenBoards,
    private readonly hints: Hints,
  ) {}

  async resolveCustomTextEditor(document: vscode.TextDocument, panel: vscode.WebviewPanel): Promise<void> {
    // A click in the debugger's views opens the board in whichever group showed the file last, over its text.
    if (this.boards.find(document.uri)?.session.debugger && columnShowing(document.uri, vscode.TabInputText) === panel.viewColumn)
      return void setTimeout(() => void panel.dispose());

    const connection = new BoardPanel(panel, this.boards.join(document), this.clipboard, this.hints, () => this.shareFocus());
    this.panels.add(connection);
    panel.onDidDispose(() => {
      connection.dispose();
      this.panels.delete(connection);
      this.shareFocus();
      this.boards.leave(document);
    });
    await loadPage(panel.webview, this.extensionUri, 'board');
  }

  perform(action: Action): void {
    [...this.panels].find(({ active }) => active)?.perform(action);
  }

  /** A plain key must be bound only while the canvas has the focus, or it would be taken from every text field. */
  private shareFocus(): void {
    void vscode.commands.executeCommand(
      'setContext',
      'hexpuzzle.boardFocused',
      [...this.panels].some(({ hasBoardFocus }) => hasBoardFocus),
    );
  }
}
