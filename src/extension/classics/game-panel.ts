import * as v from 'valibot';
import * as vscode from 'vscode';
import { SAVED_GAME_EDITOR } from '../../classics/actions';
import { puzzle15Launch } from '../../classics/launch';
import { fromPage, type FromPage, type Launch, type ToPage } from '../../classics/protocol';
import { showAsText } from '../switch-editor';
import type { GameStore } from './game-store';
import { askForFile, askForId, askForPuzzle15 } from './prompts';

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
    this.subscriptions = vscode.Disposable.from(
      ...[store.watch?.(() => this.send(store.opening())) ?? []].flat(),
      panel.onDidChangeViewState(() => this.sendSurroundings()),
      vscode.workspace.onDidChangeConfiguration(() => this.sendSurroundings()),
      panel.webview.onDidReceiveMessage((message) => {
        if (!v.is(fromPage, message)) return;
        this.queue = this.queue
          .then(() => this.disposed || this.handle(message))
          .catch((error: Error) => void vscode.window.showErrorMessage(error.message));
      }),
    );
  }

  get active(): boolean {
    return this.panel.active;
  }

  send(message: ToPage): void {
    if (!this.disposed) void this.panel.webview.postMessage(message);
  }

  private async handle(message: FromPage): Promise<unknown> {
    const { store } = this;
    switch (message.kind) {
      case 'ready':
        this.sendSurroundings();
        return this.send(store.opening());
      case 'changed':
        return (await store.keep(message.text, message.title)) || this.send(store.opening());
      case 'open':
        return this.open(message.launch);
      case 'askForId': {
        const id = await askForId(message.launch, message.params, message.seed);
        return id && this.send({ kind: 'start', launch: { ...message.launch, id } });
      }
      case 'askForPuzzle15': {
        const line = await askForPuzzle15(message.line);
        return line !== undefined && this.send({ kind: 'start', launch: puzzle15Launch(line) });
      }
      case 'copy':
        return vscode.env.clipboard.writeText(message.text);
      case 'save':
      case 'saveAs':
        return message.kind === 'save' && store.document ? store.document.save() : this.saveAs(message.text, message.game);
      case 'showText':
        return store.document && showAsText(store.document.uri, new vscode.Position(message.line, 0));
      case 'quit':
        return store.close();
    }
  }

  /** The game goes on in the editor of its new file. */
  private async saveAs(text: string, game: string): Promise<unknown> {
    const { document } = this.store;
    if (document) return vscode.workspace.saveAs(document.uri);
    const uri = await askForFile(game);
    if (!uri) return undefined;
    await vscode.workspace.fs.writeFile(uri, new TextEncoder().encode(text));
    await vscode.commands.executeCommand('vscode.openWith', uri, SAVED_GAME_EDITOR, { preview: false });
    return this.store.close();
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
