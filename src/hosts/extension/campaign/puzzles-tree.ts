import { dequal } from 'dequal';
import * as vscode from 'vscode';
import type { Packs } from './packs';
import { classicsRow, ListRows, playerRow, playing, type Click, type Row } from './rows';

/** The rows from the top down to the first that is wanted. */
function pathTo(rows: readonly Row[], isWanted: (row: Row) => boolean): Row[] {
  for (const row of rows) {
    if (isWanted(row)) return [row];
    const rest = pathTo(row.children ?? [], isWanted);
    if (rest.length > 0) return [row, ...rest];
  }
  return [];
}

export class PuzzlesTree implements vscode.TreeDataProvider<Row>, vscode.Disposable {
  private readonly changes = new vscode.EventEmitter<void>();
  readonly onDidChangeTreeData = this.changes.event;
  private rows: Row[] | undefined;
  private readonly commands = new Map<string, string>();
  private readonly subscriptions: vscode.Disposable[] = [this.changes];

  constructor(
    private readonly packs: Packs,
    private readonly onClick: (click: Click) => Thenable<unknown>,
  ) {
    const { collection, tracker, player } = packs;
    const following = tracker.onDidChange((lists) => {
      const rows = [...lists.map((list) => new ListRows(list, collection).top()), classicsRow(), playerRow(player.current)];
      if (dequal(rows, this.rows)) return;
      this.rows = rows;
      this.changes.fire();
    });
    this.subscriptions.push(following);
  }

  getTreeItem(row: Row): vscode.TreeItem {
    return { ...row, command: row.click && { command: this.commandFor(row.click), title: 'Open' } };
  }

  getParent(row: Row): Row | undefined {
    return pathTo(this.rows ?? [], ({ id }) => id === row.id).at(-2);
  }

  /** The row of the puzzle that a file is, or solves. */
  async rowFor(uri: vscode.Uri): Promise<Row | undefined> {
    const position = await this.packs.collection.positionOf(uri.toString());
    if (!position) return undefined;
    const isWanted = ({ click, children }: Row): boolean => !!children && dequal(click, playing(position));
    return pathTo(await this.getChildren(), isWanted).at(-1);
  }

  async getChildren(parent?: Row): Promise<Row[]> {
    if (parent) return [...(parent.children ?? [])];
    if (!this.rows) {
      await new Promise((resolve, reject) => {
        this.subscriptions.push(this.changes.event(resolve));
        this.packs.tracker.refresh().catch(reject);
      });
    }
    return this.rows ?? [];
  }

  /** A row's command takes no arguments, since VS Code forgets those whenever the view refreshes, and a click then fails. */
  private commandFor(click: Click): string {
    const key = JSON.stringify(click);
    const known = this.commands.get(key);
    if (known) return known;
    const command = `_hexpuzzle.row.${this.commands.size}`;
    this.commands.set(key, command);
    this.subscriptions.push(vscode.commands.registerCommand(command, () => this.onClick(click)));
    return command;
  }

  dispose(): void {
    vscode.Disposable.from(...this.subscriptions).dispose();
  }
}
