import * as vscode from 'vscode';
import { newTile, type Tile } from '../../../model';
import { boardText } from '../../../text';
import { exists, type NewFile } from '../workspace/folders';

const parentOf = (uri: vscode.Uri): vscode.Uri => vscode.Uri.joinPath(uri, '..');

/** Every `parts` folder from the board's own folder up to its workspace folder, which comes last and takes new parts. */
export function partFolders(board: vscode.Uri): vscode.Uri[] {
  if (board.scheme === 'untitled') return [];
  const root = vscode.workspace.getWorkspaceFolder(board)?.uri ?? parentOf(board);
  const folders = [];
  for (let folder = parentOf(board); folder.path.length > root.path.length; folder = parentOf(folder)) folders.push(folder);
  return [...folders, root].map((folder) => vscode.Uri.joinPath(folder, 'parts'));
}

export const EMPTY_PART: readonly Tile[] = [
  newTile({ q: -2, r: 0 }, 'in', { stream: 'A' }),
  newTile({ q: 2, r: 0 }, 'out', { stream: 'X' }),
];

/** Gives the reason if it cannot. */
export async function writePart({ title, uri }: NewFile, tiles: readonly Tile[]): Promise<string | undefined> {
  return (await exists(uri)) ? 'A part of that name exists already.' : writePartText(uri, boardText({ title }, tiles));
}

export async function writePartText(uri: vscode.Uri, text: string): Promise<string | undefined> {
  try {
    await vscode.workspace.fs.writeFile(uri, new TextEncoder().encode(text));
    return undefined;
  } catch (error) {
    return `The part could not be written: ${error instanceof Error ? error.message : String(error)}`;
  }
}
