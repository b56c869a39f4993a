import * as vscode from 'vscode';
import { parseToHost, type ToHost } from '../protocol/to-host';
import type { ToView } from '../protocol/to-view';
import { FrameFeed, testView } from '../protocol/views';
import type { BoardDocument, BoardState } from './board-document';
import { showAsText } from './switch-editor';

/** What the page in a webview has been sent. A page is destroyed when hidden, and a new one starts from nothing. */
interface Page {
  readonly feed: FrameFeed;
  state?: BoardState;
  test?: number;
  settled: number;
}

/** Connects one webview to its document. */
export class BoardPanel implements vscode.Disposable {
  private page: Page | undefined;
  private readonly subscriptions: vscode.Disposable;

  constructor(
    private readonly panel: vscode.WebviewPanel,
    private readonly board: BoardDocument,
  ) {
    this.subscriptions = vscode.Disposable.from(
      board.onDidChange(() => this.update()),
      panel.onDidChangeViewState(() => this.update()),
      panel.webview.onDidReceiveMessage((data) => {
        const message = parseToHost(data);
        if (message) board.enqueue(() => this.handle(message));
      }),
    );
  }

  private async handle(message: ToHost): Promise<void> {
    const { session, document } = this.board;
    switch (message.kind) {
      case 'ready':
        this.page = { feed: new FrameFeed(), settled: 0 };
        return this.update();
      case 'edit':
        try {
          const refusal = await this.board.edit(message.intent);
          if (refusal) this.send({ kind: 'notice', text: refusal });
        } finally {
          if (this.page) this.page.settled = message.number;
          this.update();
        }
        return;
      case 'save':
        return void vscode.workspace.save(document.uri);
      case 'control':
        return session[message.command]();
      case 'setSpeed':
        return session.setSpeed(message.speed);
      case 'chooseTest':
        return session.chooseTest(message.test);
      case 'showText':
        return void showAsText(document.uri, new vscode.Position(message.line, message.column));
    }
  }

  private update(): void {
    const { page } = this;
    const { state, session } = this.board;
    if (!page || !state || !this.panel.visible) return;
    const board = page.state === state ? undefined : state.view;
    const test = board || page.test !== session.test ? testView(state.shown.puzzle, session.test) : undefined;
    [page.state, page.test] = [state, session.test];
    this.send({ kind: 'update', board, test, frame: page.feed.next(session), settled: page.settled });
  }

  private send(message: ToView): void {
    if (this.page) void this.panel.webview.postMessage(message);
  }

  dispose(): void {
    this.page = undefined;
    this.subscriptions.dispose();
  }
}
