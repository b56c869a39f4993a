import * as vscode from 'vscode';
import type { Edit } from '../../../model';
import { PageFeed, parseToHost, type Action, type BoardState, type ToHost, type ToView } from '../../../protocol';
import type { BoardDocument } from '../board/board-document';
import { PageRequests, type EditorServices } from './page-requests';
import { onCaretOnTile } from './text-selection';

/** Connects one webview to its document. */
export class BoardPanel implements vscode.Disposable {
  /** What the text that is being typed in a field would do. */
  draft: Edit | undefined;
  /** Missing until the board has been read. VS Code may reload a page at any time, and the new one starts from nothing. */
  private feed: PageFeed | undefined;
  /** The puzzle whose bans the page was last sent. */
  private puzzleId: string | undefined;
  private focused = false;
  private disposed = false;
  private readonly requests: PageRequests;
  private readonly subscriptions: vscode.Disposable;

  constructor(
    private readonly panel: vscode.WebviewPanel,
    private readonly board: BoardDocument,
    private readonly services: EditorServices,
    private readonly onFocusChange: () => void,
  ) {
    this.requests = new PageRequests(
      board,
      services,
      (message) => this.send(message),
      () => this.feed?.run ?? 0,
    );
    this.subscriptions = vscode.Disposable.from(
      this.requests,
      board.onDidChange(() => this.feed?.update()),
      board.onDidChange(() => board.state?.loaded.rules.id !== this.puzzleId && this.sendBans()),
      services.packs.onDidChangeBans(() => this.sendBans()),
      onCaretOnTile(board, (cell) => this.send({ kind: 'select', cell })),
      vscode.workspace.onDidChangeConfiguration(() => this.sendSettings()),
      services.layout.onDidChange((sender) => sender !== this && this.sendLayout()),
      panel.onDidChangeViewState(() => {
        this.focused &&= panel.visible;
        onFocusChange();
        this.feed?.setVisible(panel.visible);
      }),
      panel.webview.onDidReceiveMessage((data) => {
        const message = parseToHost(data);
        // A draft cannot wait in the queue, since the tab may be closing.
        if (message?.kind === 'draft') this.draft = message.edit;
        else if (message) board.enqueue((state) => this.handle(message, state));
      }),
    );
  }

  get active(): boolean {
    return !this.disposed && this.panel.active;
  }

  /** True while keys go to the canvas, and not to a field beside it. */
  get hasBoardFocus(): boolean {
    return this.focused && this.active;
  }

  /** Reads the board while its page loads. VS Code holds messages back until then, so sending them now spares a round trip. */
  sendAhead(): void {
    if (!this.disposed) this.board.enqueue(() => this.startPage());
  }

  perform(action: Action): void {
    this.send({ kind: 'action', action });
  }

  private async handle(message: Exclude<ToHost, { kind: 'draft' }>, state: BoardState): Promise<void> {
    switch (message.kind) {
      case 'ready':
        return this.startPage();
      case 'drawn':
        return this.feed?.noteDrawn();
      case 'focus':
        this.focused = message.focused;
        return this.onFocusChange();
      case 'layout':
        return this.services.layout.save(message.layout, this);
      case 'edit':
        return this.edit(message.number, message.edit);
      case 'workbench':
        if (message.command === 'save') this.save(state);
        else if (this.active) await vscode.commands.executeCommand(message.command);
        return;
      default:
        return this.requests.handle(message, state);
    }
  }

  private startPage(): void {
    if (this.disposed) return;
    this.feed?.stop();
    this.feed = new PageFeed(this.board, (message) => this.send(message));
    this.sendSettings();
    this.sendLayout();
    this.sendBans();
    this.feed.setVisible(this.panel.visible);
  }

  private async edit(number: number, edit: Edit): Promise<void> {
    try {
      this.requests.reply((await this.requests.parts.provideFor(edit)) ?? (await this.board.apply(edit)));
    } finally {
      this.feed?.settle(number);
    }
  }

  private save({ loaded }: BoardState): void {
    const { document } = this.board;
    if (loaded.file.isMalformed && !document.isDirty)
      return this.requests.reply('Saving would destroy the characters that are not UTF-8.');
    // Not awaited, since saving may open a dialog.
    void vscode.workspace.save(document.uri);
  }

  private sendSettings(): void {
    const settings = vscode.workspace.getConfiguration();
    this.send({
      kind: 'settings',
      instantKeys: settings.get('hexpuzzle.instantKeys', true),
      reduceMotion: settings.get('workbench.reduceMotion') === 'on',
    });
  }

  private sendLayout(): void {
    const layout = this.services.layout.current;
    if (layout) this.send({ kind: 'layout', layout });
  }

  private sendBans(): void {
    this.puzzleId = this.board.state?.loaded.rules.id;
    if (!this.puzzleId) return;
    this.services.packs.forbiddenFor(this.puzzleId).then((assists) => this.send({ kind: 'forbidden', assists }), console.error);
  }

  private send(message: ToView): void {
    if (this.feed) void this.panel.webview.postMessage(message);
  }

  dispose(): void {
    this.disposed = true;
    this.feed?.stop();
    this.feed = undefined;
    this.subscriptions.dispose();
  }
}
