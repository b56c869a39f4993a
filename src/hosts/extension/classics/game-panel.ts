import * as v from 'valibot';
import * as vscode from 'vscode';
import { fromGamePage, type FromGamePage, type Launch, type ToGamePage } from '../../../classics';
import { showError } from '../workspace/file-command';
import { showAsText } from '../workspace/switch-editor';
import type { GameStore } from './game-store';
import { askForId, askForPuzzle15 } from './prompts';

/** Connects one page, which plays the game, to what only the host can do. */
export class GamePanel implements vscode.Disposable {
  private disposed = false;
  /** Messages are handled in turn, so that a save follows the moves before it. */
  private queue: Promise<unknown> = Promise.resolve();
  private readonly subscriptions: vscode.Disposable;

  constructor(
    private readonly panel: vscode.WebviewPanel,
    private readonly store: GameStore,
    private readonly open: (launch: Launch) => void,
  ) {
    const watching = store.watch?.(() => this.send(store.opening()));
    this.subscriptions = vscode.Disposable.from(
      store,
      ...(watching ? [watching] : []),
      panel.onDidChangeViewState(() => this.sendSurroundings()),
      vscode.workspace.onDidChangeConfiguration(() => this.sendSurroundings()),
      panel.webview.onDidReceiveMessage((message) => {
        if (!v.is(fromGamePage, message)) return;
        this.queue = this.queue.then(() => this.disposed || this.handle(message)).catch(showError);
      }),
    );
  }

  get active(): boolean {
    return this.panel.active;
  }

  send(message: ToGamePage): void {
    if (!this.disposed) void this.panel.webview.postMessage(message);
  }

  private async handle(message: FromGamePage): Promise<unknown> {
    const { store } = this;
    switch (message.kind) {
      case 'ready':
        this.sendSurroundings();
        return this.send(store.opening());
      case 'changed':
        if (!(await store.keep(message.text, message.title))) this.send(store.opening());
        return;
      case 'clock':
        return store.keepClock(message.seconds);
      case 'open':
        return this.open(message.launch);
      case 'askForId':
        return this.prompt(
          askForId(message.launch, message.params, message.seed).then((launch) => this.start(launch, message.launch.game)),
        );
      case 'askForPuzzle15':
        return this.prompt(askForPuzzle15(message.line).then((launch) => launch && this.startHere(launch)));
      case 'copy':
        return vscode.env.clipboard.writeText(message.text);
      case 'save':
      case 'saveAs':
        return message.kind === 'save' && store.save ? store.save() : this.prompt(store.saveAs(message.game));
      case 'showText':
        return store.document && showAsText(store.document.uri, new vscode.Position(message.line, 0));
      case 'quit':
        return store.close();
    }
  }

  /** The player can go on playing beside a prompt, so the queue does not wait for one. */
  private prompt(work: Thenable<unknown>): void {
    work.then(undefined, showError);
  }

  private start(launch: Launch | undefined, game: string): void {
    if (launch?.game === game) this.startHere(launch);
    else if (launch) this.open(launch);
  }

  private startHere(launch: Launch): void {
    this.send({ kind: 'start', launch });
    // VS Code does not always give the focus back after its prompt.
    if (!this.disposed && this.panel.active) this.panel.reveal();
  }

  private sendSurroundings(): void {
    const reduceMotion = vscode.workspace.getConfiguration().get('workbench.reduceMotion') === 'on';
    this.send({ kind: 'surroundings', visible: this.panel.visible, reduceMotion });
  }

  dispose(): void {
    this.disposed = true;
    this.subscriptions.dispose();
  }
}
