import * as vscode from 'vscode';
import type { BoardDocument } from '../board/board-document';
import type { OpenBoards } from '../board/open-boards';
import { BOARD_VIEW_TYPE } from '../workspace/switch-editor';

type InputKind = typeof vscode.TabInputCustom | typeof vscode.TabInputText;

const shows = (tab: vscode.Tab | undefined, uri: vscode.Uri, kind: InputKind): boolean =>
  tab?.input instanceof kind && tab.input.uri.toString() === uri.toString();

/** The group that has a file's text in front, preferring the active one. */
export function groupShowingText(uri: vscode.Uri): vscode.TabGroup | undefined {
  const { activeTabGroup, all } = vscode.window.tabGroups;
  return [activeTabGroup, ...all].find(({ activeTab }) => shows(activeTab, uri, vscode.TabInputText));
}

/** Brings a file's board to the front without covering its text. */
export async function showBesideText(boards: OpenBoards, uri: vscode.Uri): Promise<BoardDocument | undefined> {
  const textGroup = groupShowingText(uri);
  if (!textGroup) return boards.show(uri);
  const boardGroup = vscode.window.tabGroups.all.find(
    (group) => group !== textGroup && group.tabs.some((tab) => shows(tab, uri, vscode.TabInputCustom)),
  );
  const viewColumn = boardGroup?.viewColumn ?? (textGroup.isActive ? vscode.ViewColumn.Beside : vscode.ViewColumn.Active);
  await vscode.commands.executeCommand('vscode.openWith', uri, BOARD_VIEW_TYPE, { viewColumn, preview: false });
  return boards.find(uri);
}
