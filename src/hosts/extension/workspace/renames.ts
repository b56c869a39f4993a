import * as vscode from 'vscode';
import { afterMoves, inBatches, isSameUri, listed, type Move } from '../../../base';
import { isPackName, isPuzzleOrPack } from '../../../model';
import { applyEdits, mayNameAnyOf, packPathEdits, pathEdits, puzzleFilesAt, readFile, type TextEdit } from '../../../text';
import { tell } from './file-command';
import { workspaceEdit } from './workspace-edit';
import type { WorkspaceFiles } from './workspace-files';

export const movesIn = ({ files }: vscode.FileRenameEvent): Move[] =>
  files.map(({ oldUri, newUri }) => ({ from: oldUri.toString(), to: newUri.toString() }));

/**
 * Keeps paths true when files or folders have moved. A move takes effect on disk at once, so its edits are saved too.
 * They are made after it, since VS Code asks for none before a move that is undone.
 */
export function followRenames(files: WorkspaceFiles): vscode.Disposable {
  let following = Promise.resolve();
  return vscode.workspace.onDidRenameFiles((event) => {
    following = following.then(() => mendPaths(files, movesIn(event))).catch(console.error);
  });
}

async function mendPaths(files: WorkspaceFiles, moves: readonly Move[]): Promise<void> {
  const moved = await puzzleFilesAt(
    moves.map(({ to }) => to),
    files,
    isPuzzleOrPack,
  );
  if (moved.length === 0) return;
  const folders = (vscode.workspace.workspaceFolders ?? []).map(({ uri }) => uri.toString());
  const open = vscode.workspace.textDocuments.filter(
    ({ uri, languageId }) => languageId === 'hexpuzzle' && uri.scheme === 'file',
  );
  const others = [...(await puzzleFilesAt(folders, files, isPuzzleOrPack)), ...open.map(({ uri }) => uri.toString())];
  const mayNameMoved = mayNameAnyOf(moves.map(({ from }) => from));
  const users = await inBatches(others, async (id) => {
    const content = await files.read(id);
    return 'text' in content && mayNameMoved(content.text) ? id : [];
  });
  const ids = new Set([...moved, ...users.flat()]);
  const movesBack = moves.map(({ from, to }) => ({ from: to, to: from }));

  const failed: string[] = [];
  for (const id of ids) {
    // The document of a file that has moved may linger under its old name.
    if (afterMoves(id, moves) !== id) continue;
    const oldId = afterMoves(id, movesBack);
    const editsOf = (text: string): TextEdit[] =>
      isPackName(id) ? packPathEdits(oldId, text, moves) : pathEdits(oldId, readFile(text), moves);
    const content = await files.read(id);
    if (!('text' in content) || editsOf(content.text).length === 0) continue;
    const uri = vscode.Uri.parse(id);
    const isMended = await rewrite(uri, editsOf).catch(() => false);
    if (!isMended) failed.push(vscode.workspace.asRelativePath(uri));
  }
  if (failed.length > 0) tell(`The new paths could not be saved in ${listed(failed)}.`);
}

/** A file that is closed stays closed, and one with unsaved changes stays the player's to save. */
async function rewrite(uri: vscode.Uri, editsOf: (text: string) => TextEdit[]): Promise<boolean> {
  const document = vscode.workspace.textDocuments.find((open) => isSameUri(open.uri, uri));
  if (document) {
    const wasSaved = !document.isDirty;
    const applied = await vscode.workspace.applyEdit(workspaceEdit(document, editsOf(document.getText())));
    return applied && (!wasSaved || document.save());
  }
  const text = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(await vscode.workspace.fs.readFile(uri));
  await vscode.workspace.fs.writeFile(uri, new TextEncoder().encode(applyEdits(text, editsOf(text))));
  return true;
}
