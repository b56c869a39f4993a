import * as vscode from 'vscode';
import type { Action } from '../protocol/actions';
import { BoardDocument } from './board-document';
import { BoardPanel } from './board-panel';
import { loadPage } from './page';
import { TileClipboard } from './tile-clipboard';
import type { WorkspaceFiles } from './workspace-files';

export class BoardEditorProvider implements vscode.CustomTextEditorProvider {
  private readonly open = new Map<vscode.TextDocument, { board: BoardDocument; panels: number }>();
  private readonly panels = new Set<BoardPanel>();
  private readonly clipboard = new TileClipboard();

  constructor(
    private readonly extensionUri: vscode.Uri,
    private readonly files: WorkspaceFiles,
  ) {}

  resolveCustomTextEditor(document: vscode.TextDocument, panel: vscode.WebviewPanel): void {
    loadPage(panel.webview, this.extensionUri, 'board');

    const shared = this.open.get(document) ?? { board: new BoardDocument(document, this.files), panels: 0 };
    this.open.set(document, shared);
    shared.panels++;
    const connection = new BoardPanel(panel, shared.board, this.clipboard, () => this.shareFocus());
    this.panels.add(connection);
    panel.onDidDispose(() => {
      connection.dispose();
      this.panels.delete(connection);
      this.shareFocus();
      if (--shared.panels > 0) return;
      this.open.delete(document);
      shared.board.dispose();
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
