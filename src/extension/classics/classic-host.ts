import * as vscode from 'vscode';
import { GAME_PANEL, type ClassicAction } from '../../classics/actions';
import { faultOf } from '../../classics/game';
import { checkedLaunch, puzzle15Launch } from '../../classics/launch';
import { readLinkPath } from '../../classics/link';
import { titleOf } from '../../classics/names';
import type { Launch } from '../../classics/protocol';
import { loadPage } from '../page';
import { GamePanel } from './game-panel';
import { FileStore, MemoryStore, type GameStore } from './game-store';
import { askForGame, askForPuzzle15 } from './prompts';

/** Opens games, and knows those that are open. */
export class ClassicHost {
  private readonly panels = new Set<GamePanel>();

  constructor(private readonly extensionUri: vscode.Uri) {}

  async play(name?: string, id = ''): Promise<void> {
    const game = name ?? (await askForGame());
    if (game === 'puzzle15') await this.playPuzzle15();
    else if (game) this.open(() => checkedLaunch({ game, id }));
  }

  async playPuzzle15(given?: string): Promise<void> {
    const line = given ?? (await askForPuzzle15(''));
    if (line !== undefined) this.open(() => puzzle15Launch(line));
  }

  follow(path: string): void {
    const launch = readLinkPath(path);
    if (launch) this.open(() => checkedLaunch(launch));
    else void vscode.window.showErrorMessage('This link does not name a Hexpuzzle game.');
  }

  resume(document: vscode.TextDocument, panel: vscode.WebviewPanel): void {
    this.connect(panel, new FileStore(document));
  }

  perform(action: ClassicAction): void {
    [...this.panels].find(({ active }) => active)?.send({ kind: 'action', action });
  }

  private open(findLaunch: () => Launch): void {
    const fault = faultOf(findLaunch);
    // Modal, since a notification would make links out of the text that the message quotes.
    if (fault) return void vscode.window.showErrorMessage('The game cannot be started.', { modal: true, detail: fault });
    const launch = findLaunch();
    const panel = vscode.window.createWebviewPanel(GAME_PANEL, titleOf(launch.game), vscode.ViewColumn.Active, {
      retainContextWhenHidden: true,
    });
    panel.iconPath = vscode.Uri.joinPath(this.extensionUri, 'media', 'file-icon.svg');
    this.connect(panel, new MemoryStore(panel, launch));
  }

  private connect(panel: vscode.WebviewPanel, store: GameStore): void {
    loadPage(panel.webview, this.extensionUri, 'classics', true).catch(console.error);
    const game = new GamePanel(panel, store, (launch) => this.open(() => checkedLaunch(launch)));
    this.panels.add(game);
    panel.onDidDispose(() => {
      this.panels.delete(game);
      game.dispose();
    });
  }
}
