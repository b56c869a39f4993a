import * as vscode from 'vscode';
import type { Action } from '../protocol/actions';
import { BoardPanel } from './board-panel';
import type { OpenBoards } from './open-boards';
import { TileClipboard } from './tile-clipboard';

export class BoardEditorProvider implements vscode.CustomTextEditorProvider {
  private readonly panels = new Set<BoardPanel>();
  private readonly clipboard = new TileClipboard();

  constructor(
    private readonly extensionUri: vscode.Uri,
    private readonly boards: OpenBoards,
  ) {}

  resolveCustomTextEditor(document: vscode.TextDocument, panel: vscode.WebviewPanel): void {
    const assets = vscode.Uri.joinPath(this.extensionUri, 'dist', 'webview');
    panel.webview.options = { enableScripts: true, localResourceRoots: [assets] };
    panel.webview.html = pageFor(panel.webview, assets);

    const connection = new BoardPanel(panel, this.boards.join(document), this.clipboard, () => this.shareFocus());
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

/** Holds nothing from the puzzle, which arrives later as data. */
function pageFor(webview: vscode.Webview, assets: vscode.Uri): string {
  const address = (name: string): string => webview.asWebviewUri(vscode.Uri.joinPath(assets, name)).toString();
  const nonce = crypto.randomUUID();
  return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="UTF-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src ${webview.cspSource} 'nonce-${nonce}'; script-src 'nonce-${nonce}'">
<meta property="csp-nonce" content="${nonce}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Hexpuzzle board</title>
<link rel="stylesheet" href="${address('board.css')}">
</head>
<body>
<div id="root"></div>
<script nonce="${nonce}" src="${address('board.js')}"></script>
</body>
</html>`;
}
