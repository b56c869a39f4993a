import * as v from 'valibot';
import * as vscode from 'vscode';
import {
  checkedLaunch,
  classicTitleOf,
  GAME_PANEL,
  gameErrorOf,
  gamePageState,
  puzzle15Launch,
  readLinkPath,
  type ClassicAction,
  type GameToShow,
  type Launch,
} from '../../../classics';
import { showError } from '../workspace/file-command';
import { loadPage } from '../workspace/page';
import { FileStore } from './file-store';
import { GamePanel } from './game-panel';
import type { GameStore } from './game-store';
import { MemoryStore } from './memory-store';
import { askForGame, askForPuzzle15 } from './prompts';

/** Opens games, and knows those that are open. */
export class ClassicHost {
  private readonly panels = new Set<GamePanel>();
  /** By game, the texts of those that were closed unsaved, the latest first. The next tab of that game takes them over. */
  private readonly closed = new Map<string, string[]>();

  constructor(private readonly extensionUri: vscode.Uri) {}

  async play(name?: string, id = ''): Promise<void> {
    const game = name ?? (await askForGame());
    if (game === 'puzzle15') await this.playPuzzle15();
    else if (game) this.open(() => checkedLaunch({ game, id }));
  }

  async playPuzzle15(given?: string): Promise<void> {
    if (given !== undefined) return this.open(() => puzzle15Launch(given));
    const launch = await askForPuzzle15('');
    if (launch) this.open(() => launch);
  }

  follow({ path, fragment }: vscode.Uri): void {
    const launch = readLinkPath(path);
    if (launch) this.open(() => checkedLaunch({ ...launch, id: launch.id || fragment }));
    else void vscode.window.showErrorMessage('This link does not name a Hexpuzzle game.');
  }

  resume(document: vscode.TextDocument, panel: vscode.WebviewPanel): void {
    this.connect(panel, new FileStore(document));
  }

  /** Takes up a game with no file that was open when the window was reloaded. */
  restore(panel: vscode.WebviewPanel, state: unknown): void {
    if (v.is(gamePageState, state))
      this.connectInMemory(panel, state.game.name, { kind: 'resume', text: state.game.text, inFile: false });
    else panel.dispose();
  }

  perform(action: ClassicAction): void {
    [...this.panels].find(({ active }) => active)?.send({ kind: 'action', action });
  }

  private open(findLaunch: () => Launch): void {
    const fault = gameErrorOf(findLaunch);
    // Modal, since a notification would make links out of the text that the message quotes.
    if (fault) {
      void vscode.window.showErrorMessage('The game cannot be started.', { modal: true, detail: fault });
      return;
    }
    const launch = findLaunch();
    const panel = vscode.window.createWebviewPanel(GAME_PANEL, classicTitleOf(launch.game), vscode.ViewColumn.Active, {
      retainContextWhenHidden: true,
    });
    this.connectInMemory(panel, launch.game, { kind: 'start', launch, closed: this.closed.get(launch.game) });
    this.closed.delete(launch.game);
  }

  private connectInMemory(panel: vscode.WebviewPanel, game: string, first: GameToShow): void {
    panel.iconPath = vscode.Uri.joinPath(this.extensionUri, 'media', 'file-icon.svg');
    const remember = (texts: readonly string[]): unknown => this.closed.set(game, [...texts, ...(this.closed.get(game) ?? [])]);
    this.connect(panel, new MemoryStore(panel, first, remember));
  }

  private connect(panel: vscode.WebviewPanel, store: GameStore): void {
    loadPage(panel.webview, this.extensionUri, 'classics', true).catch(showError);
    const game = new GamePanel(panel, store, (launch) => this.open(() => checkedLaunch(launch)));
    this.panels.add(game);
    panel.onDidDispose(() => {
      this.panels.delete(game);
      game.dispose();
    });
  }
}
