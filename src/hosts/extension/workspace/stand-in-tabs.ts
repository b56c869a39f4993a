import * as vscode from 'vscode';
import { allTabs, hasOurEditor, tabsShowing } from './switch-editor';

/** Long enough for a tab that is being opened or renamed to settle, and shorter than VS Code's own wait to open one. */
const QUIET_MILLISECONDS = 400;

/** The file that a tab saves. A merge editor's input has no class in the API. */
function fileOf({ input }: vscode.Tab): unknown {
  if (typeof input !== 'object' || !input) return undefined;
  return ('uri' in input && input.uri) || ('modified' in input && input.modified) || ('result' in input && input.result);
}

/** Whether some tab shows the file as unsaved. A tab in front counts too, since its board may still be loading. */
const isMarked = (uri: vscode.Uri): boolean =>
  allTabs().some((tab) => (tab.isDirty || tab.isActive) && String(fileOf(tab)) === uri.toString());

/**
 * A board's tab knows nothing of its document until it has been shown. It has no dirty mark, and Save All passes over it.
 * So a file that is changed out of sight, as by Replace All, gets a text tab in the background until it is saved.
 */
export class StandInTabs implements vscode.Disposable {
  private readonly standingIn = new Set<string>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly subscriptions = vscode.Disposable.from(
    vscode.workspace.onDidChangeTextDocument(({ document }) => hasOurEditor(document.uri) && this.checkSoon()),
    vscode.window.tabGroups.onDidChangeTabs(() => this.checkSoon()),
  );

  private checkSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.check().catch(console.error), QUIET_MILLISECONDS);
  }

  private async check(): Promise<void> {
    for (const id of [...this.standingIn]) {
      const uri = vscode.Uri.parse(id);
      // A jump to the file opens its board first, and may be about to go on to this tab.
      if (tabsShowing(uri, vscode.TabInputCustom).some(({ isActive }) => isActive)) continue;
      const tabs = tabsShowing(uri, vscode.TabInputText);
      // Once the player has looked at a stand-in, it is left for them to close.
      const isTheirs = tabs.some(({ isActive }) => isActive);
      if (!isTheirs && tabs.some(({ isDirty }) => isDirty)) continue;
      this.standingIn.delete(id);
      if (!isTheirs) await vscode.window.tabGroups.close(tabs, true);
    }
    for (const { uri } of vscode.workspace.textDocuments.filter((document) => document.isDirty && hasOurEditor(document.uri))) {
      if (isMarked(uri)) continue;
      // A tab in an empty group comes to the front, so the board itself can be opened.
      if (!vscode.window.tabGroups.activeTabGroup.activeTab)
        return vscode.commands.executeCommand('vscode.open', uri, { preview: false, preserveFocus: true });
      await vscode.commands.executeCommand('vscode.openWith', uri, 'default', {
        background: true,
        preview: false,
        preserveFocus: true,
      });
      this.standingIn.add(uri.toString());
    }
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.subscriptions.dispose();
  }
}
