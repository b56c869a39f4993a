import * as vscode from 'vscode';
import type { Action } from '../protocol/actions';
import type { Hints } from './assist/hints';
import { BoardPanel } from './board-panel';
import type { OpenBoards } from './open-boards';
import { loadPage } from './page';
import { TileClipboard } from './tile-clipboard';

export class BoardEditorProvider implements vscode.CustomTextEditorProvider {
  private readonly panels = new Set<BoardPanel>();
  private readonly clipboard = new TileClipboard();

  constructor(
    private readonly extensionUri: vscode.Uri,
    private readonly boards: OpenBoards,
    private readonly hints: Hints,
  ) {}

  resolveCustomTextEditor(document: vscode.TextDocument, panel: vscode.WebviewPanel): void {
    loadPage(panel.webview, this.extensionUri, 'board');

    const connection = new BoardPanel(panel, this.boards.join(document), this.clipboard, this.hints, () => this.shareFocus());
    this.panels.add(connection);
    panel.onDidDispose(() => {
      connection.dispose();
      this.panels.delete(connection);
      this.shareFocus();
      this.boards.leave(document);
    });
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
