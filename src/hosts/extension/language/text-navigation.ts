import * as vscode from 'vscode';
import { tabsShowing } from '../workspace/switch-editor';

/** VS Code jumps as soon as it has the definition. If the file opens later than this, the player opened it. */
const JUMP_MS = 2000;

const boardsOf = (uri: vscode.Uri): vscode.Tab[] => tabsShowing(uri, vscode.TabInputCustom);

/** VS Code makes every jump in a file's default editor, which is the board. This takes Go to Definition back to the text. */
export class TextNavigation implements vscode.Disposable {
  private expected: { readonly target: vscode.Location; readonly until: number; readonly boards: number } | undefined;
  private readonly subscription = vscode.window.tabGroups.onDidChangeTabs(() => void this.follow());

  expect(target: vscode.Location): void {
    this.expected = { target, until: Date.now() + JUMP_MS, boards: boardsOf(target.uri).length };
  }

  private async follow(): Promise<void> {
    if (!this.expected || Date.now() > this.expected.until) return;
    const { target, boards } = this.expected;
    const viewColumn = boardsOf(target.uri).find(({ isActive, group }) => isActive && group.isActive)?.group.viewColumn;
    if (viewColumn === undefined) return;
    this.expected = undefined;
    const selection = new vscode.Range(target.range.start, target.range.start);
    const { document } = await vscode.window.showTextDocument(target.uri, { viewColumn, selection });
    // Closing a tab with unsaved changes would ask about them.
    const now = boardsOf(target.uri);
    if (now.length > boards && !document.isDirty)
      await vscode.window.tabGroups.close(now.filter(({ group }) => group.viewColumn === viewColumn));
  }

  dispose(): void {
    this.subscription.dispose();
  }
}
