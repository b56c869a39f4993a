import * as vscode from 'vscode';

export const BOARD_VIEW_TYPE = 'hexpuzzle.board';

/** The file that a command is about: the one that a menu passed, else the active tab's. */
export function targetOf(argument: unknown): vscode.Uri | undefined {
  if (argument instanceof vscode.Uri) return argument;
  const input = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
  return input instanceof vscode.TabInputCustom || input instanceof vscode.TabInputText ? input.uri : undefined;
}

export function columnShowing(
  uri: vscode.Uri,
  kind: typeof vscode.TabInputCustom | typeof vscode.TabInputText,
): vscode.ViewColumn | undefined {
  const tabs = vscode.window.tabGroups.all.flatMap((group) => group.tabs);
  return tabs.find(({ input }) => input instanceof kind && input.uri.toString() === uri.toString())?.group.viewColumn;
}

/** Opens beside the board, since the two follow each other. */
export async function showAsText(uri: vscode.Uri, at?: vscode.Position): Promise<void> {
  const viewColumn = columnShowing(uri, vscode.TabInputText) ?? vscode.ViewColumn.Beside;
  await vscode.commands.executeCommand('vscode.openWith', uri, 'default', {
    viewColumn,
    preview: false,
    selection: at && new vscode.Range(at, at),
  });
}

export async function showAsBoard(uri: vscode.Uri, column = vscode.ViewColumn.Active): Promise<void> {
  const viewColumn = columnShowing(uri, vscode.TabInputCustom) ?? column;
  await vscode.commands.executeCommand('vscode.openWith', uri, BOARD_VIEW_TYPE, { viewColumn, preview: false });
}
