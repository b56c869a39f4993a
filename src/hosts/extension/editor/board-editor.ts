import * as vscode from 'vscode';
import type { Action } from '../../../protocol';
import type { OpenBoards } from '../board/open-boards';
import { loadPage } from '../workspace/page';
import type { TextInFront } from '../workspace/text-in-front';
import { BoardPanel } from './board-panel';
import { keepDraft } from './keep-draft';
import type { EditorServices } from './page-requests';

export class BoardEditorProvider implements vscode.CustomTextEditorProvider {
  private readonly panels = new Set<BoardPanel>();

  constructor(
    private readonly extensionUri: vscode.Uri,
    private readonly boards: OpenBoards,
    private readonly textInFront: TextInFront,
    private readonly services: EditorServices,
  ) {}

  async resolveCustomTextEditor(document: vscode.TextDocument, panel: vscode.WebviewPanel): Promise<void> {
    const { viewColumn } = panel;
    if (this.textInFront.isCoveredBy(document.uri, viewColumn)) {
      // Not at once, since VS Code is still waiting for this editor.
      setTimeout(() => {
        panel.dispose();
        void this.textInFront.bringBack(document.uri, viewColumn);
      });
      return;
    }

    const connection = new BoardPanel(panel, this.boards.join(document), this.services, () => void this.shareFocus());
    this.panels.add(connection);
    panel.onDidDispose(() => {
      connection.dispose();
      this.panels.delete(connection);
      void this.shareFocus();
      this.boards.leave(document);
      if (connection.draft) keepDraft(this.boards, document.uri, connection.draft).catch(console.error);
    });
    await loadPage(panel.webview, this.extensionUri, 'board', true);
    // Reading the board now would delay the page's HTML. VS Code answers in order, so any answer shows that the HTML has gone out.
    void this.shareFocus().then(() => connection.sendAhead());
  }

  perform(action: Action): void {
    [...this.panels].find(({ active }) => active)?.perform(action);
  }

  /** A plain key must be bound only while the canvas has the focus, or it would be taken from every text field. */
  private shareFocus(): Thenable<unknown> {
    return vscode.commands.executeCommand(
      'setContext',
      'hexpuzzle.boardFocused',
      [...this.panels].some(({ hasBoardFocus }) => hasBoardFocus),
    );
  }
}
