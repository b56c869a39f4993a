import * as vscode from 'vscode';
import type { BoardDocument } from '../board/board-document';
import type { OpenBoards } from '../board/open-boards';
import { BOARD_VIEW_TYPE, tabsShowing } from '../workspace/switch-editor';

/** The group that has a file's text in front, preferring the active one. */
export function groupShowingText(uri: vscode.Uri): vscode.TabGroup | undefined {
  const { activeTabGroup, all } = vscode.window.tabGroups;
  const texts = tabsShowing(uri, vscode.TabInputText);
  return [activeTabGroup, ...all].find(({ activeTab }) => !!activeTab && texts.includes(activeTab));
}

/** Brings a file's board to the front without covering its text. */
export async function showBesideText(boards: OpenBoards, uri: vscode.Uri): Promise<BoardDocument | undefined> {
  const textGroup = groupShowingText(uri);
  if (!textGroup) return boards.show(uri);
  const boardGroup = tabsShowing(uri, vscode.TabInputCustom).find(({ group }) => group !== textGroup)?.group;
  const viewColumn = boardGroup?.viewColumn ?? (textGroup.isActive ? vscode.ViewColumn.Beside : vscode.ViewColumn.Active);
  await vscode.commands.executeCommand('vscode.openWith', uri, BOARD_VIEW_TYPE, { viewColumn, preview: false });
  return boards.find(uri);
}
