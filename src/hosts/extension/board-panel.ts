import { dequal } from 'dequal';
import * as vscode from 'vscode';
import type { Edit } from '../../model';
import {
  FrameFeed,
  insideView,
  parseToHost,
  patchBetween,
  testView,
  TimingFeed,
  type Action,
  type BoardView,
  type ToHost,
  type ToView,
} from '../../protocol';
import type { Path } from '../../run';
import { balanceMessage } from './assist/balance-timing';
import type { Hints } from './assist/hints';
import type { BoardDocument, BoardState } from './board-document';
import { DebugControls } from './debug/controls';
import { PartRequests } from './parts/part-requests';
import { recordAsExpected } from './record-outputs';
import { showAsText } from './switch-editor';
import { onCaretOnTile, revealLine } from './text-selection';
import type { TileClipboard } from './tile-clipboard';

/** A board this small is sent before its page asks, which spares a round trip. It is sent again when the page does ask. */
const MOST_TILES_UNASKED = 500;

/** What the page in a webview has been sent. VS Code may reload a page at any time, and the new one starts from nothing. */
interface Page {
  readonly feed: FrameFeed;
  readonly timing: TimingFeed;
  state?: BoardState;
  view?: BoardView;
  /** Without its board, test and marks. */
  update?: ToView;
  test?: number;
  inside?: Path;
  /** The lists that the marks were made from. */
  marks: readonly unknown[];
  settled: number;
  /** While playing, a view that draws slowly is sent fewer frames, so that it never lags behind. */
  drawing?: 'latest' | 'outdated';
}

/** Connects one webview to its document. */
export class BoardPanel implements vscode.Disposable {
  /** What the text that is being typed in a field would do. */
  draft: Edit | undefined;
  private page: Page | undefined;
  private focused = false;
  private disposed = false;
  private readonly controls: DebugControls;
  private readonly parts: PartRequests;
  private readonly subscriptions: vscode.Disposable;

  constructor(
    private readonly panel: vscode.WebviewPanel,
    private readonly board: BoardDocument,
    private readonly clipboard: TileClipboard,
    private readonly hints: Hints,
    private readonly onFocusChange: () => void,
  ) {
    this.controls = new DebugControls(
      board,
      (message) => this.send(message),
      () => this.page?.feed.run ?? 0,
    );
    this.parts = new PartRequests(board, (message) => this.send(message));
    this.subscriptions = vscode.Disposable.from(
      this.parts,
      board.onDidChange(() => (this.page || !this.isSmall ? this.update() : this.startPage())),
      onCaretOnTile(board, (cell) => this.onTopBoard && this.send({ kind: 'select', cell })),
      vscode.workspace.onDidChangeConfiguration(() => this.sendSettings()),
      panel.onDidChangeViewState(() => {
        this.focused &&= panel.visible;
        onFocusChange();
        this.update();
      }),
      panel.webview.onDidReceiveMessage((data) => {
        const message = parseToHost(data);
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

  /** The text holds the tiles of the top board, and not those inside its custom tiles. */
  private get onTopBoard(): boolean {
    return this.board.session.marks.inside.length === 0;
  }

  private get isSmall(): boolean {
    return (this.board.state?.view.tiles.length ?? Infinity) <= MOST_TILES_UNASKED;
  }

  perform(action: Action): void {
    this.send({ kind: 'action', action });
  }

  private async handle(message: Exclude<ToHost, { kind: 'draft' }>, state: BoardState): Promise<unknown> {
    const { document } = this.board;
    switch (message.kind) {
      case 'ready':
        return this.startPage();
      case 'drawn': {
        const outdated = this.page?.drawing === 'outdated';
        if (this.page) this.page.drawing = undefined;
        return outdated && this.update();
      }
      case 'edit':
        return this.edit(message.number, message.edit);
      case 'recordOutputs':
        return this.tell(await recordAsExpected(this.board, state));
      case 'part':
        return this.parts.handle(message.request, state);
      case 'balance':
        return this.send(balanceMessage(state.loaded, message.cell));
      case 'hint':
        return void this.hints.next(this.board).then((answer) => answer && this.send(answer));
      case 'workbench':
        if (message.command === 'save' && state.loaded.file.isMalformed && !document.isDirty)
          return this.tell('Saving would destroy the characters that are not UTF-8.');
        // Not awaited, since saving may open a dialog.
        if (message.command === 'save') return void vscode.workspace.save(document.uri);
        return this.active && vscode.commands.executeCommand(message.command);
      case 'showText':
        return void showAsText(document.uri, new vscode.Position(message.line, message.column));
      case 'revealLine':
        return this.onTopBoard && revealLine(this.board, message.cell);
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
      default:
        return this.controls.handle(message, state);
    }
  }

  private startPage(): void {
    if (this.disposed) return;
    this.page?.timing.stop();
    this.page = { feed: new FrameFeed(), timing: new TimingFeed(() => this.update()), settled: 0, marks: [] };
    this.sendSettings();
    this.update();
  }

  private async edit(number: number, edit: Edit): Promise<void> {
    try {
      this.tell(await this.board.apply(edit));
    } finally {
      if (this.page) this.page.settled = number;
      this.update();
    }
  }

  private update(): void {
    const { page } = this;
    const { state, session } = this.board;
    if (!page || !state || !this.panel.visible) return;
    if (session.playing && page.drawing && page.state === state) return void (page.drawing = 'outdated');
    page.drawing = session.playing ? 'latest' : undefined;
    const { inside, pins, breakpoints } = session.marks;
    const top = state.shown.puzzle.board;
    const view = page.state === state && page.inside === inside ? undefined : insideView(state.view, top, inside);
    const board = view && patchBetween(page.view, view);
    const sources = [inside, pins, breakpoints];
    const marks = sources.every((source, index) => source === page.marks[index])
      ? undefined
      : { pins, watches: this.board.watches.view, breakpoints: this.board.breakpoints.viewOf(state, inside) };
    const test = board || page.test !== session.test ? testView(state.shown.puzzle, session.test) : undefined;
    const update = { kind: 'update', frame: page.feed.next(session), settled: page.settled } as const;
    const timing = page.timing.next(state.shown.puzzle, session);
    const isNews = board ?? timing ?? test ?? marks ?? (session.playing || !dequal(update, page.update));
    Object.assign(page, { state, view: view ?? page.view, update, inside, test: session.test, marks: sources });
    if (isNews) this.send({ ...update, board, timing, test, marks });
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
    this.page?.timing.stop();
    this.page = undefined;
    this.subscriptions.dispose();
  }
}
