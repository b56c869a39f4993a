import * as vscode from 'vscode';
import type { Plan } from '../format/edit/plan';
import { planPuzzleEdit } from '../format/edit/puzzle-edits';
import type { Loaded } from '../format/library';
import { planIntent } from '../format/workbench';
import type { Action } from '../protocol/actions';
import { parseToHost, type ToHost } from '../protocol/to-host';
import type { ToView } from '../protocol/to-view';
import { FrameFeed, testView } from '../protocol/views';
import type { BoardDocument, BoardState } from './board-document';
import { PartsDesk } from './parts/parts-desk';
import { recordAsExpected } from './record-outputs';
import { showAsText } from './switch-editor';
import { onCaretOnTile, revealLine } from './text-selection';
import type { TileClipboard } from './tile-clipboard';

/** What the page in a webview has been sent. VS Code may reload a page at any time, and the new one starts from nothing. */
interface Page {
  readonly feed: FrameFeed;
  state?: BoardState;
  test?: number;
  settled: number;
}

/** Connects one webview to its document. */
export class BoardPanel implements vscode.Disposable {
  private page: Page | undefined;
  private focused = false;
  private disposed = false;
  private readonly parts: PartsDesk;
  private readonly subscriptions: vscode.Disposable;

  constructor(
    private readonly panel: vscode.WebviewPanel,
    private readonly board: BoardDocument,
    private readonly clipboard: TileClipboard,
    private readonly onFocusChange: () => void,
  ) {
    this.parts = new PartsDesk(board, (message) => this.send(message));
    this.subscriptions = vscode.Disposable.from(
      this.parts,
      board.onDidChange(() => this.update()),
      onCaretOnTile(board, (cell) => this.send({ kind: 'select', cell })),
      vscode.workspace.onDidChangeConfiguration(() => this.sendSettings()),
      panel.onDidChangeViewState(() => {
        this.focused &&= panel.visible;
        onFocusChange();
        this.update();
      }),
      panel.webview.onDidReceiveMessage((data) => {
        const message = parseToHost(data);
        if (message) board.enqueue((state) => this.handle(message, state));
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

  perform(action: Action): void {
    this.send({ kind: 'action', action });
  }

  private async handle(message: ToHost, state: BoardState): Promise<unknown> {
    const { session, document } = this.board;
    switch (message.kind) {
      case 'ready':
        if (this.disposed) return undefined;
        this.page = { feed: new FrameFeed(), settled: 0 };
        this.sendSettings();
        return this.update();
      case 'edit':
        return this.edit(message.number, (loaded) => planIntent(loaded, message.intent));
      case 'editPuzzle':
        return this.edit(message.number, ({ file }) => planPuzzleEdit(file, message.edit));
      case 'recordOutputs':
        return this.tell(await recordAsExpected(this.board, state));
      case 'part':
        return this.parts.handle(message.request, state);
      case 'workbench':
        // Not awaited, since saving may open a dialog.
        if (message.command === 'save') return void vscode.workspace.save(document.uri);
        return this.active && vscode.commands.executeCommand(message.command);
      case 'control':
        return session[message.command]();
      case 'setSpeed':
        return session.setSpeed(message.speed);
      case 'chooseTest':
        return session.chooseTest(message.test);
      case 'showText':
        return void showAsText(document.uri, new vscode.Position(message.line, message.column));
      case 'revealLine':
        return revealLine(this.board, message.cell);
      case 'focus':
        this.focused = message.focused;
        return this.onFocusChange();
      case 'copied':
        return void this.clipboard.copied(message.text, document.uri, message.write);
      case 'paste':
        // Not awaited, since a browser may ask for leave to read the clipboard.
        return void this.clipboard
          .tilesFor(document.uri, message.text)
          .then((tiles) => ('refusal' in tiles ? this.tell(tiles.refusal) : this.send({ kind: 'paste', tiles })));
    }
  }

  private async edit(number: number, planFor: (loaded: Loaded) => Plan): Promise<void> {
    try {
      this.tell(await this.board.edit(planFor));
    } finally {
      if (this.page) this.page.settled = number;
      this.update();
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

  private sendSettings(): void {
    const settings = vscode.workspace.getConfiguration();
    this.send({
      kind: 'settings',
      instantKeys: settings.get('hexpuzzle.instantKeys', true),
      reduceMotion: settings.get('workbench.reduceMotion') === 'on',
    });
  }

  private tell(text: string | undefined): void {
    if (text) this.send({ kind: 'notice', text });
  }

  private send(message: ToView): void {
    if (this.page) void this.panel.webview.postMessage(message);
  }

  dispose(): void {
    this.disposed = true;
    this.page = undefined;
    this.subscriptions.dispose();
  }
}
