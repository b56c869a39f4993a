import * as vscode from 'vscode';
import { isSameUri, isWithin } from '../../../base';
import { tell } from './file-command';

export const samplesOf = ({ extensionUri }: vscode.ExtensionContext): vscode.Uri => vscode.Uri.joinPath(extensionUri, 'samples');

/** Where the player's puzzles and solutions live: the first workspace folder that is not the extension's own. */
export function homeFolder(context: vscode.ExtensionContext): vscode.Uri | undefined {
  const isOurs = (uri: vscode.Uri): boolean =>
    isSameUri(uri, context.extensionUri) || isWithin(uri.toString(), samplesOf(context).toString());
  return vscode.workspace.workspaceFolders?.find(({ uri }) => !isOurs(uri))?.uri;
}

export async function askForFolder(suggested: vscode.Uri): Promise<vscode.Uri | undefined> {
  const create = 'Create Folder';
  const choose = 'Choose Another…';
  const answer = await vscode.window.showInformationMessage(
    'Make a folder for your puzzles?',
    {
      modal: true,
      detail: `Your solutions are ordinary files. They will be kept in ${suggested.fsPath}, which opens in this window.`,
    },
    create,
    choose,
  );
  if (answer !== choose) return answer === create ? suggested : undefined;
  const chosen = await vscode.window.showOpenDialog({
    title: 'A folder for your puzzles',
    canSelectFiles: false,
    canSelectFolders: true,
    defaultUri: vscode.Uri.joinPath(suggested, '..'),
  });
  return chosen?.[0];
}

/** The workspace's only folder, or the one that the player picks. With none open, the command's `advice` is shown. */
export async function chooseWorkspaceFolder(advice: string): Promise<vscode.Uri | undefined> {
  const [first, second] = vscode.workspace.workspaceFolders ?? [];
  if (!first) tell(advice);
  return (second ? await vscode.window.showWorkspaceFolderPick() : first)?.uri;
}
