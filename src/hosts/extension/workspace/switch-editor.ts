import * as vscode from 'vscode';
import { isSameUri } from '../../../base';

export const BOARD_VIEW_TYPE = 'hexpuzzle.board';

/** Whether a file opens as a board or as a classic game. */
export const hasOurEditor = ({ path }: vscode.Uri): boolean => /\.(hex|grid)puzzle$/i.test(path);

/** The file that a command is about: the one that a menu passed, else the active tab's. */
export function targetOf(argument: unknown): vscode.Uri | undefined {
  if (argument instanceof vscode.Uri) return argument;
  const input = vscode.window.tabGroups.activeTabGroup.activeTab?.input;
  if (input instanceof vscode.TabInputTextDiff) return input.modified;
  return input instanceof vscode.TabInputCustom || input instanceof vscode.TabInputText ? input.uri : undefined;
}

type TabKind = typeof vscode.TabInputCustom | typeof vscode.TabInputText;

export const allTabs = (): vscode.Tab[] => vscode.window.tabGroups.all.flatMap((group) => group.tabs);

export const tabsShowing = (uri: vscode.Uri, kind: TabKind): vscode.Tab[] =>
  allTabs().filter(({ input }) => input instanceof kind && isSameUri(input.uri, uri));

export const columnShowing = (uri: vscode.Uri, kind: TabKind): vscode.ViewColumn | undefined =>
  tabsShowing(uri, kind)[0]?.group.viewColumn;

/** Opens beside the board, since the two follow each other. */
export async function showAsText(uri: vscode.Uri, at?: vscode.Position): Promise<void> {
  const viewColumn = columnShowing(uri, vscode.TabInputText) ?? vscode.ViewColumn.Beside;
  await vscode.commands.executeCommand('vscode.openWith', uri, 'default', {
    viewColumn,
    preview: false,
    selection: at && new vscode.Range(at, at),
  });
}

const boardsAskedFor = new Set<string>();

/** True while one of our own commands is opening this board. */
export const isAskedFor = (uri: vscode.Uri): boolean => boardsAskedFor.has(uri.toString());

export async function showAsBoard(uri: vscode.Uri, column = vscode.ViewColumn.Active): Promise<void> {
  const viewColumn = columnShowing(uri, vscode.TabInputCustom) ?? column;
  boardsAskedFor.add(uri.toString());
  try {
    await vscode.commands.executeCommand('vscode.openWith', uri, BOARD_VIEW_TYPE, { viewColumn, preview: false });
  } finally {
    boardsAskedFor.delete(uri.toString());
  }
}
