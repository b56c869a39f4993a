import * as vscode from 'vscode';
import type { Platform } from '../platform';
import { whenGitIsOn } from '../share/git';

const SETTING = 'hexpuzzle.player';
const WAS_ASKED = 'player.wasAsked';
const LONGEST_NAME = 100;

/** The name that the player's solutions carry: the setting, else git's user name. It is empty if there is neither. */
export class PlayerName implements vscode.Disposable {
  private readonly changes = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changes.event;
  private inGit: string | undefined;
  private readonly subscriptions: vscode.Disposable;

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly platform: Platform,
    private readonly home: () => vscode.Uri | undefined,
  ) {
    this.subscriptions = vscode.Disposable.from(
      this.changes,
      vscode.workspace.onDidChangeConfiguration((event) => event.affectsConfiguration(SETTING) && this.changes.fire()),
      vscode.workspace.onDidGrantWorkspaceTrust(() => this.reread()),
      vscode.commands.registerCommand('hexpuzzle.setPlayer', () => this.ask()),
    );
    // VS Code may yet find a git that is not on the PATH.
    whenGitIsOn().then(() => this.inGit === '' && this.reread(), console.error);
  }

  get current(): string {
    const set = vscode.workspace.getConfiguration().get(SETTING);
    return (typeof set === 'string' && set.trim()) || (this.inGit ??= this.readGit());
  }

  reread(): void {
    this.inGit = undefined;
    this.changes.fire();
  }

  /** For a new solution. A player who has no name is asked for one, but only once. */
  async toSignWith(): Promise<string> {
    this.reread();
    if (this.current || this.context.globalState.get(WAS_ASKED)) return this.current;
    await this.context.globalState.update(WAS_ASKED, true);
    await this.ask();
    return this.current;
  }

  private async ask(): Promise<void> {
    const name = await vscode.window.showInputBox({
      title: 'Player Name',
      prompt: 'Your solutions carry this name, which tells them from those of other players.',
      value: this.current,
      ignoreFocusOut: true,
      validateInput: (text) => (text.length > LONGEST_NAME ? `A name can have ${LONGEST_NAME} characters.` : undefined),
    });
    if (name === undefined) return;
    const settings = vscode.workspace.getConfiguration();
    const isGlobal = settings.inspect(SETTING)?.workspaceValue === undefined;
    await settings.update(SETTING, name.trim() || undefined, isGlobal);
  }

  /** A folder that is not trusted is not asked. */
  private readGit(): string {
    const { gitUserName, userHome } = this.platform;
    const home = this.home();
    const folder = vscode.workspace.isTrusted && home?.scheme === 'file' ? home : userHome;
    return (folder && gitUserName?.(folder.fsPath)) ?? '';
  }

  dispose(): void {
    this.subscriptions.dispose();
  }
}
